// The filling of the table as steps. Nothing is recorded, so any step of any game is at hand at once.
#pragma once

#include "core/game/play.h"

namespace knightline {

enum class FillOrder {
    BottomUp,  ///< Masks from the largest down, and in each the positions upward
    Recursion, ///< As the memoised recursion returns
};

/// At step 0 the row of the full mask holds its zeros. Each further step writes one cell, the start's last. Then each
/// reads one capture of the best line back.
class TableWalk {
public:
    TableWalk(const GameSolution& game, FillOrder order);

    FillOrder order() const { return order_; }
    int writes() const { return writes_; }
    int steps() const { return writes_ + pawns_; }
    const CaptureOrder& bestLine() const { return bestLine_; }

    /// The cell that the step writes, or reads a capture from. Step 0 has one of the full mask's.
    GameState cellAt(int step) const;
    /// The step that writes it.
    int stepOf(GameState cell) const;
    /// Grows with stepOf(), and is quick enough to ask for every pixel.
    std::uint64_t turnOf(GameState cell) const;
    /// Up to which turn the cells are written.
    std::uint64_t lastTurnAt(int step) const { return step == 0 ? 0 : turnOf(cellAt(std::min(step, writes_))); }

private:
    GameState bottomUpCell(int step) const;
    GameState recursionCell(int step) const;
    /// How many cells the recursion writes from its first call of a state whose pawns were taken in rising order.
    int writesUnder(int lastPawn, int captures) const { return writesUnder_[lastPawn + 1][captures]; }

    FillOrder order_;
    int pawns_;
    int writes_;
    CaptureOrder bestLine_;
    std::array<std::array<int, kMaxPawns + 1>, kMaxPawns + 1> writesUnder_{};
};

} // namespace knightline
