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

/// A* on the 8-neighbour grid with the octile distance: std::priority_queue and flat arrays, which are allocated once.
/// Among equal f it takes the larger g, then the older. Its costs are core's integers, so that ties fall alike.
class GridBaseline {
public:
    explicit GridBaseline(const Board& board);

    /// Empty if there is no way.
    Route search(Square from, Square to);
    int expanded() const { return expanded_; }

private:
    bool isFree(int x, int y) const {
        return x >= 0 && x < width_ && y >= 0 && y < height_ && walls_[y * width_ + x] == 0;
    }

    int width_;
    int height_;
    std::vector<std::uint8_t> walls_;
    std::vector<std::uint8_t> closed_;
    std::vector<std::int64_t> g_;
    std::vector<int> parents_;
    int expanded_ = 0;
};

/// One BFS a piece, and a scalar bottom-up table of int over (mask, last pawn). For boards without walls.
int gameBaseline(const Scenario& scenario);

} // namespace knightline::bench
