#pragma once

#include "core/board/rules.h"
#include "core/support/zeroed_array.h"

#include <algorithm>

namespace knightline {

/// The squares that a search has reached, each with its g and the way back. Beginning anew costs only as much as the
/// last search reached.
class SearchTree {
public:
    struct Reached {
        Cost g;
        std::uint32_t index : 24;  ///< By Board::indexOf.
        std::uint32_t arrival : 7; ///< Which of the rules' moves led here from the parent.
        std::uint32_t closed : 1;
        std::uint32_t moves;
    };

    explicit SearchTree(const Rules& rules) : rules_(rules), numberOf_(rules.board().area()) {}

    void clear() {
        for (const Reached& square : all())
            numberOf_[square.index] = 0;
        reached_.resize(1);
    }

    /// Null for a square that has not been reached. Valid until the next reach().
    const Reached* find(Square square) const {
        const std::uint32_t number = numberOf_[rules_.board().indexOf(square)];
        return number != 0 ? &reached_[number] : nullptr;
    }

    /// Makes the square open, by this way and no earlier one.
    void reach(Square square, Cost g, std::uint32_t moves, std::uint32_t arrival) {
        const std::uint32_t index = rules_.board().indexOf(square);
        const Reached way{g, index, arrival, 0, moves};
        if (numberOf_[index] != 0) {
            reached_[numberOf_[index]] = way;
        } else {
            numberOf_[index] = static_cast<std::uint32_t>(reached_.size());
            reached_.push_back(way);
        }
    }

    void close(Square square) { reached_[numberOf_[rules_.board().indexOf(square)]].closed = 1; }

    /// All moves but those that surely lead to a square that is known as cheaply. It takes no branch for each, as that
    /// cannot be predicted.
    MoveSet promisingMoves(Square from, Cost g) const {
        if (!rules_.isInterior(from))
            return rules_.allMoves();
        const std::uint32_t index = rules_.board().indexOf(from);
        MoveSet promising = 0;
        for (std::uint32_t move = 0; move < kMostMoves; ++move)
            promising |= static_cast<MoveSet>(reached_[numberOf_[index + rules_.strideOf(move)]].g - g >
                                              rules_.plainCostOf(move))
                         << move;
        return promising;
    }

    /// In the order in which they were first reached.
    std::span<const Reached> all() const { return std::span(reached_).subspan(1); }

    /// Of a square that has been reached.
    std::optional<Square> parentOf(Square square) const {
        const Reached& way = *find(square);
        return way.moves > 0 ? std::optional(square - rules_.moves()[way.arrival]) : std::nullopt;
    }

    Route routeTo(Square square) const {
        Route squares;
        squares.reserve(find(square)->moves + 1);
        for (std::optional<Square> at = square; at; at = parentOf(*at))
            squares.push_back(*at);
        std::ranges::reverse(squares);
        return squares;
    }

private:
    static_assert(kMaxBoardSide * kMaxBoardSide <= 1 << 24);

    Rules rules_;
    ZeroedArray<std::uint32_t> numberOf_;                   ///< A square's place in reached_.
    std::vector<Reached> reached_{{INT64_MAX, 0, 0, 0, 0}}; ///< The first stands for every square that is unseen.
};

} // namespace knightline
