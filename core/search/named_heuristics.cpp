#include "core/search/named_heuristics.h"

#include <numbers>
#include <numeric>

namespace knightline {
namespace {

double octileLength(int dx, int dy) {
    return std::abs(dx - dy) + std::min(dx, dy) * std::numbers::sqrt2;
}

int leaperBound(int a, int b, int dx, int dy) {
    const int bound = std::max((std::max(dx, dy) + b - 1) / b, (dx + dy + a + b - 1) / (a + b));
    const int unit = std::gcd(a, b);
    if (dx % unit != 0 || dy % unit != 0)
        return bound;
    // Counted in that unit, every move changes either the square's colour, or the parity of its file.
    const int parity = ((a + b) / unit % 2 == 1 ? dx + dy : dx) / unit;
    return bound + ((bound + parity) & 1);
}

} // namespace

double estimate(NamedHeuristic heuristic, PathPiece piece, int dx, int dy) {
    const int a = piece.shortLeg();
    const int b = piece.longLeg();
    const bool isGrid8 = piece == PathPiece::grid8();
    switch (heuristic) {
    case NamedHeuristic::Zero: return 0;
    case NamedHeuristic::Manhattan: return (dx + dy) / (isGrid8 ? std::numbers::sqrt2 : a + b);
    case NamedHeuristic::Chebyshev: return std::max(dx, dy) / static_cast<double>(b);
    case NamedHeuristic::Euclidean: return std::sqrt((dx * dx + dy * dy) / static_cast<double>(a * a + b * b));
    case NamedHeuristic::Octile: return octileLength(dx, dy) / octileLength(a, b);
    case NamedHeuristic::Knight: break;
    }
    return isGrid8 ? octileLength(dx, dy) : piece.isKnight() ? endlessDistance(dx, dy) : leaperBound(a, b, dx, dy);
}

std::string formulaOf(NamedHeuristic heuristic, PathPiece piece) {
    const int a = piece.shortLeg();
    const int b = piece.longLeg();
    const auto over = [](const std::string& sum, int divisor) {
        return divisor == 1 ? sum : '(' + sum + ")/" + std::to_string(divisor);
    };
    const std::string octile = "max(dx,dy)+(sqrt(2)-1)*min(dx,dy)";
    switch (heuristic) {
    case NamedHeuristic::Zero: return "0";
    case NamedHeuristic::Manhattan: return piece == PathPiece::grid8() ? "(dx+dy)/sqrt(2)" : over("dx+dy", a + b);
    case NamedHeuristic::Chebyshev: return b == 1 ? "max(dx,dy)" : "max(dx,dy)/" + std::to_string(b);
    case NamedHeuristic::Euclidean: return "sqrt(" + over("dx^2+dy^2", a * a + b * b) + ')';
    case NamedHeuristic::Octile:
        if (a == 0)
            return over(octile, b);
        return '(' + octile + ")/(" + (a == b ? "" : std::to_string(b - a) + '+') +
               (a == 1 ? "" : std::to_string(a) + '*') + "sqrt(2))";
    case NamedHeuristic::Knight: break;
    }
    return {};
}

} // namespace knightline
