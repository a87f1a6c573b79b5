#pragma once

#include "core/board/route_cost.h"
#include "core/trace/trace.h"

namespace knightline {

/// How a search came to return a route that is not cheapest.
struct Detour {
    Route shortest; ///< Or where costs differ, the cheapest. So also below.
    RouteCost cheapest;
    /// The step that expands the route's first square from which no shortest route is left.
    int step = 0;
    /// The least cost in all, in plain moves, for a route that begins as the search's does up to that square.
    Cost bestFromThere = 0;
    /// An open square that could still have led to a shortest route at that step, if there was one.
    std::optional<Square> passedOver;
};

/// Empty if the trace's route is shortest, or there is none.
std::optional<Detour> findDetour(const SearchTrace& trace, const Progress& progress = {});

} // namespace knightline
