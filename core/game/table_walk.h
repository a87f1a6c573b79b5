// Knightline's own filling of the table. Nothing is recorded, so any step of any game is at hand at once.
#pragma once

#include "core/game/table_fill.h"

namespace knightline {

enum class FillOrder {
    BottomUp,  ///< Masks from the largest down, and in each the positions upward
    Recursion, ///< As the memoised recursion returns
};

/// At step 0 the row of the full mask holds its zeros. The start's cell is written last.
class TableWalk final : public TableFill {
public:
    TableWalk(const GameSolution& game, FillOrder order);

    FillOrder order() const { return order_; }
    int writes() const override { return writes_; }
    const CaptureOrder& bestLine() const override { return bestLine_; }
    GameState cellAt(int step) const override;
    int stepOf(GameState cell) const override;
    std::uint64_t turnOf(GameState cell) const override;
    std::uint64_t lastTurnAt(int step) const override {
        return step == 0 ? 0 : turnOf(cellAt(std::min(step, writes_)));
    }
    std::int64_t valueAt(GameState cell, int /*step*/) const override { return game_.value(cell); }
    std::vector<Option> optionsAt(int step) const override { return game_.options(cellAt(step)); }

private:
    GameState bottomUpCell(int step) const;
    GameState recursionCell(int step) const;
    /// How many cells the recursion writes from its first call of a state whose pawns were taken in rising order.
    int writesUnder(int lastPawn, int captures) const { return writesUnder_[lastPawn + 1][captures]; }

    GameSolution game_;
    FillOrder order_;
    int pawns_;
    int writes_;
    CaptureOrder bestLine_;
    std::array<std::array<int, kMaxPawns + 1>, kMaxPawns + 1> writesUnder_{};
};

} // namespace knightline
