// What a careful programmer would write first. They are compiled with the same flags as core.
#pragma once

#include <knightline/board.h>

namespace knightline::bench {

/// One BFS a query, which stops at the target. Its arrays are allocated once.
class PathBaseline {
public:
    explicit PathBaseline(const Board& board);

    /// -1 if there is no way; a target off the board makes it visit every square.
    int search(Square from, Square to);
    int distanceTo(Square square) const { return distances_[square.y * width_ + square.x]; }

private:
    int width_;
    int height_;
    std::vector<int> distances_;
    std::vector<Square> queue_;
};

/// One BFS a piece, and a scalar bottom-up table of int over (mask, last pawn). For boards without walls.
int gameBaseline(const Scenario& scenario);

} // namespace knightline::bench
