// Does a search really go wrong with these settings?
#pragma once

#include <knightline/search.h>

namespace knightline {

inline constexpr int kLargestCounterexampleSide = 12;

struct LongerRoute {
    Scenario scenario;
    int moves = 0;
    int shortest = 0;
};

/// Tries every pair of squares. Of those whose route is not shortest, gives the nearest.
std::optional<LongerRoute> longerRouteOn(const Board& board, const SearchSettings& settings,
                                         const Progress& progress = {});

/// The same for the open board with the fewest squares that has one, up to `largestSide` each way.
std::optional<LongerRoute> findLongerRoute(const SearchSettings& settings, const Progress& progress = {},
                                           int largestSide = kLargestCounterexampleSide);

} // namespace knightline
