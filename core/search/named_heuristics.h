// The heuristics that have names.
#pragma once

#include "core/board/distance.h"
#include "core/board/rules.h"
#include "core/support/names.h"

#include <cmath>

namespace knightline {

enum class NamedHeuristic { Zero, Manhattan, Chebyshev, Euclidean, Octile, Knight };
inline constexpr Names<NamedHeuristic, 6> kHeuristicNames{{{NamedHeuristic::Zero, "zero"},
                                                           {NamedHeuristic::Manhattan, "manhattan"},
                                                           {NamedHeuristic::Chebyshev, "chebyshev"},
                                                           {NamedHeuristic::Euclidean, "euclidean"},
                                                           {NamedHeuristic::Octile, "octile"},
                                                           {NamedHeuristic::Knight, "knight"}}};

/// Empty for a formula.
inline std::optional<NamedHeuristic> heuristicNamed(std::string_view text) {
    const auto* const named = std::ranges::find(kHeuristicNames, text, &Named<NamedHeuristic>::name);
    return named != kHeuristicNames.end() ? std::optional(named->value) : std::nullopt;
}

/// The largest estimate, move cost and weight.
inline constexpr double kLargestValue = 1e9;

inline Cost toCost(double value) {
    return std::llround(value * static_cast<double>(kCostUnit));
}

/// Each is scaled so that no move of the piece changes it by more than the move costs, which makes it consistent.
/// `knight` is the best bound known for the piece.
double estimate(NamedHeuristic heuristic, PathPiece piece, int dx, int dy);

/// The same in a search's own units, so that what ties on paper ties with its diagonal steps too.
inline Cost estimateAsCost(NamedHeuristic heuristic, PathPiece piece, int dx, int dy) {
    if (piece.kind() == PathPiece::Kind::Grid8) {
        if (heuristic == NamedHeuristic::Octile || heuristic == NamedHeuristic::Knight ||
            (heuristic == NamedHeuristic::Euclidean && dx == dy))
            return std::abs(dx - dy) * kCostUnit + std::min(dx, dy) * kDiagonalCost;
        if (heuristic == NamedHeuristic::Manhattan)
            return (dx + dy) * kDiagonalCost / 2;
    } else if (heuristic == NamedHeuristic::Knight && piece.isKnight()) { // The case that batches of queries use.
        return endlessDistance(dx, dy) * kCostUnit;
    }
    return toCost(estimate(heuristic, piece, dx, dy));
}

/// As a formula would say it; empty where none does.
std::string formulaOf(NamedHeuristic heuristic, PathPiece piece);

} // namespace knightline
