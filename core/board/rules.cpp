#include "core/board/rules.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace knightline {

std::vector<Square> movesOf(PathPiece piece) {
    if (piece == PathPiece::grid8())
        return {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};
    const int a = piece.shortLeg();
    const int b = piece.longLeg();
    std::vector<Square> moves;
    for (const Square move :
         std::array<Square, 8>{{{a, b}, {b, a}, {b, -a}, {a, -b}, {-a, -b}, {-b, -a}, {-b, a}, {-a, b}}})
        if (std::ranges::count(moves, move) == 0)
            moves.push_back(move);
    return moves;
}

bool hasUniformCosts(const Board& board) {
    return !board.hasTerrain() && board.piece() != PathPiece::grid8();
}

Board boardForGame(Board board) {
    board.clearTerrain();
    board.setPiece({});
    return board;
}

Rules::Rules(const Board& board, Cost moveCost, Costs costs)
    : board_(&board), reach_(board.piece().longLeg()), diagonals_(board.piece() == PathPiece::grid8() ? 0b10101010 : 0),
      countsTerrain_(costs == Costs::Counted && board.hasTerrain()) {
    const Cost diagonalCost = std::llround(static_cast<double>(moveCost) * toDouble(kDiagonalCost));
    if (countsTerrain_ && diagonalCost > std::numeric_limits<Cost>::max() / kMaxTerrain)
        throw Error(Cause::CostOverflow, {1});
    for (const Square move : movesOf(board.piece())) {
        moves_[count_] = move;
        strides_[count_] = static_cast<std::uint32_t>(move.y * board.width() + move.x);
        plainCosts_[count_] = costs == Costs::Counted && ((diagonals_ >> count_) & 1) != 0 ? diagonalCost : moveCost;
        ++count_;
    }
}

std::uint32_t Rules::numberOf(Square move) const {
    return static_cast<std::uint32_t>(std::ranges::find(moves_, move) - moves_.begin());
}

} // namespace knightline
