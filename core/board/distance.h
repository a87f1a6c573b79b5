// True distances and costs.
#pragma once

#include <knightline/search.h>

#include <algorithm>

namespace knightline {

/// A knight's fewest moves across (dx, dy), both at least 0, on an endless open board.
constexpr int endlessDistance(int dx, int dy) {
    if (dx + dy == 1)
        return 3;
    if (dx == 2 && dy == 2)
        return 4;
    // A move gains at most 2 along one axis and 3 along both, and always changes the square's colour.
    const int bound = std::max((std::max(dx, dy) + 1) / 2, (dx + dy + 2) / 3);
    return bound + ((bound + dx + dy) & 1);
}

/// Whether openBoardDistance() holds: a knight, no walls or terrain, and room to turn round.
bool hasDistanceFormula(const Board& board);
/// In constant time. Needs hasDistanceFormula(board).
int openBoardDistance(const Board& board, Square from, Square to);

/// The fewest moves to every square from one source, by breadth-first search.
class DistanceField {
public:
    DistanceField(const Board& board, Square source, const Progress& progress = {});

    /// Empty for a wall and for a square out of reach.
    std::optional<int> at(Square square) const {
        const int moves = moves_[square.y * width_ + square.x];
        return moves < 0 ? std::nullopt : std::optional(moves);
    }

private:
    int width_;
    std::vector<int> moves_;
};

/// The cost of the cheapest route from every square to one target, in plain moves.
class CostField {
public:
    /// The board must outlive it.
    CostField(const Board& board, Square target, const Progress& progress = {});

    /// Empty for a wall and for a square with no route.
    std::optional<Cost> at(Square square) const;

private:
    const Board& board_;
    Square target_;
    // The formula serves where it holds, and a breadth-first search where all moves cost the same.
    std::optional<DistanceField> moves_;
    std::vector<Cost> costs_;
};

} // namespace knightline
