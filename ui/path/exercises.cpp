// Tracing a search by hand.
#include "ui/path/exercises.h"

#include "core/search/router.h"
#include "core/tasks/positions.h"
#include "ui/path/words.h"

namespace knightline::ui {
namespace {

constexpr int kMostWorksheetExpansions = 12;
constexpr int kMostOwnExpansions = 40;

/// Long enough to leave the straight way, short enough for a table.
std::optional<Setup> pathExercise(Random& random, std::size_t /*index*/) {
    const Setup setup{randomSearch(Board(6, 6), 7, random), Mode::Path, {.heuristic = "ceil(max(dx,dy)/2)"}};
    const SearchTrace trace(setup.scenario, setup.settings);
    const auto routeSquares = std::ssize(trace.route());
    const bool good =
        routeSquares >= 4 && trace.steps() >= routeSquares + 2 && trace.steps() <= kMostWorksheetExpansions;
    return good ? std::optional(setup) : std::nullopt;
}

void requireTraceable(const Setup& setup) {
    requirePrintablePath(setup, 12);
    if (!isBestFirst(setup.settings.algorithm))
        throw Error(Cause::CannotFollow);
    if (const int steps = SearchTrace(setup.scenario, setup.settings).steps(); steps > kMostOwnExpansions)
        throw Failure(Tr::tr("This search takes %1 expansions, and a worksheet has room for %2.")
                          .arg(steps)
                          .arg(kMostOwnExpansions));
}

QString traceInstructions(const Setup& setup) {
    const SearchSettings& settings = setup.settings;
    QStringList moves;
    for (const Square move : movesOf(setup.scenario.board.piece()))
        moves << QStringLiteral("(%1,\u2060%2)").arg(move.x).arg(move.y).replace('-', u'−'); // No line breaks in there.
    const TieBreak tieBreak = tieBreakOf(settings);
    return QStringList{
        rulesText(setup),
        (takesHeuristic(settings.algorithm) ? heuristicText(setup) + ' ' : QString()) +
            (settings.algorithm == Algorithm::Bfs ? Tr::tr("g counts moves, whatever they cost.") + ' ' : QString()) +
            "f = " + priorityFormula(settings) + '.',
        Tr::tr("Expand the open square with the lowest f, and stop when you expand the target.") + ' ' +
            (tieBreak == TieBreak::Deep   ? Tr::tr("Among equals take the larger g, then the one added first.")
             : tieBreak == TieBreak::Fifo ? Tr::tr("Among equals take the one added first.")
                                          : Tr::tr("Among equals take the one added last.")) +
            ' ' +
            (settings.revisit == Revisit::Never ? Tr::tr("A square keeps its first g.")
             : settings.revisit == Revisit::Open
                 ? Tr::tr("An improved square counts as newly added.")
                 : Tr::tr("An improved square counts as newly added, even if it was closed.")),
        Tr::tr("Visit neighbours clockwise, as (right, up): %1.").arg(moves.join(", "))}
        .join("\n\n");
}

QStringList traceRow(const ViewModel& model, const PathResult& result, int step) {
    const SearchTrace& trace = result.trace;
    const auto name = [&model](Square square) { return nameOf(square, model.notation()); };
    QStringList added;
    for (const auto& [next, outcome] : trace.visitsOf(step))
        if (const Node node = trace.node(next, endOfStep(step)); opens(outcome))
            added << name(next) + ':' + costText(node.g) + '/' + costText(node.h);
    QStringList open;
    for (const SearchTrace::Stay* stay : trace.openAt(endOfStep(step)))
        open << name(stay->square()) + ':' + costText(stay->f);
    const Node node = trace.expandedNode(step);
    return {name(node.square), costText(node.g), costText(node.h), costText(node.f), added.join("  "), open.join("  ")};
}

QString lengthOf(const PathResult& result) {
    return result.cost ? costText(result.cost->units()) : Tr::tr("unreachable");
}

std::shared_ptr<const PathResult> solve(const ViewModel& model) {
    return std::make_shared<const PathResult>(PathQuestion{model.scenario(), model.setup->settings}, Progress());
}

void drawTrace(WorksheetPages& pages, const ViewModel& unsolved) {
    ViewModel model = unsolved;
    const std::shared_ptr<const PathResult> result = solve(model);
    const int steps = result->trace.steps();
    model.results.edit<SearchResults>().path = pages.withAnswers() ? result : nullptr;
    pages.drawBoard(model, steps, traceInstructions(*model.setup));
    QList<QStringList> rows{{Tr::tr("step"), Tr::tr("square"), "g", "h", "f", Tr::tr("opened or improved, with g/h"),
                             Tr::tr("the open list then, with f")}};
    // More rows than it takes, so that they give nothing away.
    for (int step = 1; step <= (pages.withAnswers() ? steps
                                                    : (steps + kMostWorksheetExpansions - 1) /
                                                          kMostWorksheetExpansions * kMostWorksheetExpansions);
         ++step)
        rows << QStringList{QString::number(step)} +
                    (pages.withAnswers() ? traceRow(model, *result, step) : QStringList());
    pages.table(rows, {40, 56, 38, 38, 38, 218, 270}, pages.withAnswers() ? 26 : 42);
    QStringList route;
    for (const Square square : result->trace.route())
        route << nameOf(square, model.notation());
    pages.write((hasUniformCosts(model.scenario().board) ? Tr::tr("Moves: %1") : Tr::tr("Cost: %1"))
                    .arg(pages.blank(lengthOf(*result))) +
                "          " +
                Tr::tr("Route: %1").arg(pages.blank(route.join(" → ")).repeated(pages.withAnswers() ? 1 : 4)));
}

} // namespace

void requirePrintablePath(const Setup& setup, int largestSide) {
    if (!setup.scenario.target)
        throw Error(Cause::NoTarget);
    if (std::max(setup.scenario.board.width(), setup.scenario.board.height()) > largestSide)
        throw Failure(Tr::tr("This exercise takes a board of up to %1×%1.").arg(largestSide));
}

QString rulesText(const Setup& setup) {
    const Board& board = setup.scenario.board;
    QStringList sentences{
        board.piece().isKnight()
            ? Tr::tr("The knight jumps over walls (dark squares), but cannot land on them.")
            : Tr::tr("The piece: %1. It cannot land on walls (dark squares).").arg(nameOf(board.piece())),
        Tr::tr("A move costs %1.").arg(numberText(setup.settings.moveCost))};
    if (board.piece() == PathPiece::grid8())
        sentences << Tr::tr("A diagonal costs √2 times that, and cuts no wall's corner.");
    if (board.hasTerrain())
        sentences << Tr::tr("Multiply by the number on the square that it enters.");
    return sentences.join(' ');
}

QString heuristicText(const Setup& setup) {
    return Tr::tr("%1, where dx and dy are the distances to the target in files and ranks.")
        .arg(formulaText(setup.settings.heuristic, setup.scenario.board.piece()));
}

const Exercises kPathExercises{
    "path", QT_TRANSLATE_NOOP("Tr", "Trace A* by hand"), pathExercise, requireTraceable,
    [](const ViewModel& model) {
        const Scenario& scenario = model.scenario();
        return QStringList{(scenario.board.piece().isKnight() ? Tr::tr("knight on %1") : Tr::tr("start on %1"))
                               .arg(nameOf(scenario.knight, model.notation())),
                           Tr::tr("target on %1").arg(nameOf(*scenario.target, model.notation()))};
    },
    drawTrace,
    [](const ViewModel& model) {
        const std::shared_ptr<const PathResult> result = solve(model);
        return Tr::tr("%1 moves, %2 steps").arg(lengthOf(*result), countText(result->trace.steps()));
    },
    // Routes of 3 moves, of 4, and of more.
    [](std::size_t) { return 3; },
    [](Setup setup, int sort) {
        const int moves = *movesOf(SearchTrace(setup.scenario, setup.settings).route());
        return std::min(moves, 5) == 3 + sort ? std::optional(std::move(setup)) : std::nullopt;
    }};

} // namespace knightline::ui
