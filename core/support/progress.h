#pragma once

#include <knightline/error.h>

namespace knightline {

/// Passes on the fraction done, and throws Cancelled if the caller has had enough.
inline void report(const Progress& progress, double fraction) {
    if (progress && !progress(fraction))
        throw Cancelled();
}

/// The progress of one stage, which covers [from, to] of the whole. It must not outlive `whole`.
inline Progress stageOf(const Progress& whole, double from, double to) {
    if (!whole)
        return {};
    return [&whole, from, to](double fraction) { return whole(from + (to - from) * fraction); };
}

/// Tight loops report once in this many rounds, which is about once a millisecond.
inline constexpr int kReportInterval = 8192;

} // namespace knightline
