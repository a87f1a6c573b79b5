// A table as it was seen from outside. Its cells may come in any order, twice or never, and hold any value.
#pragma once

#include "core/game/table_fill.h"

#include <map>

namespace knightline {

struct SeenDistance {
    int from = kStart;
    int to = 0;
    std::int64_t moves = 0;
    int line = 0; ///< Of the program that did it; 0 if that is not known.
};

struct SeenCell {
    GameState cell{}; ///< Its position need not be in its mask.
    std::int64_t value = 0;
    int line = 0;
};

struct TableRecord {
    std::vector<SeenDistance> distances{};
    std::vector<SeenCell> cells{};
};

/// A record's distances and then its cells, as steps. Where the record has no distance, its sums take the game's.
class RecordedFill final : public TableFill {
public:
    /// Throws Error for a cell that has no place in the game's table.
    RecordedFill(GameSolution game, TableRecord record);

    const TableRecord& record() const { return record_; }
    /// The last that the record has for the two, in either direction if it has none in this one.
    std::optional<std::int64_t> distance(int from, int to) const;

    int writes() const override { return distanceSteps() + static_cast<int>(record_.cells.size()); }
    int distanceSteps() const override { return static_cast<int>(record_.distances.size()); }
    /// Null for a step that does something else.
    const SeenDistance* distanceAt(int step) const {
        return step > 0 && step <= distanceSteps() ? &record_.distances[step - 1] : nullptr;
    }
    const SeenCell* writeAt(int step) const {
        return step > distanceSteps() && step <= writes() ? &record_.cells[step - distanceSteps() - 1] : nullptr;
    }
    const CaptureOrder& bestLine() const override { return noLine_; }
    GameState cellAt(int step) const override;
    int stepOf(GameState cell) const override;
    std::uint64_t turnOf(GameState cell) const override;
    std::uint64_t lastTurnAt(int step) const override { return static_cast<std::uint64_t>(step); }
    std::int64_t valueAt(GameState cell, int step) const override;
    std::vector<Option> optionsAt(int step) const override;

private:
    PawnSet fullMask() const { return pawnBit(game_.pawnCount()) - 1; }

    GameSolution game_;
    TableRecord record_;
    CaptureOrder noLine_;
    std::map<std::pair<int, int>, std::int64_t> distances_;
    std::map<GameState, std::vector<int>> stepsOfCell_;
};

} // namespace knightline
