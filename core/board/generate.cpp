#include "core/board/generate.h"

#include "core/board/distance.h"
#include "core/board/rules.h"
#include "core/support/progress.h"
#include "core/support/random.h"

#include <algorithm>

namespace knightline {
namespace {

/// A random square that passes the test, if any does.
template <typename Test>
std::optional<Square> pick(const Board& board, Random& random, const Test& passes) {
    constexpr int kTries = 64;
    for (int i = 0; i < kTries; ++i)
        if (const Square square = random.squareOn(board); passes(square))
            return square;
    const std::size_t first = random.below(board.area());
    for (std::size_t i = 0; i < board.area(); ++i)
        if (const Square square = board.squareAt((first + i) % board.area()); passes(square))
            return square;
    return std::nullopt;
}

void fill(Board& board, Square low, Square high, bool wall = true) {
    for (int y = std::max(low.y, 0); y <= std::min(high.y, board.height() - 1); ++y)
        for (int x = std::max(low.x, 0); x <= std::min(high.x, board.width() - 1); ++x)
            board.setWall({x, y}, wall);
}

bool isBare(const Board& board) {
    return board.wallCount() == 0 && !board.hasTerrain();
}

void copyGround(const Board& source, Square from, Board& board, Square to) {
    board.setWall(to, source.isWall(from));
    board.setTerrain(to, source.terrainAt(from));
}

void dropMisplacedPawns(Scenario& scenario) {
    std::erase_if(scenario.pawns, [&](Square pawn) { return !scenario.board.isFree(pawn) || pawn == scenario.knight; });
}

} // namespace

Scenario randomPosition(const Board& board, int pawnCount, std::uint64_t seed, const Progress& progress) {
    Random random(seed);
    const Rules rules(board);
    const auto canMove = [&](Square square) { return board.isFree(square) && rules.legalMoves(square) != 0; };
    std::optional<Square> knight = pick(board, random, canMove);
    if (!knight)
        knight = pick(board, random, [&](Square square) { return board.isFree(square); });
    if (!knight)
        throw Error(Cause::NoKnight);

    Scenario scenario{board, *knight};
    const auto reachOn = [&](const Board& ruled) {
        return hasDistanceFormula(ruled) ? std::nullopt : std::optional(DistanceField(ruled, *knight, progress));
    };
    std::optional<DistanceField> field = reachOn(board);
    const auto isVacant = [&](Square square) {
        return square != *knight && (!field || field->at(square)) && std::ranges::count(scenario.pawns, square) == 0;
    };
    scenario.target = pick(board, random, isVacant).value_or(*knight);
    if (pawnCount > 0 && !board.piece().isKnight())
        field = reachOn(boardForGame(board));
    while (std::ssize(scenario.pawns) < std::min(pawnCount, kMaxPawns)) {
        const std::optional<Square> pawn = pick(board, random, isVacant);
        if (!pawn)
            break;
        scenario.pawns.push_back(*pawn);
    }
    return scenario;
}

Scenario withRandomWalls(Scenario scenario, double density, std::uint64_t seed, const Progress& progress) {
    Random random(seed);
    Board& board = scenario.board;
    for (int y = 0; y < board.height(); ++y) {
        report(progress, static_cast<double>(y) / board.height());
        for (int x = 0; x < board.width(); ++x)
            board.setWall({x, y}, random.chance(density));
    }
    board.setWall(scenario.knight, false);
    board.setWall(scenario.target.value_or(scenario.knight), false);
    for (const Square pawn : scenario.pawns)
        board.setWall(pawn, false);
    return scenario;
}

Scenario withWallShape(const Scenario& scenario, WallShape shape) {
    const int width = scenario.board.width();
    const int height = scenario.board.height();
    const int middle = height / 2;
    const int thickness = std::max(2, std::min(width, height) / 60); // Stays visible when zoomed out.
    Scenario shaped{scenario.board, {width / 10, middle}, Square{width - 1 - width / 10, middle}, scenario.pawns};
    Board& board = shaped.board;
    fill(board, {0, 0}, {width - 1, height - 1}, false);

    switch (shape) {
    case WallShape::Barrier:
        fill(board, {width / 2 - 1, 0}, {width / 2 + thickness - 2, height - 1 - std::max(3, height / 8)});
        shaped.knight.y = shaped.target->y = height / 5;
        break;
    case WallShape::Cup: {
        const int margin = std::max(3, height / 6);
        const Square low{width * 3 / 10, margin};
        const Square high{width * 7 / 10, height - 1 - margin};
        fill(board, low, high);
        fill(board, {low.x, low.y + thickness}, high - Square{thickness, thickness}, false);
        break;
    }
    case WallShape::Corridors: {
        const int corridor = std::max(3, width / 12);
        bool gapOnTop = true;
        for (int x = corridor; x + thickness + 3 <= width; x += corridor + thickness, gapOnTop = !gapOnTop)
            fill(board, {x, gapOnTop ? 0 : corridor}, {x + thickness - 1, height - 1 - (gapOnTop ? corridor : 0)});
        shaped.knight = {0, 0};
        shaped.target = {width - 1, gapOnTop ? height - 1 : 0};
        break;
    }
    case WallShape::Moat: {
        const Square centre{width * 7 / 10, middle};
        const int inner = std::min(width, height) / 10;
        const int outer = inner + thickness;
        fill(board, centre - Square{outer, outer}, centre + Square{outer, outer});
        fill(board, centre - Square{inner, inner}, centre + Square{inner, inner}, false);
        shaped.target = centre;
        break;
    }
    }
    dropMisplacedPawns(shaped);
    return shaped;
}

Scenario resized(const Scenario& scenario, int width, int height) {
    Scenario result{Board(width, height), {}, {}, scenario.pawns};
    result.board.setPiece(scenario.board.piece());
    if (!isBare(scenario.board))
        for (int y = 0; y < std::min(height, scenario.board.height()); ++y)
            for (int x = 0; x < std::min(width, scenario.board.width()); ++x)
                copyGround(scenario.board, {x, y}, result.board, {x, y});
    const auto place = [&](Square square) {
        const Square inside{std::min(square.x, width - 1), std::min(square.y, height - 1)};
        result.board.setWall(inside, false);
        return inside;
    };
    result.knight = place(scenario.knight);
    if (scenario.target)
        result.target = place(*scenario.target);
    dropMisplacedPawns(result);
    return result;
}

Scenario stretched(const Scenario& scenario, int width, int height) {
    const auto map = [](Square square, const Board& from, const Board& to) {
        return Square{(2 * square.x + 1) * to.width() / (2 * from.width()),
                      (2 * square.y + 1) * to.height() / (2 * from.height())};
    };
    Scenario result{Board(width, height)};
    result.board.setPiece(scenario.board.piece());
    for (std::uint32_t index = 0; !isBare(scenario.board) && index < result.board.area(); ++index) {
        const Square square = result.board.squareAt(index);
        copyGround(scenario.board, map(square, result.board, scenario.board), result.board, square);
    }
    const auto place = [&](Square square) {
        const Square mapped = map(square, scenario.board, result.board);
        result.board.setWall(mapped, false);
        return mapped;
    };
    result.knight = place(scenario.knight);
    if (scenario.target)
        result.target = place(*scenario.target);
    for (const Square pawn : scenario.pawns)
        if (const Square mapped = place(pawn); std::ranges::count(result.pawns, mapped) == 0)
            result.pawns.push_back(mapped);
    dropMisplacedPawns(result);
    return result;
}

} // namespace knightline
