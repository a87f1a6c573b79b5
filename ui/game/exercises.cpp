// Alice's best first capture, and the table, by hand.
#include "ui/game/exercises.h"

#include "core/tasks/positions.h"
#include "ui/game/tree_painter.h"
#include "ui/game/words.h"
#include "ui/look/look.h"

namespace knightline::ui {
namespace {

constexpr int kMostOwnPawns = 4;

Setup randomGameOf(int pawns, Random& random) {
    return {randomGame(Board(8, 8), pawns, random), Mode::Game};
}

int pawnsOfExercise(std::size_t index) {
    return index % 2 == 0 ? 3 : 4;
}

std::optional<Setup> gameExercise(Random& random, std::size_t index) {
    const Setup setup = randomGameOf(pawnsOfExercise(index), random);
    return punishesGreed(setup.scenario) ? std::optional(setup) : std::nullopt;
}

void requireFewPawns(const Setup& setup) {
    if (const auto pawns = std::ssize(setup.scenario.pawns); pawns < 2 || pawns > kMostOwnPawns)
        throw Failure(Tr::tr("This exercise takes 2 to %1 pawns.").arg(kMostOwnPawns));
    const GameSolution reachesAll(setup.scenario);
}

QStringList piecesOfGame(const ViewModel& model) {
    const Scenario& scenario = model.scenario();
    QStringList pieces{Tr::tr("knight on %1").arg(nameOf(scenario.knight, model.notation()))};
    for (int pawn = 0; pawn < std::ssize(scenario.pawns); ++pawn)
        pieces << pawnLabel(pawn) + ' ' + nameOf(scenario.pawns[pawn], model.notation());
    return pieces;
}

/// In the key, with the best line.
void drawGame(WorksheetPages& pages, ViewModel model, const GameSolution& game, const QString& task) {
    if (pages.withAnswers()) {
        model.results.edit<GameResults>() = {std::make_shared<const GameSolution>(game), continueGame(game, {}, {}),
                                             std::make_shared<const std::vector<Capture>>(game.bestLine())};
        model.preview = true;
    }
    pages.drawBoard(
        model, 0,
        Tr::tr("Alice and Bob share the knight and take turns, Alice first. A turn picks any remaining "
               "pawn and captures it by a shortest route; other pawns neither block the way nor are captured on it. "
               "Alice wants the total number of moves to be as large as possible, Bob as small.") +
            "\n\n" + task);
}

void drawDistances(WorksheetPages& pages, const GameSolution& game, bool areGiven) {
    QList<QStringList> rows{{Tr::tr("distance")}};
    for (int from = kStart; from < game.pawnCount(); ++from) {
        rows.push_back({pawnLabel(from)});
        if (from != kStart)
            rows.front() << pawnLabel(from);
        for (int to = 0; to < game.pawnCount(); ++to) {
            const QString moves = countText(game.distance(from, to));
            rows.back() << (from == to ? "·" : areGiven ? moves : pages.secret(moves));
        }
    }
    pages.table(rows, QList<double>(game.pawnCount() + 1, 80), 22);
}

/// In the order in which the table is filled, without the finished games.
std::vector<GameState> statesOf(const GameSolution& game) {
    const TableWalk walk(game, FillOrder::BottomUp);
    std::vector<GameState> states;
    for (int step = 1; step <= walk.writes(); ++step)
        states.push_back(walk.cellAt(step));
    return states;
}

/// "min(P1: 2+3, P2: 4+1)"
QString sumsOf(const GameSolution& game, GameState state) {
    QStringList sums;
    for (const Option& option : game.options(state))
        sums << pawnLabel(option.pawn) + QStringLiteral(": %1+%2").arg(option.moves).arg(option.rest);
    return pickOf(state.toMove()) + '(' + sums.join(", ") + ')';
}

void drawFirstCapture(WorksheetPages& pages, const ViewModel& model) {
    const GameSolution game(model.scenario());
    drawGame(pages, model, game,
             Tr::tr("Fill in the distances. Then work out, for each first capture, the moves of the rest of the game "
                    "under best play, and the total."));
    drawDistances(pages, game, false);
    QList<QStringList> options{{Tr::tr("first capture"), Tr::tr("distance"), Tr::tr("rest"), Tr::tr("total")}};
    for (const Option& option : game.options())
        options.push_back({pawnLabel(option.pawn), pages.secret(countText(option.moves)),
                           pages.secret(countText(option.rest)), pages.secret(countText(option.value()))});
    pages.table(options, QList<double>(4, 100), 22);
    const Option greedy = *chooseCapture(game, {}, Strategy::Greedy);
    pages.write(Tr::tr("Alice's best is %1, for a total of %2.")
                    .arg(pages.blank(pawnLabel(game.bestOption()->pawn)), pages.blank(countText(game.total()))) +
                '\n' + (pages.withAnswers() ? "" : "\n") +
                Tr::tr("The farthest pawn, %1, gives %2.")
                    .arg(pages.blank(pawnLabel(greedy.pawn)), pages.blank(countText(greedy.value()))));
    QStringList working;
    for (int left = 2; left <= game.pawnCount(); ++left)
        for (const GameState state : statesOf(game))
            if (state.captures() == game.pawnCount() - left)
                working << Tr::tr("%1 on %2: %3 = %4")
                               .arg(nameOf(state.toMove()), pawnLabel(state.position), sumsOf(game, state),
                                    countText(game.value(state)));
    pages.working(working);
}

void drawTableToFill(WorksheetPages& pages, const ViewModel& model) {
    const GameSolution game(model.scenario());
    drawGame(pages, model, game,
             Tr::tr("dp[mask][pos] is the number of moves still to come, when the pawns of the mask are gone and the "
                    "knight is on pos. "
                    "P0 is the mask's last bit. With every pawn gone it is 0.\n\nFill in the other cells: for each "
                    "pawn i that is left, add its distance to dp[mask | 1<<i][i]."));
    drawDistances(pages, game, true);
    QList<QStringList> rows{{Tr::tr("cell"), Tr::tr("whose turn"), Tr::tr("Working"), Tr::tr("value")}};
    for (const GameState state : statesOf(game))
        rows.push_back({cellText(state, game.pawnCount()), pages.secret(nameOf(state.toMove())),
                        pages.secret(sumsOf(game, state)), pages.secret(countText(game.value(state)))});
    pages.table(rows, {130, 90, 408, 70}, 38);
    QStringList line;
    for (const int pawn : continueGame(game, {}, {}))
        line << pawnLabel(pawn);
    pages.write(Tr::tr("The total is %1, and a best line is %2.")
                    .arg(pages.blank(countText(game.total())), pages.blank(line.join(" → "))));
}

Evaluation pruningOf(const Setup& setup) {
    return evaluateStepwise(GameSolution(setup.scenario), Method::AlphaBeta);
}

/// It has a cut-off, and none that hangs on a tie, which books treat differently.
std::optional<Setup> pruningExercise(Random& random, std::size_t index) {
    const Setup setup = randomGameOf(pawnsOfExercise(index), random);
    const CutOffs cutOffs = cutOffsIn(setup.scenario);
    return cutOffs.count > 0 && !cutOffs.hangOnATie ? std::optional(setup) : std::nullopt;
}

void drawPruning(WorksheetPages& pages, const ViewModel& given) {
    ViewModel model = given;
    const auto run = std::make_shared<const Evaluation>(pruningOf(*model.setup));
    auto& results = model.results.edit<GameResults>();
    results.game = std::make_shared<const GameSolution>(model.scenario());
    model.view.hideAnswers = !pages.withAnswers();
    if (pages.withAnswers()) {
        results.evaluation = run;
        model.view.options.edit<GameOptions>().method = Method::AlphaBeta;
    }
    pages.write(
        Tr::tr("An edge has the moves of one capture, and a node's value is the moves still to come. Alice takes the "
               "largest edge + child, and Bob the smallest. Run alpha-beta, with the captures from top to bottom. On "
               "the way down, take the edge's moves off α and β. Cut off as soon as α ≥ β.\n\nWrite each value that is "
               "returned, and the last α and β of each node with a choice. Cross out what is never called."),
        13);
    pages.drawPicture(results.game->pawnCount() > 3 ? 700 : 480, [&](QPainter& painter, const QRectF& rect) {
        paintWholeTree(painter, {rect, kSmallestText, themeNamed(ThemeName::Light), std::nullopt}, model,
                       pages.withAnswers() ? static_cast<int>(run->steps.size()) - 1 : 0);
    });
    pages.write(Tr::tr("Total: %1     Cut-offs: %2     Calls: %3")
                    .arg(pages.blank(countText(run->total())),
                         pages.blank(countText(run->steps.back().counters.cutOffs)),
                         pages.blank(countText(std::ssize(run->calls)))));
}

QString pruningAnswer(const ViewModel& model) {
    const Evaluation run = pruningOf(*model.setup);
    return Tr::tr("total %1, cut-offs %2").arg(countText(run.total()), countText(run.steps.back().counters.cutOffs));
}

std::optional<Setup> withBestPawn(Setup setup, int pawn) {
    std::swap(setup.scenario.pawns[GameSolution(setup.scenario).bestOption()->pawn], setup.scenario.pawns[pawn]);
    return setup;
}

QString firstCaptureAnswer(const ViewModel& model) {
    const GameSolution game(model.scenario());
    return Tr::tr("%1, total %2").arg(pawnLabel(game.bestOption()->pawn), countText(game.total()));
}

} // namespace

const Exercises kGameExercises{"game",
                               QT_TRANSLATE_NOOP("Tr", "Find Alice's best first capture"),
                               gameExercise,
                               requireFewPawns,
                               piecesOfGame,
                               drawFirstCapture,
                               firstCaptureAnswer,
                               pawnsOfExercise,
                               withBestPawn};

const Exercises kTableExercises{"table",
                                QT_TRANSLATE_NOOP("Tr", "Fill in the table"),
                                [](Random& random, std::size_t) { return gameExercise(random, 0); },
                                requireFewPawns,
                                piecesOfGame,
                                drawTableToFill,
                                firstCaptureAnswer,
                                [](std::size_t) { return pawnsOfExercise(0); },
                                withBestPawn};

const Exercises kPruningExercises{"alpha-beta",
                                  QT_TRANSLATE_NOOP("Tr", "Prune the tree with alpha-beta"),
                                  pruningExercise,
                                  requireFewPawns,
                                  piecesOfGame,
                                  drawPruning,
                                  pruningAnswer,
                                  [](std::size_t) { return 2; },
                                  [](Setup setup, int sort) {
                                      return cutOffsIn(setup.scenario).count % 2 == sort
                                                 ? std::optional(std::move(setup))
                                                 : std::nullopt;
                                  }};

} // namespace knightline::ui
