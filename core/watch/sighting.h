// What was seen of one run of a student's program, in Knightline's terms.
#pragma once

#include "core/game/table_record.h"
#include "core/support/names.h"
#include "core/trace/search_record.h"

namespace knightline::watch {

inline constexpr int kMostSteps = 100'000;

enum class Fault {
    NotAMove,
    OffBoard,
    NeighbourMissed,
    NotLowest,
    WrongG,
    Overestimate,
    StoppedEarly,
    WrongDistance,
    WrongCell,
    WrongResult
};
inline constexpr Names<Fault, 10> kFaultNames{{{Fault::NotAMove, "not-a-move"},
                                               {Fault::OffBoard, "off-board"},
                                               {Fault::NeighbourMissed, "neighbour-missed"},
                                               {Fault::NotLowest, "not-lowest"},
                                               {Fault::WrongG, "wrong-g"},
                                               {Fault::Overestimate, "overestimate"},
                                               {Fault::StoppedEarly, "stopped-early"},
                                               {Fault::WrongDistance, "wrong-distance"},
                                               {Fault::WrongCell, "wrong-cell"},
                                               {Fault::WrongResult, "wrong-result"}}};

/// The first thing in a run that cannot be right.
struct FirstWrong {
    Fault fault;
    std::optional<int> step{}; ///< From 1. A distance and a result have none.
    int line = 0;              ///< Where it showed, which need not be where the bug is; 0 if that is not known.
    /// The square that was wrongly opened, was missed, or should have been taken. For a distance, one of its ends.
    Square square{};
    Square from{}; ///< The square that the step took, or the distance's other end.
    /// The program's value, and the one that it should have had or not have exceeded.
    std::optional<double> own{};
    std::optional<double> right{};
    const char* key = "f"; ///< What the values are, where the wrong square was taken.
    Route route{};         ///< A shortest one, where that shows the right value.
};

/// The lines of the program that were taken for each role; 0 for none.
struct RoleLines {
    int pop = 0;
    int push = 0;
    int distance = 0;
    int cell = 0;
};

struct Sighting {
    SearchRecord search{};
    TableRecord table{};
    RoleLines lines{};
    bool isCutShort = false; ///< The run went on beyond these steps, or was stopped.
    std::optional<FirstWrong> firstWrong{};

    int steps() const { return static_cast<int>(search.size() + table.cells.size()); }
};

} // namespace knightline::watch
