// The board as a picture of (model, position, viewport), on any QPainter.
#pragma once

#include "ui/board/label_space.h"
#include "ui/board/viewport.h"
#include "ui/look/brushes.h"
#include "ui/session/view_model.h"

namespace knightline::ui {

struct BoardFrame {
    const ViewModel& model;
    double position;
    const Viewport& viewport;
    const Theme& theme;
    double textScale = 1;
    bool rival = false; ///< The right-hand board of a race.
    std::optional<Square> pointed{};
    std::optional<Square> cursor{};

    double smallestText() const { return std::round(kSmallestText * textScale); }
    /// Pieces stay large enough to see and to grab when squares are tiny.
    double pieceSide() const { return std::max(viewport.cell * 0.92, 24 * textScale); }
    /// From here on, a square has room for an outline and an arrow.
    bool hasTiles() const { return viewport.cell >= 26; }
    bool showsTerrain() const { return model.subject->hasTool(Tool::Terrain) && model.scenario().board.hasTerrain(); }
    PathPiece piece() const { return model.piece(); }
    /// A piece is larger than a tiny square, and is moved in where the edge would cut it off.
    QRectF keptWhole(QRectF piece) const;
    /// Where labels may go: on the squares, and a little over the edges that have no coordinates.
    QRectF labelBounds() const;
    /// Those bounds, less what the marks take.
    LabelSpace labelSpace() const;
};

/// What is left of `bounds` for squares, once the coordinates have their margins.
QRectF squaresArea(const QRectF& bounds, QSize board, double textScale);

/// The coordinates, the subject's squares and pieces, and the marks.
void paintBoard(QPainter& painter, const BoardFrame& frame);

struct RouteStyle {
    QColor colour;
    double weight = 1; ///< Of the line, against the usual.
    bool dashed = false;
    double margin = 0.06;     ///< Of a square, left free at the route's two ends.
    bool passesTiles = false; ///< Then each arrow ends at one, with that margin. Otherwise they meet in a dot.
};
/// The first `hops` moves of a route: as arrows where there is room, else as a line. `space` is told where they lie.
void drawRoute(QPainter& painter, const BoardFrame& frame, const Route& route, double hops, const RouteStyle& style,
               LabelSpace* space = nullptr);
/// The frame's piece. A knight is on a disc where it would be hard to find: on a dark board, or among tiny squares.
/// `ring` is that disc's edge.
void drawKnight(QPainter& painter, const BoardFrame& frame, const QRectF& rect, const QColor& ring, double opacity = 1);
/// Where the knight is after that many moves, in the air between two.
QPointF knightAlong(const Viewport& viewport, const Route& route, double hops);

} // namespace knightline::ui
