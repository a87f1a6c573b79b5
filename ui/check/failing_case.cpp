#include "ui/check/failing_case.h"

#include "core/game/play.h"
#include "ui/text/tr.h"

namespace knightline::ui {
namespace {

QRect squaresAround(Mode mode, const check::Case& one) {
    QRect squares(one.knight.x, one.knight.y, 1, 1);
    for (const Square goal : one.goals)
        squares |= QRect(goal.x, goal.y, 1, 1);
    return squares.adjusted(-3, -3, 3, 3) & QRect(0, 0, check::sideOf(mode), check::sideOf(mode));
}

} // namespace

bool canShowMistake(const check::Report& report) {
    const std::optional<check::Diagnosis>& diagnosis = report.diagnosis;
    if (!diagnosis || !diagnosis->working || report.mode == Mode::Path)
        return diagnosis && diagnosis->search;
    // The board counts moves rightly, so it can show a wrong order only.
    const GameSolution game(check::scenarioOf(Mode::Game, report.input.front()));
    return movesAlong(game, diagnosis->working->order) != game.total();
}

void showFailingCase(const check::Report& report, bool withMistake, Session& session, Files& files) {
    const bool races = withMistake && report.mode == Mode::Path;
    files.closeQueries();
    files.browseTo({check::scenarioOf(report.mode, report.input[report.failing]), report.mode,
                    races                       ? *report.diagnosis->search
                    : report.mode == Mode::Game ? session.setup().settings
                                                : SearchSettings{},
                    check::notationOf(report.mode)},
                   Tr::tr("Show a failing case"));
    session.setView({.view = races ? "race" : kBoardView,
                     .panel = session.view().panel,
                     .rival = races ? SearchSettings{.heuristic = "max(dx,dy)/2"} : session.view().rival,
                     .chosen = withMistake ? report.diagnosis->working->order : CaptureOrder(),
                     .wholeLine = report.mode == Mode::Game});
    Q_EMIT session.zoomWanted(squaresAround(report.mode, report.input[report.failing]));
    session.sketchAnswer();
    if (withMistake)
        session.playback().play();
}

} // namespace knightline::ui
