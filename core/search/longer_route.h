// Does a search really go wrong with these settings?
#pragma once

#include "core/board/route_cost.h"

namespace knightline {

inline constexpr int kLargestCounterexampleSide = 12;

struct LongerRoute {
    Scenario scenario;
    RouteCost cost;
    RouteCost cheapest;
};

/// Tries every pair of squares. Of those whose route is not cheapest, gives the nearest.
std::optional<LongerRoute> longerRouteOn(const Board& board, const SearchSettings& settings,
                                         const Progress& progress = {});

/// The open boards of a piece, up to `largestSide` each way, from the fewest squares to the most.
std::vector<Board> openBoardsUpTo(int largestSide, PathPiece piece);

/// longerRouteOn() for the open board with the fewest squares that has one, up to `largestSide` each way.
std::optional<LongerRoute> findLongerRoute(const SearchSettings& settings, PathPiece piece = {},
                                           const Progress& progress = {}, int largestSide = kLargestCounterexampleSide);

} // namespace knightline
