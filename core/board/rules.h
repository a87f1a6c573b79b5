// How a piece moves, and what that costs. Nothing else in a search knows which piece it is.
#pragma once

#include <knightline/search.h>

#include <algorithm>
#include <bit>
#include <span>

namespace knightline {

/// No piece has more moves from one square.
inline constexpr int kMostMoves = 8;
/// √2, rounded up so that no straight line overestimates it.
inline constexpr Cost kDiagonalCost = 1'414'213'563;

/// Some of a piece's moves: bit i stands for Rules::moves()[i].
using MoveSet = std::uint32_t;

/// Clockwise from straight up.
std::vector<Square> movesOf(PathPiece piece);
/// Whether all moves cost the same, so that the shortest route is the cheapest.
bool hasUniformCosts(const Board& board);
/// As the game sees it: the same walls, with a knight and no terrain.
Board boardForGame(Board board);

class Rules {
public:
    enum class Costs { Counted, Ignored };

    /// The board must outlive them. Throws Error if one move could overflow a Cost.
    explicit Rules(const Board& board, Cost moveCost = kCostUnit, Costs costs = Costs::Counted);

    const Board& board() const { return *board_; }
    /// In the order in which a search visits them. Some may lead off the board, or onto a wall.
    std::span<const Square> moves() const { return {moves_.data(), count_}; }
    MoveSet allMoves() const { return (1U << count_) - 1; }
    /// Which of moves() this is.
    std::uint32_t numberOf(Square move) const;
    /// What a move adds to a square's index, modulo 2³²; 0 past the last move.
    std::uint32_t strideOf(std::uint32_t move) const { return strides_[move]; }
    /// Whether every move from there stays on the board.
    bool isInterior(Square square) const {
        return square.x >= reach_ && square.y >= reach_ && square.x + reach_ < board_->width() &&
               square.y + reach_ < board_->height();
    }

    /// Without a branch for each move, as walls cannot be predicted.
    MoveSet legalMoves(Square from) const {
        MoveSet legal = allMoves();
        if (!isInterior(from)) {
            for (std::uint32_t move = 0; move < count_; ++move)
                legal ^= static_cast<MoveSet>(!board_->isFree(from + moves_[move])) << move;
        } else if (board_->wallCount() != 0) {
            for (std::uint32_t move = 0; move < kMostMoves; ++move)
                legal &= ~(static_cast<MoveSet>(board_->wallBit(board_->indexOf(from) + strides_[move])) << move);
        }
        // The moves before and after a diagonal lead to the squares beside it.
        return legal & (~diagonals_ | ((legal << 1) & ((legal >> 1) | (legal << 7))));
    }

    /// Why a move that is not legal cannot end there.
    Outcome obstacleAt(Square square) const {
        return !board_->contains(square) ? Outcome::OffBoard : board_->isWall(square) ? Outcome::Wall : Outcome::Corner;
    }

    /// Of a move, or of its opposite, when it enters this square.
    Cost costOf(std::uint32_t move, Square entered) const {
        return countsTerrain_ ? plainCosts_[move] * board_->terrainOf(board_->indexOf(entered)) : plainCosts_[move];
    }
    /// Terrain aside; 0 past the last move.
    Cost plainCostOf(std::uint32_t move) const { return plainCosts_[move]; }
    Cost dearestMove() const { return std::ranges::max(plainCosts_) * (countsTerrain_ ? kMaxTerrain : 1); }
    Cost costOf(Square from, Square to) const { return costOf(numberOf(to - from), to); }

    /// Calls `visit` with each square that one move reaches, and the move's number. Every move can be taken back.
    template <typename Visit>
    void forEachNeighbour(Square from, const Visit& visit) const {
        for (MoveSet legal = legalMoves(from); legal != 0; legal &= legal - 1) {
            const auto move = static_cast<std::uint32_t>(std::countr_zero(legal));
            visit(from + moves_[move], move);
        }
    }

private:
    const Board* board_;
    std::array<Square, kMostMoves> moves_{};
    std::array<std::uint32_t, kMostMoves> strides_{};
    std::array<Cost, kMostMoves> plainCosts_{};
    std::uint32_t count_ = 0;
    int reach_;
    MoveSet diagonals_; ///< Those that cost √2 and cut no corner.
    bool countsTerrain_;
};

} // namespace knightline
