#pragma once

#include <knightline/game.h>

namespace knightline {

/// The fewest moves between every two of the knight's start and the pawns: all that the game needs of the board.
class DistanceMatrix {
public:
    /// Throws Error for a bad position or a pawn out of reach.
    explicit DistanceMatrix(const Scenario& scenario, const Progress& progress = {});

    int pawnCount() const { return pawnCount_; }
    /// Each is kStart or a pawn.
    int operator()(int from, int to) const { return moves_[from + 1][to + 1]; }
    int longest() const { return longest_; }

private:
    int pawnCount_;
    int longest_ = 0;
    std::array<std::array<int, kMaxPawns + 1>, kMaxPawns + 1> moves_{};
};

} // namespace knightline
