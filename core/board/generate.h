// Positions made to order: random pieces, walls, terrain, and the same position on another board.
#pragma once

#include <knightline/error.h>

namespace knightline {

/// A knight, a target and pawns on free squares, all within the knight's reach. A cramped board gets fewer pawns.
Scenario randomPosition(const Board& board, int pawnCount, std::uint64_t seed, const Progress& progress = {});

/// Replaces the walls: each square without a piece becomes one with the given probability.
Scenario withRandomWalls(Scenario scenario, double density, std::uint64_t seed, const Progress& progress = {});

/// Shapes whose walls are two squares thick, as a knight jumps anything thinner.
enum class WallShape {
    Barrier,   ///< Across the board, with a gap at the top
    Cup,       ///< Opens towards the knight, so that the straight way is a dead end
    Corridors, ///< One long winding way
    Moat,      ///< Closed around the target
};
inline constexpr int kSmallestShapeSide = 12;

/// Replaces the walls, and puts the knight and the target where the shape matters. Pawns that end up in a wall
/// or under the knight go. Needs a board of at least kSmallestShapeSide each way.
Scenario withWallShape(const Scenario& scenario, WallShape shape);

enum class Landscape {
    Hills,  ///< Smooth, with every cost
    Swamps, ///< Dear patches in a plain
    River,  ///< Between the knight and the target, with a ford off the straight way
};

/// Replaces the terrain.
Scenario withLandscape(Scenario scenario, Landscape landscape, std::uint64_t seed, const Progress& progress = {});

/// Keeps what fits; a knight or a target beyond the new edge moves onto it.
Scenario resized(const Scenario& scenario, int width, int height);

/// The same picture on a finer or coarser board. Pawns that land on each other, or on the knight, go.
Scenario stretched(const Scenario& scenario, int width, int height);

} // namespace knightline
