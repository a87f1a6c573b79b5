#include "core/search/route_finder.h"

#include "core/search/best_first.h"
#include "core/search/bidirectional.h"
#include "core/search/deepening.h"

namespace knightline {

std::unique_ptr<RouteFinder> finderFor(const Board& board, const SearchSettings& settings) {
    if (settings.algorithm == Algorithm::Bidirectional)
        return std::make_unique<BidirectionalSearch>(board, settings);
    if (settings.algorithm == Algorithm::Ida)
        return std::make_unique<DeepeningSearch>(board, settings);
    return std::make_unique<BestFirstSearch>(board, settings);
}

} // namespace knightline
