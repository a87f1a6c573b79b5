// Follows a student's expansions for as long as they are legal. Any order among equal f is.
#pragma once

#include "core/search/events.h"
#include "core/support/names.h"

namespace knightline::check {

/// As it was printed.
struct LoggedValue {
    double value = 0;
    int decimals = 0; ///< Below 0 where an exponent has taken the last digits, as in 1.23457e+06.

    friend bool operator==(const LoggedValue&, const LoggedValue&) = default;
};

struct LoggedStep {
    Square square{};
    std::optional<LoggedValue> g{};
    std::optional<LoggedValue> f{};
    int line = 0;

    friend bool operator==(const LoggedStep&, const LoggedStep&) = default;
};
using StepLog = std::vector<LoggedStep>;

enum class Fault { NotOpen, NotLowest, WrongValue, StoppedEarly, WentOn };
inline constexpr Names<Fault, 5> kFaultNames{{{Fault::NotOpen, "not-open"},
                                              {Fault::NotLowest, "not-lowest"},
                                              {Fault::WrongValue, "wrong-value"},
                                              {Fault::StoppedEarly, "stopped-early"},
                                              {Fault::WentOn, "went-on"}}};

struct StepsReport {
    int legalSteps = 0;
    std::vector<std::size_t> staleEntries{}; ///< The places in the log at which a heap gave up an outdated entry.
    std::optional<Fault> fault{};            ///< Of the step after those.
    std::optional<LoggedStep> logged{};      ///< That step, unless the log has ended.
    Node node{};                             ///< What the search knows of its square.
    std::vector<Square> allowed{};           ///< Sorted.
    Cost lowestF = 0;

    /// Whether the legal steps are a whole search.
    bool isComplete() const { return !fault || fault == Fault::WentOn; }
    /// How many of the log's first entries are in order.
    std::size_t legalEntries() const { return legalSteps + staleEntries.size(); }
};

bool agrees(const std::optional<LoggedValue>& logged, Cost truth);

/// Tells the legal steps to the listener, if there is one. Throws Error for an algorithm that has not one open list,
/// and as Search does.
StepsReport followSteps(const Scenario& scenario, const SearchSettings& settings, const StepLog& log,
                        SearchListener* listener = nullptr, const Progress& progress = {});

} // namespace knightline::check
