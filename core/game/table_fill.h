// The filling of the game's table as steps, whoever fills it.
#pragma once

#include "core/game/play.h"

namespace knightline {

/// After any steps for the distances, each step writes one cell. After those, each reads one capture of the best line
/// back.
class TableFill {
public:
    virtual ~TableFill() = default;

    /// The step of the last write.
    virtual int writes() const = 0;
    /// So many steps come before the first write, and work out the distances.
    virtual int distanceSteps() const { return 0; }
    /// Empty if it is not read back.
    virtual const CaptureOrder& bestLine() const = 0;
    int steps() const { return writes() + static_cast<int>(bestLine().size()); }

    /// The cell that the step writes, or reads a capture from. Step 0 has one of the full mask's.
    virtual GameState cellAt(int step) const = 0;
    /// The step that first writes it, or 0 if none does.
    virtual int stepOf(GameState cell) const = 0;
    /// Grows with stepOf(), and is quick enough to ask for every pixel. A cell that is never written comes last.
    virtual std::uint64_t turnOf(GameState cell) const = 0;
    /// Up to which turn the cells are written.
    virtual std::uint64_t lastTurnAt(int step) const = 0;

    /// What a cell that has been written holds at that step.
    virtual std::int64_t valueAt(GameState cell, int step) const = 0;
    /// The captures from the step's cell whose own cells are there to be read, with what those hold.
    virtual std::vector<Option> optionsAt(int step) const = 0;
};

} // namespace knightline
