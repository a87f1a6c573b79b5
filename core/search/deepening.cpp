#include "core/search/deepening.h"

#include "core/board/placement.h"
#include "core/search/settings.h"
#include "core/support/progress.h"

#include <utility>

namespace knightline {

DeepeningSearch::DeepeningSearch(const Board& board, const SearchSettings& settings, int mostExpansions)
    : rules_(rulesFor(board, settings)), heuristic_(settings.heuristic, board), weight_(weightOf(settings)),
      mostExpansions_(mostExpansions), notes_(board.area()) {}

Found DeepeningSearch::find(Square start, Square target, const Progress& progress) {
    requirePlacement(rules_.board(), start, target);
    for (const std::uint32_t index : noted_)
        notes_[index] = {};
    noted_.clear();
    path_.clear();
    target_ = target;
    rounds_ = expanded_ = 0;

    // 1. bound = f of the start
    nextBound_ = notesOn(start).weightedH;
    // 2. until search(start) finds the target:
    do {
        if (!nextBound_) // Nothing was cut off, so every path has been tried.
            return {{}, expanded_};
        // 3. bound = lowest f that was cut off
        bound_ = *std::exchange(nextBound_, std::nullopt);
    } while (!searchRound(start, progress));

    Route route(path_.size());
    std::ranges::transform(path_, route.begin(), &Level::square);
    return {std::move(route), expanded_};
}

bool DeepeningSearch::searchRound(Square start, const Progress& progress) {
    ++rounds_;
    if (listener() != nullptr)
        listener()->beganRound(bound_);
    descend(start, 0);
    while (!path_.empty() && path_.back().square != target_) {
        Level& current = path_.back();
        if (current.untried == 0) {
            notesOn(current.square).isOnPath = false;
            path_.pop_back();
            continue;
        }
        // 10. search(n)
        const auto move = static_cast<std::uint32_t>(std::countr_zero(current.untried));
        current.untried &= current.untried - 1;
        const Square next = current.square + rules_.moves()[move];
        descend(next, current.g + rules_.costOf(move, next));
        if (expanded_ % kReportInterval == 0)
            report(progress, static_cast<double>(expanded_) / mostExpansions_);
    }
    return !path_.empty();
}

// 4. search(cur):
void DeepeningSearch::descend(Square square, Cost g) {
    if (expanded_ == mostExpansions_)
        throw Error(Cause::DeepeningGaveUp, {mostExpansions_, rounds_});
    ++expanded_;
    Notes& notes = notesOn(square);
    notes.isOnPath = true;
    if (listener() != nullptr)
        listener()->descended({square, SquareState::Open, static_cast<int>(path_.size()), g, notes.h,
                               g + notes.weightedH, path_.empty() ? std::nullopt : std::optional(path_.back().square)});
    Level& current = path_.emplace_back(Level{square, g, 0});
    // 5. if cur is the target: return route
    if (square == target_)
        return;
    // 6. for each neighbour n of cur:
    const MoveSet legal = rules_.legalMoves(square);
    for (std::uint32_t move = 0; move < rules_.moves().size(); ++move) {
        const Square next = square + rules_.moves()[move];
        // 7. if off the board or wall: skip
        const Outcome outcome = ((legal >> move) & 1) != 0 ? visit(current, move) : rules_.obstacleAt(next);
        current.untried |= static_cast<MoveSet>(outcome == Outcome::New) << move;
        if (listener() != nullptr)
            listener()->visited(next, outcome);
    }
}

Outcome DeepeningSearch::visit(const Level& current, std::uint32_t move) {
    const Square next = current.square + rules_.moves()[move];
    const Notes& notes = notesOn(next);
    // 8. if n is on the path: skip
    if (notes.isOnPath)
        return Outcome::OnPath;
    // 9. if n's g + h > bound: cut off
    const Cost f =
        extended(current.g, rules_.costOf(move, next), static_cast<std::uint32_t>(path_.size())) + notes.weightedH;
    if (f <= bound_)
        return Outcome::New;
    nextBound_ = std::min(f, nextBound_.value_or(f));
    return Outcome::CutOff;
}

DeepeningSearch::Notes& DeepeningSearch::notesOn(Square square) {
    const std::uint32_t index = rules_.board().indexOf(square);
    if (!notes_[index].isEstimated) {
        const Cost h = heuristic_(square, target_);
        notes_[index] = {weighted(h, weight_), h, true, false};
        noted_.push_back(index);
        if (listener() != nullptr)
            listener()->estimated(square, h);
    }
    return notes_[index];
}

} // namespace knightline
