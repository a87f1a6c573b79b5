// A search as it was seen from outside. Its steps may be in any order, and need not be legal.
#pragma once

#include "core/search/events.h"

namespace knightline {

/// A square, which may be off the board, with those of its values that were seen.
struct SeenSquare {
    Square square{};
    std::optional<Cost> g{};
    std::optional<Cost> f{};
    int line = 0; ///< Of the program that did it; 0 if that is not known.

    friend bool operator==(const SeenSquare&, const SeenSquare&) = default;
};

struct RecordedStep {
    SeenSquare taken{};
    std::vector<SeenSquare> opened{};

    friend bool operator==(const RecordedStep&, const RecordedStep&) = default;
};

using SearchRecord = std::vector<RecordedStep>;

/// Those with which a trace orders and labels the record's squares: by f where it has one, and else by g.
SearchSettings settingsFor(const SearchRecord& record);
/// It ends with no route. The record must outlive it.
EventSource eventsOf(const SearchRecord& record, Square start);

} // namespace knightline
