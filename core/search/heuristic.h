// Estimates of the distance to the target.
#pragma once

#include "core/search/named_heuristics.h"

#include <cstdlib>

namespace knightline {

class Formula;

/// A named heuristic or a formula. One object serves one thread.
class Heuristic {
public:
    /// Throws Error with the place of a fault in the formula. The board gives the piece, and names squares in errors.
    Heuristic(std::string_view text, const Board& board);
    /// For a knight.
    explicit Heuristic(std::string_view text) : Heuristic(text, PathPiece(), Notation::FromZero) {}
    ~Heuristic();
    Heuristic(const Heuristic&) = delete;
    Heuristic& operator=(const Heuristic&) = delete;

    std::optional<NamedHeuristic> named() const { return named_; }
    /// Otherwise it depends on dx and dy alone.
    bool usesCoordinates() const;

    /// Throws Error if a formula's value is negative, above kLargestValue or not finite.
    Cost operator()(Square square, Square target) const {
        return named_ ? estimateAsCost(*named_, piece_, std::abs(square.x - target.x), std::abs(square.y - target.y))
                      : evaluate(square, target);
    }

private:
    Heuristic(std::string_view text, PathPiece piece, Notation notation);
    Cost evaluate(Square square, Square target) const;

    std::optional<NamedHeuristic> named_;
    std::unique_ptr<Formula> formula_;
    PathPiece piece_;
    Notation notation_;
};

} // namespace knightline
