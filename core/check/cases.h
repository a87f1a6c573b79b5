// A judge's test case, and what makes one smaller than another.
#pragma once

#include <knightline/board.h>

namespace knightline::check {

/// Zero-based.
struct Case {
    Square knight{};
    std::vector<Square> goals{}; ///< The target, or the pawns.
    std::optional<Board> map{};  ///< In place of the judge's open board. It has the piece.

    friend bool operator==(const Case&, const Case&) = default;
};
using Cases = std::vector<Case>;

void append(Cases& all, const Cases& more);

inline constexpr int kCorners = 4;
/// The same picture in another corner of a square board: bit 0 of `corner` mirrors x, and bit 1 y.
Case inCorner(int boardSide, Case one, int corner);

/// Fewer pawns come first, then pieces that huddle closer in a corner, best of all in that of the small numbers.
bool isSmaller(int boardSide, const Case& a, const Case& b);
/// Cases that are like this one but smaller, the smallest first. Some may be ones that no judge would ask.
Cases smallerCases(int boardSide, const Case& one);

} // namespace knightline::check
