// Estimates of the distance to the target.
#pragma once

#include <knightline/search.h>

#include "core/board/distance.h"
#include "core/support/names.h"

#include <cmath>
#include <cstdlib>

namespace knightline {

enum class NamedHeuristic { Zero, Manhattan, Chebyshev, Euclidean, Knight };
inline constexpr Names<NamedHeuristic, 5> kHeuristicNames{{{NamedHeuristic::Zero, "zero"},
                                                           {NamedHeuristic::Manhattan, "manhattan"},
                                                           {NamedHeuristic::Chebyshev, "chebyshev"},
                                                           {NamedHeuristic::Euclidean, "euclidean"},
                                                           {NamedHeuristic::Knight, "knight"}}};

/// Each is scaled so that one knight move changes it by at most 1, which makes it consistent.
inline double estimate(NamedHeuristic heuristic, int dx, int dy) {
    switch (heuristic) {
    case NamedHeuristic::Zero: return 0;
    case NamedHeuristic::Manhattan: return (dx + dy) / 3.0;
    case NamedHeuristic::Chebyshev: return std::max(dx, dy) / 2.0;
    case NamedHeuristic::Euclidean: return std::sqrt((dx * dx + dy * dy) / 5.0);
    case NamedHeuristic::Knight: return endlessDistance(dx, dy);
    }
    return 0;
}

/// As a formula would say it; null for the knight's, which has none.
const char* formulaOf(NamedHeuristic heuristic);

/// The largest estimate and the largest move cost.
inline constexpr double kLargestValue = 1e9;

inline Cost toCost(double value) {
    return std::llround(value * static_cast<double>(kCostUnit));
}

class Formula;

/// A named heuristic or a formula. One object serves one thread.
class Heuristic {
public:
    /// Throws Error with the place of a fault in the formula. `notation` names the squares in later errors.
    explicit Heuristic(std::string_view text, Notation notation = Notation::FromZero);
    ~Heuristic();
    Heuristic(const Heuristic&) = delete;
    Heuristic& operator=(const Heuristic&) = delete;

    std::optional<NamedHeuristic> named() const { return named_; }
    /// Otherwise it depends on dx and dy alone.
    bool usesCoordinates() const;

    /// Throws Error if a formula's value is negative, above kLargestValue or not finite.
    Cost operator()(Square square, Square target) const {
        const int dx = std::abs(square.x - target.x);
        const int dy = std::abs(square.y - target.y);
        if (named_ == NamedHeuristic::Knight) // Already whole, and the case that batches of queries use.
            return endlessDistance(dx, dy) * kCostUnit;
        return named_ ? toCost(estimate(*named_, dx, dy)) : evaluate(square, target);
    }

private:
    Cost evaluate(Square square, Square target) const;

    std::optional<NamedHeuristic> named_;
    std::unique_ptr<Formula> formula_;
    Notation notation_;
};

} // namespace knightline
