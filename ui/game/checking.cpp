#include "ui/game/checking.h"

#include "ui/check/shown_run.h"
#include "ui/game/model.h"
#include "ui/game/options.h"
#include "ui/game/panels.h"
#include "ui/session/session.h"

#include <QCoreApplication>

namespace knightline::ui {
namespace {

/// The board counts moves rightly, so it can show a wrong order only.
bool hasWrongOrder(const check::Report& report) {
    if (!report.diagnosis || !report.diagnosis->working)
        return false;
    const GameSolution game(report.problem->scenarioOf(report.input[report.failing]));
    return movesAlong(game, report.diagnosis->working->order) != game.total();
}

/// A program may also fill in cells of the start with pawns captured, which the table has no place for.
bool hasPlaceInTable(const SeenCell& seen) {
    return (seen.cell.position == kStart) == (seen.cell.captured == 0);
}

void showTableRun(ViewState& view, const std::shared_ptr<const Watched>& run) {
    view.view = kTableView;
    view.options.edit<GameOptions>().source = sourceOf<TableRecord>([run](const Scenario& position, const Progress&) {
        TableRecord record = run && run->sighting && isRunOf(*run, position) ? run->sighting->table : TableRecord();
        std::erase_if(record.cells, std::not_fn(hasPlaceInTable));
        return record;
    });
}

std::vector<int> linesOfTableStep(const ViewModel& model, int step) {
    const RecordedFill& fill = *shownFill(model);
    if (const SeenDistance* seen = fill.distanceAt(step))
        return {seen->line};
    return fill.writeAt(step) != nullptr ? std::vector{fill.writeAt(step)->line} : std::vector<int>();
}

int stepOfWrongInTable(const ViewModel& model, const watch::FirstWrong& wrong) {
    const RecordedFill& fill = *shownFill(model);
    if (wrong.step)
        return fill.stepOf(shownRun(model)->sighting->table.cells[*wrong.step - 1].cell);
    const GameSolution& game = *gameResults(model).game;
    for (int step = 1; wrong.fault == watch::Fault::WrongDistance && step <= fill.distanceSteps(); ++step)
        if (game.squareOf(fill.distanceAt(step)->from) == wrong.from &&
            game.squareOf(fill.distanceAt(step)->to) == wrong.square)
            return step;
    return fill.writes();
}

void arrangeGame(ViewState& view, const check::Report& report, bool withMistake) {
    view = view.with(
        GameOptions{.chosen = withMistake ? report.diagnosis->working->order : CaptureOrder(), .wholeLine = true});
}

} // namespace

const SubjectChecking& gameChecking() {
    static const SubjectChecking checking{
        .showMistakeTitle = QT_TRANSLATE_NOOP("Tr", "Show yours"),
        .canShowMistake = hasWrongOrder,
        .arrange = arrangeGame,
        .showRun = showTableRun,
        .hideRun =
            [](ViewState& view) {
                view.view = kBoardView;
                view.options.edit<GameOptions>().source = nullptr;
            },
        .showsRecord = [](const ViewModel& model) { return shownFill(model) != nullptr; },
        .makeRunPanel = makeTableRunPanel,
        .linesOfStep = linesOfTableStep,
        .stepOfWrong = stepOfWrongInTable};
    return checking;
}

} // namespace knightline::ui
