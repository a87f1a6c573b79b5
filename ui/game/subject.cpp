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
#include "ui/game/table_painter.h"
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
    if (!model.evaluation)
        return gameTimeline(model);
    const std::vector<EvaluationStep>& steps = model.evaluation->steps;
    Timeline timeline{static_cast<int>(steps.size()) - 1};
    // A method has table hits or cut-offs, never both. The first is what it is about.
    const auto first = std::ranges::find_if(steps, [](const EvaluationStep& step) {
        return step.kind == EvaluationStep::Kind::TableHit || step.kind == EvaluationStep::Kind::CutOff;
    });
    if (first != steps.end())
        timeline.stops.push_back(static_cast<int>(first - steps.begin()));
    return timeline;
}

void addGameCommands(Commands& commands, QMenu* viewMenu, QMenu* menu, Session& session) {
    commands
        .add(viewMenu, "wholeLineKey", Tr::tr("Show the whole line"),
             [&session] { session.setView(&ViewState::wholeLine, !session.view().wholeLine); })
        .keys({QKeySequence("L")})
        .checkedIf([&session] { return session.view().wholeLine; })
        .visibleIf([&session] { return !session.model().isPath(); });
    commands.add(menu, "takeBackKey", Tr::tr("Take back"), [&session] { takeBack(session); })
        .keys({QKeySequence("U")})
        .enabledIf([&session] { return !session.view().chosen.empty() && notPredicting(session)(); });
}

} // namespace

Subject gameSubject() {
    return {.mode = Mode::Game,
            .title = QT_TRANSLATE_NOOP("Tr", "Capture game"),
            .shortcut = "Ctrl+2",
            .problem = {"leetCodeSample", QT_TRANSLATE_NOOP("Tr", "LeetCode 3283"),
                        "kx = 1, ky = 1, positions = [[0,0]]\nkx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]\n"
                        "kx = 0, ky = 0, positions = [[1,2],[2,4]]\n"},
            .views = {{.id = kBoardView,
                       .title = QT_TRANSLATE_NOOP("Tr", "Board"),
                       .panels = {{"moves", "movesPanel", QT_TRANSLATE_NOOP("Tr", "The moves"), 4, makeMovesPanel},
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
                       .paintCanvas = paintWholeTree},
                      {.id = "table",
                       .title = QT_TRANSLATE_NOOP("Tr", "Table"),
                       .needs = {.table = true},
                       .makeSide = makeCellPanel,
                       .timeline =
                           [](const ViewModel& model) {
                               return Timeline{model.table->steps(), {}, {model.table->writes()}};
                           },
                       .caption = tableCaption,
                       .makeCanvas = makeTableCanvas,
                       .paintCanvas = paintWholeTable}},
            .paintSquares = paintGame,
            .legend = gameLegend,
            .addCommands = addGameCommands,
            .addNumbers = addGameNumbers,
            .numberNames = gameNumberNames,
            .exercises = {&kGameExercises, &kTableExercises},
            .answer = gameAnswer,
            .focus = gameFocus,
            .facts = gameFacts,
            .plotTimeline = plotTurns,
            .ask = askAboutGame,
            .clickPawn = captureIfPersonsTurn};
}

} // namespace knightline::ui
