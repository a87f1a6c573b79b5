#include "ui/game/checking.h"

#include "ui/game/model.h"
#include "ui/game/options.h"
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

void arrangeGame(ViewState& view, const check::Report& report, bool withMistake) {
    view = view.with(
        GameOptions{.chosen = withMistake ? report.diagnosis->working->order : CaptureOrder(), .wholeLine = true});
}

} // namespace

const SubjectChecking& gameChecking() {
    static const SubjectChecking checking{QT_TRANSLATE_NOOP("Tr", "Show yours"), hasWrongOrder, arrangeGame};
    return checking;
}

} // namespace knightline::ui
