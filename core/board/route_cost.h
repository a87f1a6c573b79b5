#pragma once

#include "core/board/rules.h"

#include <numbers>

namespace knightline {

/// What a route costs, in plain moves, and exactly: whole + diagonal × √2.
struct RouteCost {
    std::int64_t whole = 0;
    std::int64_t diagonal = 0;

    double value() const { return static_cast<double>(whole) + static_cast<double>(diagonal) * std::numbers::sqrt2; }
    /// As a search adds it up.
    Cost units() const { return whole * kCostUnit + diagonal * kDiagonalCost; }
    /// A whole number as such, any other with 8 decimals.
    std::string text() const;

    friend bool operator==(const RouteCost&, const RouteCost&) = default;
};

/// Empty if there is no route.
std::optional<RouteCost> costOf(const Board& board, const Route& route);

} // namespace knightline
