#include "core/game/table_record.h"

#include <knightline/error.h>

#include <algorithm>
#include <limits>

namespace knightline {

RecordedFill::RecordedFill(GameSolution game, TableRecord record) : game_(std::move(game)), record_(std::move(record)) {
    for (const SeenDistance& seen : record_.distances)
        distances_[{seen.from, seen.to}] = seen.moves;
    for (int step = static_cast<int>(record_.distances.size()); const SeenCell& seen : record_.cells) {
        const auto [position, captured] = seen.cell;
        if (captured > fullMask() || position < kStart || position >= game_.pawnCount() ||
            (position == kStart) != (captured == 0))
            throw Error(Cause::NoSuchState);
        stepsOfCell_[seen.cell].push_back(++step);
    }
}

std::optional<std::int64_t> RecordedFill::distance(int from, int to) const {
    for (const auto& ends : {std::pair{from, to}, {to, from}})
        if (const auto found = distances_.find(ends); found != distances_.end())
            return found->second;
    return std::nullopt;
}

GameState RecordedFill::cellAt(int step) const {
    return writeAt(step) != nullptr ? writeAt(step)->cell : GameState{game_.pawnCount() - 1, fullMask()};
}

int RecordedFill::stepOf(GameState cell) const {
    const auto found = stepsOfCell_.find(cell);
    return found != stepsOfCell_.end() ? found->second.front() : 0;
}

std::uint64_t RecordedFill::turnOf(GameState cell) const {
    const int step = stepOf(cell);
    return step > 0 ? static_cast<std::uint64_t>(step) : std::numeric_limits<std::uint64_t>::max();
}

std::int64_t RecordedFill::valueAt(GameState cell, int step) const {
    const std::vector<int>& steps = stepsOfCell_.at(cell);
    return writeAt(*(std::upper_bound(steps.begin() + 1, steps.end(), step) - 1))->value;
}

std::vector<Option> RecordedFill::optionsAt(int step) const {
    // So that a stand-in for infinity does not overflow a sum.
    const auto bounded = [](std::int64_t value) {
        return static_cast<int>(std::clamp<std::int64_t>(value, -1'000'000'000, 1'000'000'000));
    };
    const GameState cell = cellAt(step);
    std::vector<Option> options;
    for (int pawn = 0; pawn < game_.pawnCount(); ++pawn) {
        const GameState next = cell.after(pawn);
        const bool isWritten = turnOf(next) < lastTurnAt(step);
        // Few programs store the zeros of finished games.
        if (!cell.isCaptured(pawn) && (isWritten || next.captured == fullMask()))
            options.push_back({pawn,
                               bounded(distance(cell.position, pawn).value_or(game_.distance(cell.position, pawn))),
                               isWritten ? bounded(valueAt(next, step)) : 0});
    }
    return options;
}

} // namespace knightline
