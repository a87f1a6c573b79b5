#include <knightline/board.h>

#include "core/board/placement.h"

#include <algorithm>
#include <bit>

namespace knightline {

PathPiece PathPiece::leaper(int a, int b) {
    if (std::min(a, b) < 0 || std::max(a, b) < 1 || std::max(a, b) > kMaxLeap)
        throw Error(Cause::NotAPiece, {"leaper:" + std::to_string(a) + ',' + std::to_string(b), kMaxLeap});
    return {Kind::Leaper, std::min(a, b), std::max(a, b)};
}

Board::Board(int width, int height) : width_(width), height_(height) {
    if (width < 1 || height < 1 || width > kMaxBoardSide || height > kMaxBoardSide)
        throw Error(Cause::BoardSize, {width, height, kMaxBoardSide});
}

std::vector<Square> Board::walls() const {
    std::vector<Square> squares;
    squares.reserve(wallCount_);
    for (std::uint32_t word = 0; word < wallBits_.size(); ++word)
        for (std::uint64_t bits = wallBits_[word]; bits != 0; bits &= bits - 1)
            squares.push_back(squareAt(word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits))));
    return squares;
}

void Board::setWall(Square square, bool wall) {
    if (!contains(square))
        refuse(*this, Cause::WallOffBoard, {square, width_, height_});
    if (isWall(square) == wall)
        return;
    wallBits_.resize((area() + 63) / 64);
    const std::uint32_t index = indexOf(square);
    wallBits_[index / 64] ^= std::uint64_t{1} << (index % 64);
    wallCount_ = wall ? wallCount_ + 1 : wallCount_ - 1;
    if (wallCount_ == 0)
        wallBits_.clear();
}

void Board::setTerrain(Square square, int cost) {
    if (!contains(square))
        refuse(*this, Cause::TerrainOffBoard, {square, width_, height_});
    if (cost < 1 || cost > kMaxTerrain)
        throw Error(Cause::TerrainCost, {std::to_string(cost)});
    const int before = terrainAt(square);
    if (before == cost)
        return;
    terrain_.resize((area() + 1) / 2);
    const std::uint32_t index = indexOf(square);
    terrain_[index / 2] ^= static_cast<std::uint8_t>(((before - 1) ^ (cost - 1)) << (index % 2 * 4));
    roughCount_ = roughCount_ + static_cast<std::size_t>(before == 1) - static_cast<std::size_t>(cost == 1);
    if (roughCount_ == 0)
        clearTerrain();
}

void Board::clearTerrain() {
    roughCount_ = 0;
    terrain_ = std::vector<std::uint8_t>();
}

void validate(const Scenario& scenario) {
    requirePlacement(scenario.board, scenario.knight, scenario.target, scenario.pawns);
}

namespace {
constexpr int kLetters = 26;
}

Notation notationFor(const Board& board, Notation preferred) {
    return preferred == Notation::Chess && board.width() > kLetters ? Notation::FromZero : preferred;
}

std::string squareName(Square square, Notation notation) {
    if (notation == Notation::Chess && square.x >= 0 && square.x < kLetters && square.y >= 0)
        return static_cast<char>('a' + square.x) + std::to_string(std::int64_t{square.y} + 1);
    const std::int64_t origin = notation == Notation::FromOne ? 1 : 0;
    return std::string("(") + std::to_string(square.x + origin) + ", " + std::to_string(square.y + origin) + ")";
}

} // namespace knightline
