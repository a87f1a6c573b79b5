// The game's table.
#include "ui/game/subject.h"

#include "ui/commands/commands.h"
#include "ui/game/captions.h"
#include "ui/game/exercises.h"
#include "ui/game/free_play.h"
#include "ui/game/game_painter.h"
#include "ui/game/panels.h"
#include "ui/game/questions.h"
#include "ui/game/summaries.h"
#include "ui/game/tree_painter.h"
#include "ui/game/tree_view.h"

namespace knightline::ui {
namespace {

/// A step is a capture.
Timeline gameTimeline(const ViewModel& model) {
    Timeline timeline;
    for (int i = 0; i < std::ssize(model.order); ++i)
        timeline.hops.push_back(model.game->distance(i == 0 ? kStart : model.order[i - 1], model.order[i]));
    return timeline;
}

Timeline treeTimeline(const ViewModel& model) {
    return model.evaluation ? Timeline{static_cast<int>(model.evaluation->steps.size()) - 1} : gameTimeline(model);
}

void addGameCommands(Commands& commands, QMenu* menu, Session& session) {
    commands.add(menu, "takeBackKey", Tr::tr("Take back"), [&session] { takeBack(session); })
        .keys({QKeySequence("U")})
        .enabledIf([&session] { return !session.view().chosen.empty() && notPredicting(session)(); });
}

} // namespace

Subject gameSubject() {
    return {.mode = Mode::Game,
            .title = QT_TRANSLATE_NOOP("Tr", "Capture game"),
            .shortcut = "Ctrl+2",
            .views = {{.id = kBoardView,
                       .title = QT_TRANSLATE_NOOP("Tr", "Board"),
                       .panels = {{"moves", "movesPanel", QT_TRANSLATE_NOOP("Tr", "Moves"), 4, makeMovesPanel},
                                  {kWhyPanel, "whyPanel", QT_TRANSLATE_NOOP("Tr", "Why"), 5, makeWhyPanel},
                                  {"distances", "distancesPanel", QT_TRANSLATE_NOOP("Tr", "Distances"), 6,
                                   makeDistancesPanel}},
                       .makeSide = makePlayersPanel,
                       .timeline = gameTimeline,
                       .caption = gameCaption},
                      {.id = "tree",
                       .title = QT_TRANSLATE_NOOP("Tr", "Game tree"),
                       .needs = {.evaluation = true},
                       .makeSide = makeEvaluationPanel,
                       .timeline = treeTimeline,
                       .caption = treeCaption,
                       .makeCanvas = makeTreeView,
                       .paintCanvas = paintWholeTree}},
            .paintSquares = paintGame,
            .legend = gameLegend,
            .addCommands = addGameCommands,
            .addNumbers = addGameNumbers,
            .numberNames = gameNumberNames,
            .exercises = &kGameExercises,
            .answer = gameAnswer,
            .facts = gameFacts,
            .plotTimeline = plotTurns,
            .ask = askAboutGame,
            .clickPawn = captureIfPersonsTurn};
}

} // namespace knightline::ui
