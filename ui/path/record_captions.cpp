// The steps of a search that somebody else has made.
#include "ui/check/shown_run.h"
#include "ui/path/captions.h"
#include "ui/path/words.h"

namespace knightline::ui {

namespace {

/// A square off the board has no name in chess.
QString placeText(Square square, const ViewModel& model) {
    return model.scenario().board.contains(square)
               ? nameOf(square, model.notation())
               : Tr::tr("%1, off the board")
                     .arg(nameOf(square,
                                 model.notation() == Notation::FromOne ? Notation::FromOne : Notation::FromZero));
}

QString withValues(const SeenSquare& seen, const ViewModel& model) {
    QStringList values;
    if (seen.g)
        values << "g = " + costText(*seen.g);
    if (seen.f)
        values << "f = " + costText(*seen.f);
    const QString place = placeText(seen.square, model);
    return values.isEmpty() ? place
                            : place + " (" + values.replaceInStrings(" ", QString(QChar::Nbsp)).join(", ") + ')';
}

} // namespace

QString recordCaption(const ViewModel& model, int step) {
    if (const std::optional<QString> caption = runCaption(model, step))
        return *caption;
    const PathResult& search = *searchResults(model).path;
    const Tick tick = pathMoment(model, search, step).tick;
    if (tick == 0)
        return search.record->empty() ? Tr::tr("No square was expanded.") : Tr::tr("No square has been expanded yet.");
    const RecordedStep& recorded = (*search.record)[stepOf(tick) - 1];
    const QString number = countText(stepOf(tick));
    const QString taken = withValues(recorded.taken, model);
    if (!searchOptions(model.view).fineSteps)
        return Tr::tr("Step %1: it expands %2. Squares that it opens: %3.")
            .arg(number, taken, countText(std::ssize(recorded.opened)));
    const std::size_t visited = search.trace.visitsAt(tick).size();
    if (visited == 0)
        return Tr::tr("Step %1: it expands %2.").arg(number, taken);
    return Tr::tr("Step %1: it opens %2.").arg(number, withValues(recorded.opened[visited - 1], model));
}

} // namespace knightline::ui
