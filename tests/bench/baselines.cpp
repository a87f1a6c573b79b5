#include "tests/bench/baselines.h"

#include <algorithm>
#include <bit>
#include <climits>

namespace knightline::bench {

PathBaseline::PathBaseline(const Board& board)
    : width_(board.width()), height_(board.height()), distances_(board.area()), queue_(board.area()) {}

int PathBaseline::search(Square from, Square to) {
    std::ranges::fill(distances_, -1);
    distances_[from.y * width_ + from.x] = 0;
    queue_[0] = from;
    for (std::size_t head = 0, tail = 1; head < tail; ++head) {
        const Square square = queue_[head];
        const int distance = distanceTo(square);
        if (square == to)
            return distance;
        for (const Square move : kKnightMoves) {
            const Square next = square + move;
            if (next.x >= 0 && next.x < width_ && next.y >= 0 && next.y < height_ && distanceTo(next) < 0) {
                distances_[next.y * width_ + next.x] = distance + 1;
                queue_[tail++] = next;
            }
        }
    }
    return -1;
}

int gameBaseline(const Scenario& scenario) {
    const int pawns = static_cast<int>(scenario.pawns.size());
    std::array<std::array<int, kMaxPawns>, kMaxPawns + 1> distance{};
    PathBaseline bfs(scenario.board);
    for (int from = 0; from <= pawns; ++from) {
        bfs.search(from < pawns ? scenario.pawns[from] : scenario.knight, {-1, -1});
        for (int to = 0; to < pawns; ++to)
            distance[from][to] = bfs.distanceTo(scenario.pawns[to]);
    }
    std::vector<int> table(static_cast<std::size_t>(pawns) << pawns);
    const auto bestFrom = [&](int last, unsigned mask) {
        const bool alice = std::popcount(mask) % 2 == 0;
        int best = alice ? 0 : INT_MAX;
        for (int pawn = 0; pawn < pawns; ++pawn) {
            if ((mask >> pawn & 1) == 0) {
                const int value = distance[last][pawn] + table[std::size_t{mask | 1U << pawn} * pawns + pawn];
                best = alice ? std::max(best, value) : std::min(best, value);
            }
        }
        return best;
    };
    for (unsigned mask = (1U << pawns) - 2; mask > 0; --mask)
        for (int last = 0; last < pawns; ++last)
            if ((mask >> last & 1) != 0)
                table[std::size_t{mask} * pawns + last] = bestFrom(last, mask);
    return bestFrom(pawns, 0);
}

} // namespace knightline::bench
