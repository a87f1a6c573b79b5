#include "core/search/heuristic_check.h"
#include "core/search/router.h"
#include "core/search/settings.h"
#include "core/tasks/positions.h"
#include "ui/path/exercises.h"
#include "ui/path/model.h"
#include "ui/path/tasks.h"
#include "ui/path/words.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

namespace knightline::ui {

namespace {

constexpr int kLargestBoardToEstimate = 32;

/// The strongest of the usual formulas that is admissible for this piece.
std::string strongFormulaFor(const Board& board) {
    return board.piece().isKnight()              ? "ceil(max(max(dx,dy)/2,(dx+dy)/3))"
           : board.piece() == PathPiece::grid4() ? "dx+dy"
           : board.piece() == PathPiece::grid8() ? "octile"
                                                 : "ceil(max(manhattan,chebyshev))";
}

TaskPlace searchingWith(Setup setup, const std::string& heuristic) {
    setup.settings = {.heuristic = heuristic};
    return {std::move(setup), {.panel = kNoPanel}, Playback::kEnd};
}

Marking markOverestimate(const ViewModel& model, TaskPlace place, const Overestimate& wrong) {
    const bool isOnShow = wrong.target == model.scenario().target;
    place.step = 0;
    place.view.options.edit<SearchOptions>().overlay = isOnShow ? Overlay::Excess : Overlay::None;
    return {QT_TRANSLATE_NOOP("Tr", "A heuristic that overestimates"),
            Tr::tr("It is not admissible. From %1 to %2 it says %3, but the way costs only %4.")
                .arg(nameOf(wrong.knight, model.notation()), nameOf(wrong.target, model.notation()),
                     costText(wrong.estimate, wrong.distance), costText(wrong.distance)),
            std::move(place),
            0,
            {{wrong.knight, {}, Mark::Kind::Wrong}, {wrong.target, wrong.knight}}};
}

Marking markFormula(const ViewModel& model, const Reply& reply, int beat, const Progress& progress) {
    const std::string formula = withSettings({}, {{"heuristic", reply.toStdString()}}).heuristic;
    if (formula.find("knight") != std::string::npos)
        throw Failure(Tr::tr("'knight' is the ready-made answer. Write a formula of your own."));
    const Scenario& position = model.scenario();
    const TaskPlace place = searchingWith(*model.setup, formula);
    // The target on show comes first, as a slip is seen best there.
    for (const std::optional<Square> target : {position.target, {}})
        if (const auto wrong = checkHeuristic(position.board, place.setup.settings, target, progress).counterexample)
            return markOverestimate(model, place, *wrong);
    const int expansions = expansionsWith(position, formula);
    if (expansions < beat)
        return {nullptr,
                Tr::tr("h = %1 is admissible, and takes %2 expansions.")
                    .arg(QString::fromStdString(formula))
                    .arg(expansions),
                place, place.step};
    return {QT_TRANSLATE_NOOP("Tr", "A heuristic that is too weak"),
            Tr::tr("h = %1 is admissible, but takes %2 expansions. A larger h takes fewer.")
                .arg(QString::fromStdString(formula))
                .arg(expansions),
            place, place.step};
}

std::optional<Question> askForFormula(const ViewModel& model, int step, const Asking& asking) {
    if (asking.number > 0)
        return std::nullopt;
    const std::string strong = strongFormulaFor(model.scenario().board);
    return Question{
        .text = Tr::tr("Write an h that is admissible on this whole board, and takes fewer than %1 expansions here. "
                       "It may use dx, dy, max, min, sqrt, ceil and floor.")
                    .arg(asking.beat),
        .step = step,
        .rightReply =
            expansionsWith(model.scenario(), strong) < asking.beat ? QString::fromStdString(strong) : QString(),
        .mark = [model, beat = asking.beat](
                    const Reply& reply, const Progress& progress) { return markFormula(model, reply, beat, progress); },
        .form = {.text = "h ="},
        .hidesAnswer = false};
}

void requireBeatable(const Setup& setup, int beat) {
    requirePrintablePath(setup, kLargestBoardToEstimate);
    const Scenario& position = setup.scenario;
    const Route route = Router(position.board).route(position.knight, *position.target);
    if (route.empty())
        throw Failure(Tr::tr("The target cannot be reached."));
    if (beat <= std::ssize(route))
        throw Failure(
            Tr::tr("No search can take fewer than %1 expansions here, so the count to beat must be above that.")
                .arg(route.size()));
}

} // namespace

const TaskKind kHeuristicTask{
    .id = "heuristic",
    .title = QT_TRANSLATE_NOOP("Tr", "Write a heuristic"),
    .requireSuitable = requireBeatable,
    .begin = [](const ViewModel& shown, int, const Asking&) { return searchingWith(*shown.setup, "zero"); },
    .ask = askForFormula,
    .variant = challengeLike,
    .usualBeat =
        [](const Setup& setup) {
            requirePrintablePath(setup, kLargestBoardToEstimate);
            return expansionsWith(setup.scenario, strongFormulaFor(setup.scenario.board)) + 1;
        }};

} // namespace knightline::ui
