// The tests, from tiny to full size. They are the same on every platform.
#pragma once

#include "core/check/cases.h"

namespace knightline::check {

/// What a program is given at one start.
struct TestRun {
    Cases cases;
    int size = 0; ///< At most this many squares apart along an axis, or this many pawns.
};

/// Up to this size a run takes no time, so all of them are made even after a wrong answer, for the diagnosis.
constexpr int quickSizeOf(Mode mode) {
    return mode == Mode::Path ? 30 : 6;
}

const std::vector<TestRun>& testRuns(Mode mode);

/// As one input that a student can run anywhere: a case for each known mistake, and seeded ones of every size.
Cases testsToCopy(Mode mode, std::uint64_t seed);

} // namespace knightline::check
