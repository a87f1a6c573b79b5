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

/// Reports how much of a text has been read, now and then. The Progress must outlive it.
class ReadingProgress {
public:
    ReadingProgress() = default;
    ReadingProgress(const Progress& progress, std::size_t bytes)
        : progress_(&progress), bytes_(bytes), lastLeft_(bytes) {}

    void noteLeft(std::size_t bytesLeft) {
        constexpr std::size_t kBytesPerReport = 1 << 15;
        if (progress_ == nullptr || bytesLeft + kBytesPerReport > lastLeft_)
            return;
        lastLeft_ = bytesLeft;
        report(*progress_, 1 - static_cast<double>(bytesLeft) / static_cast<double>(bytes_));
    }

private:
    const Progress* progress_ = nullptr;
    std::size_t bytes_ = 0;
    std::size_t lastLeft_ = 0;
};

/// Tight loops report once in this many rounds, which is about once a millisecond.
inline constexpr int kReportInterval = 8192;

/// The progress of work that has `all` equal parts.
inline double partOf(std::size_t done, std::size_t all) {
    return all == 0 ? 0 : static_cast<double>(done) / static_cast<double>(all);
}

} // namespace knightline
