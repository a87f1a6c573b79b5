#include "core/board/distance.h"

#include "core/board/rules.h"
#include "core/support/progress.h"

#include <cstdlib>
#include <limits>
#include <queue>

namespace knightline {
namespace {

constexpr Cost kNoRoute = std::numeric_limits<Cost>::max();

/// Dijkstra against the direction of the moves.
std::vector<Cost> costsTo(const Board& board, Square target, const Progress& progress) {
    const Rules rules(board);
    std::vector<Cost> costs(board.area(), kNoRoute);
    using Entry = std::pair<Cost, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    costs[board.indexOf(target)] = 0;
    open.emplace(0, board.indexOf(target));
    for (std::size_t settled = 0; !open.empty();) {
        const Entry first = open.top();
        open.pop();
        if (first.first > costs[first.second])
            continue;
        if (++settled % kReportInterval == 0)
            report(progress, static_cast<double>(settled) / static_cast<double>(board.area()));
        const Square square = board.squareAt(first.second);
        rules.forEachNeighbour(square, [&](Square before, std::uint32_t move) {
            if (const Cost cost = first.first + rules.costOf(move, square); cost < costs[board.indexOf(before)]) {
                costs[board.indexOf(before)] = cost;
                open.emplace(cost, board.indexOf(before));
            }
        });
    }
    return costs;
}

} // namespace

bool hasDistanceFormula(const Board& board) {
    return board.wallCount() == 0 && !board.hasTerrain() && board.piece().isKnight() &&
           std::min(board.width(), board.height()) >= 5;
}

int openBoardDistance(const Board& board, Square from, Square to) {
    const auto isCorner = [&board](Square square) {
        return (square.x == 0 || square.x == board.width() - 1) && (square.y == 0 || square.y == board.height() - 1);
    };
    const int dx = std::abs(from.x - to.x);
    const int dy = std::abs(from.y - to.y);
    // The one place where the edges matter: both two-move routes to a corner's diagonal neighbour leave the board.
    if (dx == 1 && dy == 1 && (isCorner(from) || isCorner(to)))
        return 4;
    return endlessDistance(dx, dy);
}

DistanceField::DistanceField(const Board& board, Square source, const Progress& progress)
    : width_(board.width()), moves_(board.area(), -1) {
    const Rules rules(board);
    std::vector<Square> ring{source};
    std::vector<Square> nextRing;
    moves_[board.indexOf(source)] = 0;
    std::size_t visited = 0;
    for (int moves = 1; !ring.empty(); ++moves) {
        for (const Square square : ring) {
            if (++visited % kReportInterval == 0)
                report(progress, static_cast<double>(visited) / static_cast<double>(board.area()));
            rules.forEachNeighbour(square, [&](Square next, std::uint32_t) {
                if (moves_[board.indexOf(next)] < 0) {
                    moves_[board.indexOf(next)] = moves;
                    nextRing.push_back(next);
                }
            });
        }
        ring.swap(nextRing);
        nextRing.clear();
    }
}

CostField::CostField(const Board& board, Square target, const Progress& progress) : board_(board), target_(target) {
    if (!hasUniformCosts(board))
        costs_ = costsTo(board, target, progress);
    else if (!hasDistanceFormula(board))
        moves_.emplace(board, target, progress);
}

std::optional<Cost> CostField::at(Square square) const {
    if (!costs_.empty()) {
        const Cost cost = costs_[board_.indexOf(square)];
        return cost == kNoRoute ? std::nullopt : std::optional(cost);
    }
    const std::optional<int> moves = moves_ ? moves_->at(square) : openBoardDistance(board_, square, target_);
    return moves ? std::optional(*moves * kCostUnit) : std::nullopt;
}

} // namespace knightline
