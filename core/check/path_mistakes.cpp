// Wrong ways to find a knight's distance.
#include "core/board/distance.h"
#include "core/board/judges.h"
#include "core/board/rules.h"
#include "core/check/mistakes.h"

namespace knightline::check {
namespace {

/// A shortest route on a board whose coordinates run from `low` to `high`.
std::optional<Working> routeWithin(int low, int high, const Case& one) {
    const Board board(high - low + 1, high - low + 1);
    const Square origin{low, low};
    const Square target = one.goals.front() - origin;
    Square at = one.knight - origin;
    if (!board.contains(at) || !board.contains(target))
        return std::nullopt;
    Working working;
    for (int left = openBoardDistance(board, at, target); left-- > 0;) {
        at = at + *std::ranges::find_if(kKnightMoves, [&](Square move) {
                 return board.contains(at + move) && openBoardDistance(board, at + move, target) == left;
             });
        working.legs.push_back({at + origin, 1});
    }
    return working;
}

MistakenMethod onBoard(Mistake mistake, int low, int high) {
    return {mistake, [low, high](const Case& one, int, const Progress&) { return routeWithin(low, high, one); }};
}

MistakenMethod countingSquares(bool alsoWithoutAMove) {
    return {Mistake::CountsSquares, [alsoWithoutAMove](const Case& one, int, const Progress&) {
                std::optional<Working> working = routeWithin(0, kKamaCoderSide - 1, one);
                if (alsoWithoutAMove || !working->legs.empty())
                    working->legs.insert(working->legs.begin(), {one.knight, 1});
                return working;
            }};
}

} // namespace

std::vector<MistakenMethod> mistakenPathMethods() {
    constexpr int kLast = kKamaCoderSide - 1;
    std::vector methods{onBoard(Mistake::EdgesIgnored, -4, kLast + 4), onBoard(Mistake::ZeroBased, -1, kLast),
                        onBoard(Mistake::ZeroBased, -1, kLast - 1), countingSquares(true), countingSquares(false)};
    std::ranges::move(mistakenSearches({}), std::back_inserter(methods));
    return methods;
}

} // namespace knightline::check
