// What a student's search printed, in whatever words, and whether it was legal.
#pragma once

#include "core/check/steps.h"

#include <string_view>

namespace knightline {

inline constexpr int kMostLoggedSteps = 2'000'000;

/// A line that holds a square, or a header, and yet is no step.
struct PassedLine {
    enum class Kind { Header, Banner, Push, List, FinalRoute };

    int line = 0;
    Kind kind{};
};

struct LogReading {
    check::StepLog steps{};
    std::vector<PassedLine> passed{}; ///< In their order.
    /// About the first line whose numbers could be read in more ways than one.
    std::optional<Problem> doubt{};

    bool hasValues() const;
};

/// Pairs of numbers count from 1 if `notation` does, and else from 0. The position tells a banner from a step, and a
/// square from the numbers around it. Throws Error for what is not text, and past kMostLoggedSteps.
LogReading readStepLog(std::string_view bytes, const Scenario& position, Notation notation,
                       const Progress& progress = {});

struct CheckedLog {
    LogReading reading{};
    check::StepsReport report{};
    // For a log with a fault: a change that would make all of it legal.
    std::optional<Notation> legalWithLabels{};
    std::optional<SearchSettings> legalWithSettings{};
};

/// Reads the log and follows it. Throws Error as those two do, and where a fault may be only a misreading.
CheckedLog checkStepLog(std::string_view bytes, const Scenario& position, const SearchSettings& settings,
                        Notation notation, SearchListener* listener = nullptr, const Progress& progress = {});

} // namespace knightline
