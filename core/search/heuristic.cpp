#include "core/search/heuristic.h"

#include "core/search/formula.h"
#include "core/support/text.h"

#include <sstream>

namespace knightline {

Heuristic::Heuristic(std::string_view text, const Board& board) : Heuristic(text, board.piece(), notationFor(board)) {}

Heuristic::Heuristic(std::string_view text, PathPiece piece, Notation notation) : piece_(piece), notation_(notation) {
    const std::string folded = foldText(text);
    const auto* const name = std::ranges::find(kHeuristicNames, trimmed(folded), &Named<NamedHeuristic>::name);
    if (name != kHeuristicNames.end())
        named_ = name->value;
    else
        formula_ = std::make_unique<Formula>(folded);
}

Heuristic::~Heuristic() = default;

bool Heuristic::usesCoordinates() const {
    return formula_ && formula_->usesCoordinates();
}

Cost Heuristic::evaluate(Square square, Square target) const {
    constexpr double kRoundsToZero = -0.5 / kCostUnit;
    const double value = formula_->valueAt(square, target, piece_);
    if (value > kRoundsToZero && value <= kLargestValue)
        return toCost(value);
    std::ostringstream shown;
    shown.imbue(std::locale::classic());
    shown.precision(12);
    shown << value;
    throw Error(Problem{Cause::FormulaValue, {square, std::isnan(value) ? "NaN" : shown.str(), target}, 0, notation_});
}

} // namespace knightline
