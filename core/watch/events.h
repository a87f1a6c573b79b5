// What the probes are told before a run, and what they write during it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace knightline::watch {

/// A probed program finds this in the environment variable, as `text()`, and writes its events to the file.
inline constexpr const char* kProbingVariable = "KNIGHTLINE_PROBING";
inline constexpr const char* kEventsFile = "knightline-events";

struct Probing {
    int skipped = 0;     ///< So many events are counted, and not written.
    int mostOfASite = 0; ///< After so many, a site is silent.
    int mostInAll = 0;   ///< After so many, the program is ended.
    int flushed = 0;     ///< So many are written at once, and later ones may be lost in a crash.
    std::vector<int> sites{};

    /// These numbers in their order, with spaces between.
    std::string text() const;
};

/// One number of a site's events.
struct Column {
    int site = 0;
    int part = 0;
    int index = 0;
    friend bool operator==(const Column&, const Column&) = default;
};

/// An event is a line such as "12|3 4|5": its site, and the numbers of each part. A last line such as "#80" says how
/// many were counted, and "!" that the program was ended. Any other line is passed over.
class EventLog {
public:
    /// Events are numbered in their order.
    using Time = int;

    EventLog(std::string_view text, int siteCount);

    Time size() const { return static_cast<Time>(firstPart_.size()) - 1; }

    const std::vector<Time>& timesOf(int site) const { return timesOfSite_[site]; }
    int partCount(Time time) const { return static_cast<int>(firstPart_[time + 1] - firstPart_[time]); }
    /// Empty if there is no such part.
    std::span<const double> part(Time time, int part) const;
    std::optional<double> number(Time time, int part, int index) const;
    /// Those that nearly all of the site's events have.
    std::vector<Column> columnsOf(int site) const;

    std::optional<int> counted() const { return counted_; }
    bool wasEnded() const { return wasEnded_; }

private:
    void addEvent(int site, std::string_view parts);

    std::vector<std::uint32_t> firstPart_{0};   ///< Of each event, and after the last.
    std::vector<std::uint32_t> firstNumber_{0}; ///< Of each part, and after the last.
    std::vector<double> numbers_;
    std::vector<std::vector<Time>> timesOfSite_;
    std::optional<int> counted_;
    bool wasEnded_ = false;
};

/// A program that probes cannot follow may print its own events, each as "knightline", one of these, and numbers.
/// Their places here stand for sites.
inline constexpr std::array<std::string_view, 4> kPrintedEvents{"pop", "push", "cell", "distance"};
inline constexpr int kPrintedPop = 0, kPrintedPush = 1, kPrintedCell = 2;

/// What probes would have written for those lines. The value of a cell or a distance is printed last, and comes first.
std::string eventsPrintedIn(std::string_view printed, const Probing& probing);

} // namespace knightline::watch
