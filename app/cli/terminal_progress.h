#pragma once

#include <knightline/error.h>

#include <chrono>

namespace knightline::cli {

/// A percentage on standard error, if that is a terminal and the work is slow. It is wiped at the end.
class TerminalProgress {
public:
    TerminalProgress() = default;
    TerminalProgress(const TerminalProgress&) = delete;
    TerminalProgress& operator=(const TerminalProgress&) = delete;
    ~TerminalProgress() { wipe(); }

    /// Empty unless there is a terminal.
    Progress progress();
    /// For printing something else. It comes back with the next report.
    void wipe();

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    int shownPercent_ = -1;
};

} // namespace knightline::cli
