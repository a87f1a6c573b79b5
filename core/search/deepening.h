// IDA*: depth-first searches, each with a larger bound on f. The numbered comments are the lines of the window's
// pseudocode, whose recursion is a loop over `path_` here.
#pragma once

#include "core/search/heuristic.h"
#include "core/search/route_finder.h"
#include "core/support/zeroed_array.h"

namespace knightline {

class DeepeningSearch final : public RouteFinder {
public:
    DeepeningSearch(const Board& board, const SearchSettings& settings, int mostExpansions = kMaxExpansions);

    Found find(Square start, Square target, const Progress& progress) override;

private:
    struct Level {
        Square square;
        Cost g;
        MoveSet untried; ///< The moves that stay within the bound.
    };
    struct Notes {
        Cost weightedH; ///< Kept, as a formula is slow and a square is seen again and again.
        Cost h;
        bool isEstimated;
        bool isOnPath;
    };

    /// Whether it reached the target.
    bool searchRound(Square start, const Progress& progress);
    void descend(Square square, Cost g);
    Outcome visit(const Level& current, std::uint32_t move);
    Notes& notesOn(Square square);

    const Rules rules_;
    const Heuristic heuristic_;
    const double weight_;
    const int mostExpansions_;
    ZeroedArray<Notes> notes_;
    std::vector<std::uint32_t> noted_;
    std::vector<Level> path_;
    Square target_;
    Cost bound_ = 0;
    std::optional<Cost> nextBound_;
    int rounds_ = 0;
    int expanded_ = 0;
};

} // namespace knightline
