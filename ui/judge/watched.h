#pragma once

#include "core/watch/sighting.h"
#include "ui/judge/checked.h"

namespace knightline::ui {

/// What came of one run of a program that was to be watched.
struct Watched {
    /// Of the unchanged program, on this input alone. Its `failing` case is the one that was watched.
    Checked checked;
    QString output{}; ///< What the unchanged program printed.
    QString errors{};
    std::optional<watch::Sighting> sighting{};
    QString whyNotWatched{};

    const check::Case& watchedCase() const { return checked.report.input.back(); }
    bool isRight() const { return checked.report.verdict == check::Verdict::Accepted; }
    const watch::FirstWrong* firstWrong() const {
        return sighting && sighting->firstWrong ? &*sighting->firstWrong : nullptr;
    }
};

} // namespace knightline::ui
