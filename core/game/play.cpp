#include "core/game/play.h"

#include "core/search/router.h"
#include "core/support/progress.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace knightline {

GameState stateAfter(std::span<const int> order) {
    GameState state;
    for (const int pawn : order)
        state = state.after(pawn);
    return state;
}

int movesAlong(const GameSolution& solution, std::span<const int> order) {
    int moves = 0;
    for (int at = kStart; const int pawn : order)
        moves += solution.distance(std::exchange(at, pawn), pawn);
    return moves;
}

std::optional<Option> chooseCapture(const GameSolution& solution, GameState state, Strategy strategy) {
    const std::vector<Option> options = solution.options(state);
    if (options.empty() || strategy == Strategy::Person)
        return std::nullopt;
    const int sign = state.toMove() == Player::Alice ? 1 : -1;
    return *std::ranges::max_element(options, {}, [&](const Option& option) {
        return sign * (strategy == Strategy::Perfect ? option.value() : option.moves);
    });
}

CaptureOrder continueGame(const GameSolution& solution, CaptureOrder order, Players players) {
    GameState state = stateAfter(order);
    while (const std::optional<Option> choice = chooseCapture(solution, state, players.of(state.toMove()))) {
        order.push_back(choice->pawn);
        state = state.after(choice->pawn);
    }
    return order;
}

int movesGivenAway(const GameSolution& solution, GameState state, int pawn) {
    return std::abs(solution.distance(state.position, pawn) + solution.value(state.after(pawn)) -
                    solution.value(state));
}

std::vector<Capture> routeCaptures(const Scenario& scenario, const CaptureOrder& order, const Progress& progress) {
    const Board board = boardForGame(scenario.board);
    Router router(board);
    std::vector<Capture> line;
    line.reserve(order.size());
    const double share = 1 / static_cast<double>(std::max<std::size_t>(order.size(), 1));
    GameState state;
    for (const int pawn : order) {
        const Progress stage = stageOf(progress, state.captures() * share, (state.captures() + 1) * share);
        const Square from = line.empty() ? scenario.knight : line.back().route.back();
        line.push_back({state.toMove(), pawn, router.route(from, scenario.pawns[pawn], stage)});
        state = state.after(pawn);
    }
    return line;
}

} // namespace knightline
