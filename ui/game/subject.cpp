// The game's table.
#include "ui/game/subject.h"

#include "core/board/judges.h"
#include "core/io/writers.h"
#include "ui/commands/commands.h"
#include "ui/files/export_commands.h"
#include "ui/game/captions.h"
#include "ui/game/checking.h"
#include "ui/game/exercises.h"
#include "ui/game/free_play.h"
#include "ui/game/game_painter.h"
#include "ui/game/model.h"
#include "ui/game/panels.h"
#include "ui/game/queries.h"
#include "ui/game/solver.h"
#include "ui/game/summaries.h"
#include "ui/game/table_painter.h"
#include "ui/game/tasks.h"
#include "ui/game/tree_painter.h"
#include "ui/game/tree_view.h"
#include "ui/session/caption.h"

namespace knightline::ui {
namespace {

/// A step is a capture.
Timeline gameTimeline(const ViewModel& model) {
    Timeline timeline;
    for (int i = 0; i < std::ssize(gameResults(model).order); ++i)
        timeline.hops.push_back(gameResults(model).game->distance(i == 0 ? kStart : gameResults(model).order[i - 1],
                                                                  gameResults(model).order[i]));
    return timeline;
}

Timeline treeTimeline(const ViewModel& model) {
    if (!gameResults(model).evaluation)
        return gameTimeline(model);
    const std::vector<EvaluationStep>& steps = gameResults(model).evaluation->steps;
    Timeline timeline{static_cast<int>(steps.size()) - 1};
    // A method has table hits or cut-offs, never both. The first is what it is about.
    const auto first = std::ranges::find_if(steps, [](const EvaluationStep& step) {
        return step.kind == EvaluationStep::Kind::TableHit || step.kind == EvaluationStep::Kind::CutOff;
    });
    if (first != steps.end())
        timeline.stops.push_back(static_cast<int>(first - steps.begin()));
    return timeline;
}

std::optional<int> gameStepAfterChange(const ViewModel& model, const ViewState& next, int /*step*/) {
    const auto whatIsStepped = [](const ViewState& view) {
        const bool hasMethod = view.view == kTreeView || view.view == kTableView;
        return std::tuple(view.view == kTableView, hasMethod ? gameOptions(view).method : std::nullopt,
                          gameOptions(view).source);
    };
    return whatIsStepped(next) != whatIsStepped(model.view) ? std::optional(0) : std::nullopt;
}

QString whyGameWaits(const ViewModel& model) {
    const std::size_t bytes = gameResults(model).bytesAwaitingConsent;
    return bytes == 0 ? Tr::tr("A game this large is solved when you let go.")
                      : Tr::tr("The table for %1 pawns needs %2 of memory.")
                            .arg(model.scenario().pawns.size())
                            .arg(memoryText(bytes));
}

std::optional<Answer> unsolvedGameAnswer(const ViewModel& model) {
    const QString why = statusText(model);
    if (unreachablePawn(model))
        return Answer{Tr::tr("Unreachable pawn"), why, theme().bad};
    if (model.status == Status::Failed) // Memory may have been freed since.
        return Answer{Tr::tr("No answer"), why, theme().bad, Tr::tr("Solve"), &Session::solveAnyway};
    if (model.error || model.status != Status::Idle)
        return std::nullopt;
    const std::size_t bytes = gameResults(model).bytesAwaitingConsent;
    return Answer{Tr::tr("Large game"),
                  why,
                  {},
                  bytes > 0 ? Tr::tr("Solve (%1)").arg(memoryText(bytes)) : QString(),
                  &Session::solveAnyway};
}

void addGameExports(Commands& commands, QMenu* /*exportMenu*/, QMenu* copyMenu, Session& session, Files& /*files*/) {
    commands.add(copyMenu, "copyLeetCode", Tr::tr("As LeetCode input"), [&session] {
        copyForJudge(session, writeLeetCode(session.model().scenario()), kLeetCodeSide,
                     Tr::tr("LeetCode's input needs 1 to 15 pawns, no walls, and all pieces within 50×50."));
    });
}

void addGameCommands(Commands& commands, QMenu* viewMenu, QMenu* menu, Session& session) {
    commands
        .add(viewMenu, "wholeLineKey", Tr::tr("Show the whole line"),
             [&session] { session.setOption(&GameOptions::wholeLine, !gameOptions(session.view()).wholeLine); })
        .keys({QKeySequence("L")})
        .checkedIf([&session] { return gameOptions(session.view()).wholeLine; })
        .visibleIf([&session] { return session.setup().mode == Mode::Game; });
    commands.add(menu, "takeBackKey", Tr::tr("Take back"), [&session] { takeBack(session); })
        .keys({QKeySequence("U")})
        .enabledIf([&session] { return !gameOptions(session.view()).chosen.empty() && notInTask(session)(); });
}

} // namespace

Subject gameSubject() {
    return {
        .mode = Mode::Game,
        .title = QT_TRANSLATE_NOOP("Tr", "Capture game"),
        .shortcut = "Ctrl+2",
        .problem = {"leetCodeSample", QT_TRANSLATE_NOOP("Tr", "LeetCode 3283"),
                    QT_TRANSLATE_NOOP("Tr", "LeetCode 3283 asks for the total moves when Alice and Bob capture all "
                                            "pawns on 50×50. These are its examples."),
                    "kx = 1, ky = 1, positions = [[0,0]]\nkx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]\n"
                    "kx = 0, ky = 0, positions = [[1,2],[2,4]]\n"},
        .views = {{.id = kBoardView,
                   .title = QT_TRANSLATE_NOOP("Tr", "Board"),
                   .panels = {{"moves", "movesPanel", QT_TRANSLATE_NOOP("Tr", "The moves"), 4, makeMovesPanel},
                              {kWhyPanel, "whyPanel", QT_TRANSLATE_NOOP("Tr", "Why"), 5, makeWhyPanel},
                              {"distances", "distancesPanel", QT_TRANSLATE_NOOP("Tr", "Distances"), 6,
                               makeDistancesPanel}},
                   .makeControls = makePlayersPanel,
                   .timeline = gameTimeline,
                   .caption = gameCaption},
                  {.id = kTreeView,
                   .title = QT_TRANSLATE_NOOP("Tr", "Game tree"),
                   .makeControls = makeEvaluationPanel,
                   .timeline = treeTimeline,
                   .caption = treeCaption,
                   .makeCanvas = makeTreeView,
                   .paintCanvas = paintWholeTree,
                   .stepsThroughCode = [](const ViewModel& model) { return gameResults(model).evaluation != nullptr; }},
                  {.id = kTableView,
                   .title = QT_TRANSLATE_NOOP("Tr", "Table"),
                   .makeControls = makeCellPanel,
                   .timeline =
                       [](const ViewModel& model) {
                           return Timeline{gameResults(model).table->steps(), {}, {gameResults(model).table->writes()}};
                       },
                   .caption = tableCaption,
                   .makeCanvas = makeTableCanvas,
                   .paintCanvas = paintWholeTable,
                   .stepsThroughCode = [](const ViewModel& model) { return gameResults(model).table != nullptr; },
                   .leastPanelWidth = 420,
                   .isReady = [](const ViewModel& model) { return gameResults(model).table != nullptr; }}},
        .example = {{Board(8, 8), {1, 1}, std::nullopt, {{0, 5}, {3, 7}, {7, 3}, {5, 0}}},
                    Mode::Game,
                    {.heuristic = wholeMovesFormula({})}},
        .tools = {Tool::Pawn},
        .takesAnyPiece = false,
        .options = &gameOptionsKind(),
        .makeSolver = [](const Abilities& limits) -> std::unique_ptr<Solver> {
            return std::make_unique<GameSolver>(limits);
        },
        .isSolved = [](const ViewModel& model) { return gameResults(model).game != nullptr; },
        .stepAfterChange = gameStepAfterChange,
        .solveAtOnce = solveGameAtOnce,
        .paintSquares = paintGame,
        .legend = gameLegend,
        .addCommands = addGameCommands,
        .addNumbers = addGameNumbers,
        .numberNames = gameNumberNames,
        .exercises = {&kGameExercises, &kTableExercises, &kPruningExercises},
        .tasks = {&kPlayTask, &kBackUpTask, &kPruneTask, &kFillTask},
        .addExports = addGameExports,
        .makeQueryAnswers = makeGameAnswers,
        .checking = &gameChecking(),
        .idleText = whyGameWaits,
        .unsolvedAnswer = unsolvedGameAnswer,
        .answer = gameAnswer,
        .focus = gameFocus,
        .facts = gameFacts,
        .plotTimeline = plotTurns,

        .isPlayedByPerson =
            [](const ViewModel& model) {
                return gameOptions(model.view).players.includePerson() && !model.stepsThroughCode();
            },
        .clickPawn = captureIfPersonsTurn,
        .stopPlaying =
            [](Session& session) {
                if (gameOptions(session.view()).players.includePerson())
                    setPlayers(session, {});
            }};
}

} // namespace knightline::ui
