#include "core/search/router.h"

#include "core/board/distance.h"
#include "core/search/settings.h"

namespace knightline {

JudgedRouter::JudgedRouter(const Board& board, const SearchSettings& settings)
    : board_(board), isAlwaysCheapest_(guaranteesCheapest(settings, board)), router_(board, settings),
      exactRouter_(board) {}

JudgedRoute JudgedRouter::search(Square from, Square to, const Progress& progress) {
    Found found = router_.search(from, to, progress);
    const std::optional<RouteCost> cost = costOf(board_, found.route);
    return {std::move(found), cost, !cost || isAlwaysCheapest_ ? cost : cheapest(from, to, progress)};
}

std::optional<RouteCost> JudgedRouter::cheapest(Square from, Square to, const Progress& progress) {
    return hasDistanceFormula(board_) ? RouteCost{openBoardDistance(board_, from, to)}
                                      : costOf(board_, exactRouter_.route(from, to, progress));
}

} // namespace knightline
