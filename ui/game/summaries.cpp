#include "ui/game/summaries.h"

#include "ui/game/free_play.h"
#include "ui/game/model.h"
#include "ui/game/panels.h"
#include "ui/game/table_painter.h"
#include "ui/game/words.h"
#include "ui/look/look.h"
#include "ui/session/slide_scope.h"

namespace knightline::ui {

Answer gameAnswer(const Session& session) {
    const ViewModel& model = session.model();
    if (model.view.hideAnswers && !(gameIsComplete(model) && session.playback().atEnd()))
        return hiddenAnswer(Tr::tr("How many moves in all?"));
    const int perfect = gameResults(model).game->total();
    if (!firstMistake(model))
        return {movesText(perfect), Tr::tr("The total when Alice and Bob both play perfectly.")};
    const int total = movesAfter(model, static_cast<int>(gameResults(model).order.size())) +
                      gameResults(model).game->value(stateAfter(gameResults(model).order));
    return {movesText(total),
            (gameIsComplete(model) ? Tr::tr("The total of this line. Perfect play gives %1.")
                                   : Tr::tr("With best play from here. Perfect play from the start gives %1."))
                .arg(countText(perfect)),
            {},
            Tr::tr("Back to the best line"),
            returnToBestLine};
}

std::vector<LegendEntry> gameLegend(const ViewModel& model, const Theme& theme) {
    if (model.viewRow->id == kTableView) {
        const auto swatch = [](const QString& text, const QColor& colour) {
            return LegendEntry{text,
                               [colour](QPainter& painter, const QRectF& rect) { painter.fillRect(rect, colour); }};
        };
        return {swatch(Tr::tr("written now"), theme.openEdge), swatch(Tr::tr("read"), theme.shortest),
                swatch(Tr::tr("Alice: max"), cellColour(Player::Alice, 0.45, theme)),
                swatch(Tr::tr("Bob: min"), cellColour(Player::Bob, 0.45, theme))};
    }
    if (model.viewRow->id == kTreeView) {
        const auto& scope = model.view.options.get<SlideScope>();
        const Evaluation* run = gameResults(model).evaluation.get();
        std::vector<LegendEntry> entries;
        if (scope.lastStep > 0)
            entries.push_back(arrowEntry(Tr::tr("the way here"), theme.openEdge, false));
        if (run != nullptr ? scope.lastStep + 1LL >= std::ssize(run->steps) : !model.view.hideAnswers)
            entries.push_back(arrowEntry(Tr::tr("the best line"), theme.route, false));
        const Counters counted = run != nullptr
                                     ? run->steps[std::min<std::size_t>(scope.lastStep, run->steps.size() - 1)].counters
                                     : Counters();
        if (counted.cutOffs > 0)
            entries.push_back(arrowEntry(Tr::tr("the cause of a cut-off"), theme.bad, true));
        if (counted.tableHits > 0)
            entries.push_back({Tr::tr("table hit"), [&theme](QPainter& painter, const QRectF& rect) {
                                   painter.fillRect(rect, theme.shortest);
                               }});
        return entries;
    }
    const int captures =
        gameOptions(model.view).players.includePerson() ? kMaxPawns : model.view.options.get<SlideScope>().lastStep;
    std::vector<LegendEntry> entries;
    if (captures > 0)
        entries.push_back(arrowEntry(Tr::tr("Alice maximises"), theme.alice, false));
    if (captures > 1)
        entries.push_back(arrowEntry(Tr::tr("Bob minimises"), theme.bob, true));
    if (!model.view.hideAnswers && (model.view.panel == kWhyPanel || gameOptions(model.view).players.includePerson()))
        entries.insert(entries.end(), {{Tr::tr("so far + distance + rest = total")}, {Tr::tr("★ best")}});
    if (gameOptions(model.view).wholeLine)
        entries.push_back({Tr::tr("#1 is the first capture")});
    return entries;
}

QStringList gameFacts(const ViewModel& model, double position) {
    if (gameResults(model).table)
        return {Tr::tr("Cells written: %1 of %2")
                    .arg(countText(std::min(qCeil(position), gameResults(model).table->writes())),
                         countText(gameResults(model).table->writes()))};
    return {Tr::tr("Moves so far: %1")
                .arg(countText(movesAlong(*gameResults(model).game, gameMoment(model, position).made)))};
}

void plotTurns(QPainter& painter, const QRectF& area, const ViewModel& model, int steps) {
    for (int capture = 0; !model.stepsThroughCode() && capture < steps; ++capture) {
        const double width = area.width() / steps;
        painter.fillRect(QRectF(area.left() + capture * width + 1, area.bottom() - 9, width - 2, 6),
                         blend(theme().panel, theme().of(captorOf(capture)), 0.65));
    }
}

QStringList gameNumberNames(const View& row, const ViewState& view) {
    QStringList names{"total",      "line",       "orders", "nodes",        "states",      "best",
                      "best-moves", "best-total", "greedy", "greedy-moves", "greedy-total"};
    if (row.id == kTreeView && gameOptions(view).method)
        names << "calls" << "hits" << "cuts";
    return names;
}

void addGameNumbers(SlideNumbers& numbers, const Session& session, int /*slideStep*/) {
    const ViewModel& model = session.model();
    if (!gameResults(model).game)
        return;
    const GameSolution& game = *gameResults(model).game;
    const GameSize size = gameSize(game.pawnCount());
    numbers["total"] = countText(game.total());
    numbers["line"] = countText(movesAfter(model, static_cast<int>(gameResults(model).order.size())));
    numbers["orders"] = digitsText(size.captureOrders);
    numbers["nodes"] = digitsText(size.treeNodes);
    numbers["states"] = countText(size.states);
    for (const auto& [name, strategy] : {std::pair{"best", Strategy::Perfect}, {"greedy", Strategy::Greedy}}) {
        if (const std::optional<Option> option = chooseCapture(game, {}, strategy)) {
            numbers[name] = pawnLabel(option->pawn);
            numbers[name + QString("-moves")] = countText(option->moves);
            numbers[name + QString("-total")] = countText(option->value());
        }
    }
    if (gameResults(model).evaluation) {
        const Counters& counters = gameResults(model).evaluation->steps.back().counters;
        numbers["calls"] = countText(counters.calls);
        numbers["hits"] = countText(counters.tableHits);
        numbers["cuts"] = countText(counters.cutOffs);
    }
}

} // namespace knightline::ui
