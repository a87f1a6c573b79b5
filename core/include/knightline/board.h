// Squares, boards and positions.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace knightline {

inline constexpr int kMaxBoardSide = 4096;
inline constexpr int kMaxPawns = 26;

/// Zero-based, x to the right and y upward: a1 is {0, 0}.
struct Square {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Square&, const Square&) = default;
    friend constexpr Square operator+(Square a, Square b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Square operator-(Square a, Square b) { return {a.x - b.x, a.y - b.y}; }
};

/// Clockwise. Every search visits neighbours in this order.
inline constexpr std::array<Square, 8> kKnightMoves{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Holds both of its ends; empty when there is no way.
using Route = std::vector<Square>;

/// A rectangle of squares. A knight cannot land on a wall, but jumps over it.
class Board {
public:
    Board() = default;
    /// Throws Error unless both sides are from 1 to kMaxBoardSide.
    Board(int width, int height);

    int width() const { return width_; }
    int height() const { return height_; }
    std::size_t area() const { return static_cast<std::size_t>(width_) * static_cast<std::size_t>(height_); }
    bool contains(Square square) const {
        return square.x >= 0 && square.x < width_ && square.y >= 0 && square.y < height_;
    }

    /// Numbers the squares row by row, from 0 to area() - 1.
    std::uint32_t indexOf(Square square) const { return static_cast<std::uint32_t>(square.y * width_ + square.x); }
    Square squareAt(std::uint32_t index) const {
        return {static_cast<int>(index) % width_, static_cast<int>(index) / width_};
    }

    bool isWall(Square square) const { return wallCount_ != 0 && contains(square) && wallBit(indexOf(square)); }
    bool isFree(Square square) const { return contains(square) && !isWall(square); }
    std::size_t wallCount() const { return wallCount_; }
    std::vector<Square> walls() const;
    /// Throws Error if the square is off the board.
    void setWall(Square square, bool wall = true);

    friend bool operator==(const Board&, const Board&) = default;

private:
    bool wallBit(std::uint32_t index) const { return ((wallBits_[index / 64] >> (index % 64)) & 1U) != 0; }

    int width_ = 8;
    int height_ = 8;
    std::size_t wallCount_ = 0;
    std::vector<std::uint64_t> wallBits_; // Empty without walls, so that an open board of any size is free to copy.
};

/// One position for both problems: the path ignores the pawns, and the game ignores the target.
struct Scenario {
    Board board{};
    Square knight{};
    std::optional<Square> target{};
    std::vector<Square> pawns{};

    friend bool operator==(const Scenario&, const Scenario&) = default;
};

/// Throws Error for a piece off the board or on a wall, a pawn on a pawn or on the knight, or too many pawns.
void validate(const Scenario& scenario);

/// How squares are written: c5, (2, 4) or (3, 5).
enum class Notation { Chess, FromZero, FromOne };

/// The preferred notation, unless the board is too wide for letters.
Notation notationFor(const Board& board, Notation preferred = Notation::Chess);
std::string squareName(Square square, Notation notation);

} // namespace knightline
