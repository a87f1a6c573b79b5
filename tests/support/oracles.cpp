#include "tests/support/oracles.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <queue>
#include <set>

namespace knightline::test {

std::vector<int> bfsDistances(const Board& board, Square source) {
    std::vector<int> distances(board.area(), -1);
    distances[board.indexOf(source)] = 0;
    for (std::queue<Square> queue({source}); !queue.empty(); queue.pop())
        for (const int dx : {-2, -1, 1, 2})
            for (const int dy : {3 - std::abs(dx), std::abs(dx) - 3}) {
                const Square next{queue.front().x + dx, queue.front().y + dy};
                if (board.isFree(next) && distances[board.indexOf(next)] < 0) {
                    distances[board.indexOf(next)] = distances[board.indexOf(queue.front())] + 1;
                    queue.push(next);
                }
            }
    return distances;
}

int bfsDistance(const Board& board, Square from, Square to) {
    return bfsDistances(board, from)[board.indexOf(to)];
}

bool isLegalRoute(const Board& board, const Route& route, Square from, Square to) {
    const auto isNoMove = [](Square a, Square b) { return std::abs((a.x - b.x) * (a.y - b.y)) != 2; };
    return !route.empty() && route.front() == from && route.back() == to &&
           std::ranges::all_of(route, [&](Square square) { return board.isFree(square); }) &&
           std::ranges::adjacent_find(route, isNoMove) == route.end();
}

std::optional<double> plainMoveCost(const Board& board, Square from, Square to) {
    const int dx = std::abs(from.x - to.x);
    const int dy = std::abs(from.y - to.y);
    if (!board.isFree(to))
        return std::nullopt;
    if (board.piece() == PathPiece::grid8() && dx == 1 && dy == 1 && board.isFree({from.x, to.y}) &&
        board.isFree({to.x, from.y}))
        return std::sqrt(2.0) * board.terrainAt(to);
    if (std::min(dx, dy) == board.piece().shortLeg() && std::max(dx, dy) == board.piece().longLeg())
        return board.terrainAt(to);
    return std::nullopt;
}

std::vector<double> dijkstraCosts(const Board& board, Square source) {
    std::vector<double> costs(board.area(), INFINITY);
    std::set<std::pair<double, Square>> open{{0, source}};
    costs[board.indexOf(source)] = 0;
    const int reach = board.piece().longLeg();
    while (!open.empty()) {
        const auto [cost, from] = open.extract(open.begin()).value();
        for (int x = from.x - reach; x <= from.x + reach; ++x) {
            for (int y = from.y - reach; y <= from.y + reach; ++y) {
                const std::optional<double> move = plainMoveCost(board, from, {x, y});
                if (move && cost + *move < costs[board.indexOf({x, y})]) {
                    costs[board.indexOf({x, y})] = cost + *move;
                    open.emplace(cost + *move, Square{x, y});
                }
            }
        }
    }
    return costs;
}

double plainRouteCost(const Board& board, const Route& route, Square from, Square to) {
    double cost = !route.empty() && route.front() == from && route.back() == to ? 0 : INFINITY;
    for (std::size_t i = 1; i < route.size(); ++i)
        cost += plainMoveCost(board, route[i - 1], route[i]).value_or(INFINITY);
    return cost;
}

PlainGame::PlainGame(const Scenario& scenario) : pawns_(static_cast<int>(scenario.pawns.size())) {
    for (int from = -1; from < pawns_; ++from) {
        const std::vector<int> all = bfsDistances(scenario.board, from < 0 ? scenario.knight : scenario.pawns[from]);
        distances_.emplace_back();
        for (const Square pawn : scenario.pawns)
            distances_.back().push_back(all[scenario.board.indexOf(pawn)]);
    }
}

int PlainGame::minimax(GameState state) const {
    std::vector<int> values;
    for (int pawn = 0; pawn < pawns_; ++pawn)
        if ((state.captured >> pawn & 1) == 0)
            values.push_back(distance(state.position, pawn) + minimax({pawn, state.captured | 1U << pawn}));
    if (values.empty())
        return 0;
    return std::popcount(state.captured) % 2 == 0 ? std::ranges::max(values) : std::ranges::min(values);
}

int PlainGame::remembered(int position, unsigned captured, std::vector<int>& known) const {
    const std::size_t index = std::size_t{captured} * pawns_ + position;
    if (known[index] >= 0)
        return known[index];
    std::optional<int> best;
    const int sign = std::popcount(captured) % 2 == 0 ? 1 : -1;
    for (int pawn = 0; pawn < pawns_; ++pawn) {
        if ((captured >> pawn & 1) != 0)
            continue;
        const int value = distance(position, pawn) + remembered(pawn, captured | 1U << pawn, known);
        if (!best || sign * value > sign * *best)
            best = value;
    }
    return known[index] = best.value_or(0);
}

std::vector<int> PlainGame::table() const {
    std::vector<int> known(static_cast<std::size_t>(pawns_) << pawns_, -1);
    for (int pawn = 0; pawn < pawns_; ++pawn)
        remembered(pawn, 1U << pawn, known);
    return known;
}

Board boardWithWalls(int width, int height, double density, Random& random) {
    Board board(width, height);
    for (std::uint32_t index = 1; index < board.area(); ++index) // a1 stays free, so that a knight fits.
        board.setWall(board.squareAt(index), random.chance(density));
    return board;
}

} // namespace knightline::test
