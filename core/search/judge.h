// Is a heuristic admissible and consistent, and does A* really go wrong with it?
#pragma once

#include <knightline/search.h>

namespace knightline {

/// Larger boards are judged for one target.
inline constexpr int kMaxSquaresForAllPairs = 2500;
inline constexpr int kLargestCounterexampleSide = 12;

struct Overestimate {
    Square knight;
    Square target;
    Cost estimate = 0;
    int distance = 0;
};

struct Verdict {
    /// h falls by at most the move cost on any move, and is 0 on the target.
    bool consistent = true;
    /// Ordered pairs (knight, target) where h exceeds move cost × true distance.
    std::int64_t overestimates = 0;
    /// Of those, one with the smallest true distance.
    std::optional<Overestimate> counterexample;

    bool admissible() const { return overestimates == 0; }
};

/// Allows for one unit of rounding.
constexpr bool exceeds(Cost estimate, std::int64_t moves, Cost moveCost) {
    // Divides, since moves × cost could overflow.
    return estimate > 1 && moves <= (estimate - 2) / moveCost;
}

/// Judges the settings' heuristic for one target, or for all. Throws Error for a bad formula or too many pairs.
Verdict judgeHeuristic(const Board& board, const SearchSettings& settings, std::optional<Square> target,
                       const Progress& progress = {});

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
