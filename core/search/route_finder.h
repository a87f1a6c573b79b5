// What all the algorithms have in common.
#pragma once

#include "core/search/events.h"

namespace knightline {

struct Found {
    Route route; ///< Empty if there is none.
    int expanded = 0;
};

/// Answers any number of queries on one board, each at a cost that does not grow with the board.
class RouteFinder {
public:
    virtual ~RouteFinder() = default;

    /// Throws Error for an end that is off the board or on a wall, past a limit, or where a formula has no usable
    /// value.
    virtual Found find(Square start, Square target, const Progress& progress) = 0;
    /// It is told all that happens from now on but the end, and must outlive that. May be null.
    void setListener(SearchListener* listener) { listener_ = listener; }

protected:
    SearchListener* listener() const { return listener_; }
    /// Throws Error where g + h could overflow.
    static Cost extended(Cost g, Cost cost, std::uint32_t moves) {
        constexpr Cost kLargestG = INT64_MAX - kCostUnit * kCostUnit;
        if (g > kLargestG - cost)
            throw Error(Cause::CostOverflow, {moves});
        return g + cost;
    }

private:
    SearchListener* listener_ = nullptr;
};

/// The board must outlive it. Throws Error for a bad setting.
std::unique_ptr<RouteFinder> finderFor(const Board& board, const SearchSettings& settings);

} // namespace knightline
