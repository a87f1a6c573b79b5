#include "tests/bench/baselines.h"

#include <algorithm>
#include <bit>
#include <climits>
#include <queue>
#include <tuple>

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

GridBaseline::GridBaseline(const Board& board)
    : width_(board.width()), height_(board.height()), walls_(board.area()), closed_(board.area()), g_(board.area()),
      parents_(board.area()) {
    for (const Square wall : board.walls())
        walls_[board.indexOf(wall)] = 1;
}

Route GridBaseline::search(Square from, Square to) {
    constexpr std::int64_t kStraight = 1'000'000'000;
    constexpr std::int64_t kDiagonal = 1'414'213'563;
    constexpr std::array<Square, 8> kSteps{{{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};
    struct Entry {
        std::int64_t f;
        std::int64_t g;
        int age;
        int index;
        bool operator<(const Entry& other) const { return std::tie(other.f, g, other.age) < std::tie(f, other.g, age); }
    };
    std::ranges::fill(closed_, 0);
    std::ranges::fill(g_, INT64_MAX);
    std::priority_queue<Entry> open;
    int age = 0;
    const auto add = [&](int x, int y, std::int64_t g, int parent) {
        const int dx = std::abs(x - to.x);
        const int dy = std::abs(y - to.y);
        g_[y * width_ + x] = g;
        parents_[y * width_ + x] = parent;
        open.push({g + std::abs(dx - dy) * kStraight + std::min(dx, dy) * kDiagonal, g, age++, y * width_ + x});
    };
    add(from.x, from.y, 0, -1);
    expanded_ = 0;
    while (!open.empty()) {
        const Entry current = open.top();
        open.pop();
        if (closed_[current.index] != 0)
            continue;
        closed_[current.index] = 1;
        ++expanded_;
        const Square at{current.index % width_, current.index / width_};
        if (at == to) {
            Route route;
            for (int index = current.index; index >= 0; index = parents_[index])
                route.push_back({index % width_, index / width_});
            return {route.rbegin(), route.rend()};
        }
        for (const Square step : kSteps) {
            const auto [x, y] = at + step;
            const bool diagonal = step.x != 0 && step.y != 0;
            if (!isFree(x, y) || (diagonal && !(isFree(at.x, y) && isFree(x, at.y))) || closed_[y * width_ + x] != 0)
                continue;
            if (const std::int64_t g = current.g + (diagonal ? kDiagonal : kStraight); g < g_[y * width_ + x])
                add(x, y, g, current.index);
        }
    }
    return {};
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
