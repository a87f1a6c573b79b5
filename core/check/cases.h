// The two online judges' test cases: their right answers, and what makes one smaller than another.
#pragma once

#include "core/board/judges.h"
#include "core/board/setup.h"

namespace knightline::check {

inline constexpr int kMostQueriesInARun = 100;
inline constexpr int kMostJudgePawns = 15;

/// Zero-based, on the judge's open board.
struct Case {
    Square knight{};
    std::vector<Square> goals{}; ///< The target, or the pawns.

    friend bool operator==(const Case&, const Case&) = default;
};
using Cases = std::vector<Case>;

constexpr int sideOf(Mode mode) {
    return mode == Mode::Path ? kKamaCoderSide : kLeetCodeSide;
}
/// As the judge counts.
constexpr Notation notationOf(Mode mode) {
    return mode == Mode::Path ? Notation::FromOne : Notation::FromZero;
}

/// Whether the judge could ask it.
bool isValid(Mode mode, const Case& one);
Scenario scenarioOf(Mode mode, const Case& one);
int rightAnswer(Mode mode, const Case& one);

/// Fewer pawns come first, then pieces that huddle closer in a corner, best of all in that of the small numbers.
bool isSmaller(Mode mode, const Case& a, const Case& b);
/// Valid cases that are like this one but smaller, the smallest first.
Cases smallerCases(Mode mode, const Case& one);

/// The same picture in another corner: bit 0 of `corner` mirrors x, and bit 1 y.
Case inCorner(Mode mode, Case one, int corner);

} // namespace knightline::check
