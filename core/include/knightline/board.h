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
inline constexpr int kMaxTerrain = 9;
inline constexpr int kMaxLeap = 64;

/// Zero-based, x to the right and y upward: a1 is {0, 0}.
struct Square {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(const Square&, const Square&) = default;
    friend constexpr Square operator+(Square a, Square b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Square operator-(Square a, Square b) { return {a.x - b.x, a.y - b.y}; }
};

/// Clockwise. Every search visits a knight's neighbours in this order.
inline constexpr std::array<Square, 8> kKnightMoves{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

/// Holds both of its ends; empty when there is no way.
using Route = std::vector<Square>;

/// The piece that looks for the path; by default a knight.
class PathPiece {
public:
    enum class Kind {
        Leaper,
        Grid4, ///< Steps to a side neighbour
        Grid8, ///< Also diagonally, at a cost of √2, if both squares beside that step are free
    };

    constexpr PathPiece() = default;
    /// It jumps `a` along one axis and `b` along the other. Throws Error unless they are 0 to kMaxLeap, not both 0.
    static PathPiece leaper(int a, int b);
    static constexpr PathPiece grid4() { return {Kind::Grid4, 0, 1}; }
    static constexpr PathPiece grid8() { return {Kind::Grid8, 0, 1}; }

    constexpr Kind kind() const { return kind_; }
    constexpr int shortLeg() const { return shortLeg_; }
    constexpr int longLeg() const { return longLeg_; }
    constexpr bool isKnight() const { return *this == PathPiece(); }

    friend constexpr bool operator==(const PathPiece&, const PathPiece&) = default;

private:
    constexpr PathPiece(Kind kind, int shortLeg, int longLeg) : kind_(kind), shortLeg_(shortLeg), longLeg_(longLeg) {}

    Kind kind_ = Kind::Leaper;
    int shortLeg_ = 1;
    int longLeg_ = 2;
};

/// A rectangle of squares. A piece cannot land on a wall, but a leaper jumps over it.
/// Its terrain and its piece are the path's alone: the game keeps its knight, and counts moves.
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

    /// From 1 to kMaxTerrain: a move costs its plain cost times this for the square that it enters.
    int terrainAt(Square square) const { return roughCount_ != 0 && contains(square) ? terrainOf(indexOf(square)) : 1; }
    bool hasTerrain() const { return roughCount_ != 0; }
    /// Throws Error for a square off the board, or a cost out of range.
    void setTerrain(Square square, int cost);
    void clearTerrain();

    PathPiece piece() const { return piece_; }
    void setPiece(PathPiece piece) { piece_ = piece; }

    friend bool operator==(const Board&, const Board&) = default;

private:
    friend class Rules; // It reads squares by their index.

    int terrainOf(std::uint32_t index) const { return 1 + ((terrain_[index / 2] >> (index % 2 * 4)) & 15); }
    bool wallBit(std::uint32_t index) const { return ((wallBits_[index / 64] >> (index % 64)) & 1U) != 0; }

    int width_ = 8;
    int height_ = 8;
    std::size_t wallCount_ = 0;
    std::vector<std::uint64_t> wallBits_; // Empty without walls, so that an open board of any size is free to copy.
    std::size_t roughCount_ = 0;
    std::vector<std::uint8_t> terrain_; // Cost minus 1, two squares a byte. Empty without terrain.
    PathPiece piece_;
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
