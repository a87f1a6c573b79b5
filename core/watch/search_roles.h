// Where among a program's events its search can be read.
#pragma once

#include "core/watch/roles.h"

namespace knightline::watch {

using Time = EventLog::Time;
using Times = std::vector<Time>;
/// With NaN where there is none.
using Values = std::vector<double>;

/// The sample's map. A program that packs a square into one number with one of these, or with one or two more, is taken
/// to use each map's own width or height.
inline constexpr int kSampleMapWidth = 97;
inline constexpr int kSampleMapHeight = 91;
inline constexpr int kMostOfASearchSite = 1500;

/// A number that belongs to each of some events, though another site may write it.
struct Reading {
    Column column;
    bool comesLater = false; ///< It is the next that the site writes, and not the last that it wrote.
    /// For one of several numbers that are packed into one: it is divided by the first, and taken modulo the second.
    std::int64_t divisor = 1;
    std::int64_t modulus = 0;

    Values at(const EventLog& log, const Times& times) const;
};

/// g or f: a reading, or the sum of two.
struct CostReading {
    std::vector<Reading> terms{};
    int sign = 1; ///< A heap that gives the largest first is often fed -f.

    Values at(const EventLog& log, const Times& times) const;
};

/// A site at each of whose events a square is taken, or opened.
struct SquareRole {
    int site = 0;
    int line = 0;
    Reading x{};
    Reading y{};
    CostReading g{};
    CostReading f{};
};

/// A search from both ends may have two.
struct SearchLoop {
    SquareRole taken;
    std::optional<SquareRole> opened; ///< A program that prints its events need not print these.
};

struct SearchHabits {
    Square base{};                    ///< What the program calls the first column and row.
    bool countsRowsFromTop = false;   ///< As a map is given.
    std::optional<double> moveCost{}; ///< What a move adds to its g, if that is regular.
    bool goesByEstimate = false;      ///< What orders its queue is h, and not g + h.
    bool ignoresCosts = false;        ///< Its queue has been seen to be a stack, or to go by the coordinates.
};

struct SquareAt {
    Time time;
    Square square;
};
using SquareStream = std::vector<SquareAt>;

/// Up to the time `end`, and as the program counts. Events without a square are left out.
SquareStream streamOf(const EventLog& log, const SquareRole& role, Time end);
Times timesOf(const SquareStream& stream);

std::unique_ptr<Roles> makeSearchRoles(std::vector<SearchLoop> loops, const SearchHabits& habits);
/// Fills in g and f of a loop whose squares are known.
void fitCosts(const SampleRun& sample, Time end, Square goal, SearchLoop& loop, SearchHabits& habits);
std::optional<FirstWrong> firstWrongInSearch(const Sighting& seen, const check::Case& one, const Ending& ending,
                                             const SearchHabits& habits, bool seesOpening);

} // namespace knightline::watch
