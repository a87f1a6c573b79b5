#include "core/search/longer_route.h"

#include "core/search/heuristic_check.h"
#include "core/search/router.h"
#include "core/search/settings.h"
#include "core/support/progress.h"

#include <cmath>
#include <tuple>

namespace knightline {

std::optional<LongerRoute> longerRouteOn(const Board& board, const SearchSettings& settings, const Progress& progress) {
    std::optional<LongerRoute> nearest;
    JudgedRouter router(board, settings);
    for (std::uint32_t from = 0; from < board.area(); ++from) {
        report(progress, from / static_cast<double>(board.area()));
        const Square knight = board.squareAt(from);
        for (std::uint32_t to = 0; !board.isWall(knight) && to < board.area(); ++to) {
            const Square target = board.squareAt(to);
            const std::optional<RouteCost> cheapest =
                board.isWall(target) ? std::nullopt : router.cheapest(knight, target);
            if (!cheapest || (nearest && cheapest->units() >= nearest->cheapest.units()))
                continue;
            if (const RouteCost cost = *router.search(knight, target).cost; cost != cheapest)
                nearest = LongerRoute{{board, knight, target}, cost, *cheapest};
        }
    }
    return nearest;
}

std::vector<Board> openBoardsUpTo(int largestSide, PathPiece piece) {
    std::vector<Board> boards;
    for (int height = 1; height <= largestSide; ++height)
        for (int width = 1; width <= largestSide; ++width)
            boards.emplace_back(width, height).setPiece(piece);
    std::ranges::sort(boards, {}, [](const Board& board) {
        return std::tuple(board.area(), std::abs(board.width() - board.height()), board.height());
    });
    return boards;
}

std::optional<LongerRoute> findLongerRoute(const SearchSettings& settings, PathPiece piece, const Progress& progress,
                                           int largestSide) {
    const std::vector<Board> boards = openBoardsUpTo(largestSide, piece);
    if (guaranteesCheapest(settings, boards.back()))
        return std::nullopt;
    const auto workOn = [](const Board& board) { return std::pow(static_cast<double>(board.area()), 3); };
    double allWork = 0;
    for (const Board& board : boards)
        allWork += workOn(board);

    double done = 0;
    for (const Board& board : boards) {
        const Progress stage = stageOf(progress, done / allWork, (done + workOn(board)) / allWork);
        done += workOn(board);
        // With a consistent heuristic A* is right, unless it passes up improvements. That is quick to see.
        const bool provablyRight = settings.algorithm == Algorithm::AStar && settings.revisit != Revisit::Never &&
                                   settings.weight <= 1 && checkHeuristic(board, settings, std::nullopt).consistent;
        if (auto found = provablyRight ? std::nullopt : longerRouteOn(board, settings, stage))
            return found;
    }
    return std::nullopt;
}

} // namespace knightline
