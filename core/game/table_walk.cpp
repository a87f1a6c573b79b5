// The recursion tries pawns in rising order. So it first reaches a state by taking all its other pawns in rising order,
// and its own last. If that one is not the highest, all that the state reads has been written already.
#include "core/game/table_walk.h"

#include <algorithm>

namespace knightline {
namespace {

/// The cells of all masks below `limit`: one for each bit that is set.
std::int64_t cellsBelow(std::int64_t limit) {
    std::int64_t cells = 0;
    for (std::int64_t bit = 1; bit < limit; bit *= 2)
        cells += limit / (2 * bit) * bit + std::max<std::int64_t>(0, limit % (2 * bit) - bit);
    return cells;
}

std::uint32_t reversed(std::uint32_t bits) {
    bits = ((bits >> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
    bits = ((bits >> 2) & 0x33333333) | ((bits & 0x33333333) << 2);
    bits = ((bits >> 4) & 0x0f0f0f0f) | ((bits & 0x0f0f0f0f) << 4);
    return (bits >> 24) | ((bits >> 8) & 0xff00) | ((bits & 0xff00) << 8) | (bits << 24);
}

/// The first number from `low` to `high` that passes a test which, once passed, stays so. `high` must pass.
template <typename Test>
int firstThat(int low, int high, const Test& passes) {
    while (low < high) {
        const int middle = low + (high - low) / 2;
        passes(middle) ? high = middle : low = middle + 1;
    }
    return low;
}

} // namespace

TableWalk::TableWalk(const GameSolution& game, FillOrder order)
    : game_(game), order_(order), pawns_(game.pawnCount()),
      writes_(pawns_ == 0 ? 0 : static_cast<int>(cellsBelow(pawnBit(pawns_) - 1)) + 1),
      bestLine_(continueGame(game, {}, {})) {
    for (int last = pawns_ - 1; last >= kStart; --last) {
        for (int captures = 0; captures <= std::min(last + 1, pawns_ - 1); ++captures) {
            const int lowerPawnsLeft = last + 1 - captures;
            int writes = 1 + (captures + 1 < pawns_ ? lowerPawnsLeft : 0);
            for (int next = last + 1; next < pawns_; ++next)
                writes += writesUnder(next, captures + 1);
            writesUnder_[last + 1][captures] = writes;
        }
    }
}

GameState TableWalk::cellAt(int step) const {
    if (step == 0)
        return {pawns_ - 1, pawnBit(pawns_) - 1};
    if (step >= writes_)
        return stateAfter(std::span(bestLine_).first(std::max(0, step - writes_ - 1)));
    return order_ == FillOrder::BottomUp ? bottomUpCell(step) : recursionCell(step);
}

GameState TableWalk::bottomUpCell(int step) const {
    const auto writtenBefore = [this](int mask) { return writes_ - 1 - cellsBelow(std::int64_t{mask} + 1); };
    const int mask =
        firstThat(1, static_cast<int>(pawnBit(pawns_)) - 2, [&](int tried) { return writtenBefore(tried) < step; });
    auto positions = static_cast<PawnSet>(mask);
    for (std::int64_t skipped = writtenBefore(mask) + 1; skipped < step; ++skipped)
        positions &= positions - 1;
    return {std::countr_zero(positions), static_cast<PawnSet>(mask)};
}

GameState TableWalk::recursionCell(int step) const {
    GameState state;
    for (int pawn = 0; pawn < pawns_; ++pawn) {
        if (state.isCaptured(pawn))
            continue;
        const bool rises = pawn > state.position;
        const int writes =
            rises ? writesUnder(pawn, state.captures() + 1) : static_cast<int>(state.captures() + 1 < pawns_);
        if (step > writes) {
            step -= writes;
            continue;
        }
        state = state.after(pawn);
        if (!rises)
            break;
        pawn = -1;
    }
    return state;
}

int TableWalk::stepOf(GameState cell) const {
    return firstThat(0, writes_, [&](int step) { return lastTurnAt(step) >= turnOf(cell); });
}

std::uint64_t TableWalk::turnOf(GameState cell) const {
    const PawnSet every = pawnBit(pawns_) - 1;
    if (cell.captured == every)
        return 0;
    const auto turn = [&cell](std::uint32_t major, int minor) {
        return (std::uint64_t{major} << 16) + static_cast<std::uint64_t>(minor * 32 + cell.position + 2);
    };
    if (order_ == FillOrder::BottomUp)
        return turn(~cell.captured, 0);
    // Rising orders end as their masks fall, read backwards. Any other state is written as its parent begins, which is
    // before the longest rising order from there ends.
    const auto pawnsUpToHighest = static_cast<int>(std::bit_width(cell.captured));
    if (cell.position + 1 == pawnsUpToHighest)
        return turn(~reversed(cell.captured), kMaxPawns + 1);
    const PawnSet higher = every & ~(pawnBit(pawnsUpToHighest) - 1);
    return turn(~reversed((cell.captured ^ pawnBit(cell.position)) | higher), cell.captures());
}

} // namespace knightline
