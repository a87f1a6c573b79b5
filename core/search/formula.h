#pragma once

#include "core/search/named_heuristics.h"

#include <array>
#include <memory>
#include <string>
#include <vector>

namespace mu {
class Parser;
}

namespace knightline {

inline constexpr int kMaxFormulaLength = 500;

/// Whether folded text has x1 to y2, **, //, %, pow, math. or a sign such as ², none of which a version 1 file can
/// hold.
bool usesCodeSyntax(std::string_view formula);

/// A user's formula over dx, dy, the two squares' coordinates and the named heuristics, evaluated by muParser.
class Formula {
public:
    /// Takes folded text (see foldText). Throws Error with the place of a fault.
    explicit Formula(std::string text);
    ~Formula();
    Formula(const Formula&) = delete; // The parser points at the members below.
    Formula& operator=(const Formula&) = delete;

    double valueAt(Square square, Square target, PathPiece piece);
    bool usesCoordinates() const { return usesCoordinates_; }

private:
    std::unique_ptr<mu::Parser> parser_;
    bool usesCoordinates_;
    std::array<double, 4> coordinates_{};
    double dx_ = 0;
    double dy_ = 0;
    std::array<double, kHeuristicNames.size()> namedValues_{};
    std::vector<std::size_t> namesInUse_;
};

} // namespace knightline
