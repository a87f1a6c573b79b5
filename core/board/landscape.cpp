// Seeded terrain. It is worked out in whole numbers, so that a seed gives the same on every platform.
#include "core/board/generate.h"
#include "core/support/progress.h"
#include "core/support/random.h"

#include <algorithm>
#include <cstdlib>

namespace knightline {
namespace {

constexpr int kPeak = 1000;

/// Random heights from 0 to kPeak on a coarse lattice, joined by slopes.
class Relief {
public:
    Relief(const Board& board, int spacing, Random& random)
        : spacing_(spacing), columns_(board.width() / spacing + 2),
          heights_(static_cast<std::size_t>(columns_) * (board.height() / spacing + 2)) {
        std::ranges::generate(heights_, [&random] { return random.between(0, kPeak); });
    }

    int at(Square square) const {
        const auto between = [this](int first, int second, int along) {
            return first + (second - first) * (along % spacing_) / spacing_;
        };
        const int* below = &heights_[square.y / spacing_ * columns_ + square.x / spacing_];
        const int* above = below + columns_;
        return between(between(below[0], below[1], square.x), between(above[0], above[1], square.x), square.y);
    }

private:
    int spacing_;
    int columns_;
    std::vector<int> heights_;
};

/// It crosses the longer way between the ends, and is too wide to be leapt.
int riverCost(const Scenario& scenario, const Relief& bends, Square square) {
    const Board& board = scenario.board;
    const Square target = scenario.target.value_or(Square{board.width() - 1, board.height() - 1} - scenario.knight);
    const bool runsUp = std::abs(target.x - scenario.knight.x) >= std::abs(target.y - scenario.knight.y);
    const auto turned = [runsUp](Square any) { return runsUp ? any : Square{any.y, any.x}; };
    const Square size = turned({board.width(), board.height()});
    const Square both = turned(scenario.knight + target);
    const Square at = turned(square);

    const int width = std::max(board.piece().longLeg(), size.x / 8);
    const int bend = (bends.at(turned({0, at.y})) - kPeak / 2) * size.x / (4 * kPeak);
    const int fromBank = at.x - (both.x + 1 - width) / 2 - bend;
    const int fromEdge = both.y < size.y ? size.y - 1 - at.y : at.y;
    const bool isFord = fromEdge < std::max(1, size.y / 10);
    return fromBank >= 0 && fromBank < width && !isFord ? kMaxTerrain : 1;
}

} // namespace

Scenario withLandscape(Scenario scenario, Landscape landscape, std::uint64_t seed, const Progress& progress) {
    Random random(seed);
    Board& board = scenario.board;
    const int spacing = std::max(3, std::max(board.width(), board.height()) / 6);
    const Relief coarse(board, spacing, random);
    const Relief fine(board, std::max(2, spacing / 3), random);
    for (int y = 0; y < board.height(); ++y) {
        report(progress, static_cast<double>(y) / board.height());
        for (int x = 0; x < board.width(); ++x) {
            const int height = (3 * coarse.at({x, y}) + fine.at({x, y})) / 4;
            board.setTerrain({x, y}, landscape == Landscape::Hills    ? std::clamp((height - 320) / 50, 1, kMaxTerrain)
                                     : landscape == Landscape::Swamps ? (height > 540 ? 5 : 1)
                                                                      : riverCost(scenario, coarse, {x, y}));
        }
    }
    return scenario;
}

} // namespace knightline
