// The board as a picture of (scene, position, viewport), on any QPainter.
#pragma once

#include "ui/board/brushes.h"
#include "ui/board/viewport.h"
#include "ui/session/scene.h"

namespace knightline::ui {

struct BoardFrame {
    const Scene& scene;
    double position;
    const Viewport& viewport;
    const Theme& theme;
    double textScale = 1;
    bool rival = false; ///< The right-hand board of a race.
    std::optional<Square> pointed{};
    std::optional<Square> cursor{};

    const PathResult* search() const { return (rival ? scene.rival : scene.path).get(); }
    /// Pieces stay large enough to see and to grab when squares are tiny.
    double pieceSide() const { return std::max(viewport.cell * 0.92, 22 * textScale); }
    /// From here on, a square has room for an outline and an arrow.
    bool hasTiles() const { return viewport.cell >= 26; }
    bool hasLabels() const { return viewport.cell >= 36; }
};

/// What is left of `bounds` for squares, once the coordinates have their margins.
QRectF squaresArea(const QRectF& bounds, QSize board, double textScale);

void paintBoard(QPainter& painter, const BoardFrame& frame);

// The layers of paintBoard(), from the bottom up.
/// `covered` marks the shown squares, row by row, that need no ground.
void paintGround(QPainter& painter, const BoardFrame& frame, const std::vector<bool>& covered = {});
/// In place of the ground, where there is room for tiles.
void paintTiles(QPainter& painter, const BoardFrame& frame);
void paintPathPieces(QPainter& painter, const BoardFrame& frame);
void paintGame(QPainter& painter, const BoardFrame& frame);

/// An open or closed square, with its arrow to the parent if it has one.
void drawTile(QPainter& painter, const QRectF& rect, const Theme& theme, SquareState state,
              std::optional<Square> toParent, bool current = false, bool filled = true);
/// For an even x + y, and for an odd one.
std::array<QRgb, 2> chequerColours(const BoardFrame& frame);
QColor overlayColour(Overlay overlay, int shade, const Theme& theme);

/// Draws the first `hops` moves of a route: as numbered arrows where there is room, else as a line.
void drawRoute(QPainter& painter, const BoardFrame& frame, const Route& route, double hops, const QColor& colour,
               bool dashed, bool numbered);
/// Where the knight is after that many moves, in the air between two.
QPointF knightAlong(const Viewport& viewport, const Route& route, double hops);

} // namespace knightline::ui
