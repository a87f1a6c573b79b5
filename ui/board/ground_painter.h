// The squares themselves: the chequer, the terrain and the walls, at a cost that follows the pixels and not the board.
#pragma once

#include "ui/board/board_painter.h"

namespace knightline::ui {

/// The plain chequer. A subject derives from it to colour squares that are too small to draw on.
class Ground {
public:
    explicit Ground(const BoardFrame& frame);
    virtual ~Ground() = default;

    /// The colours of row y, for the given columns, terrain and walls aside.
    virtual void fillRow(QRgb* pixels, int y, const std::vector<int>& columns) const;
    /// Drawn in the colours of open squares, with at least a pixel each at any zoom.
    virtual std::vector<Square> frontier() const { return {}; }

    /// For an even x + y, and for an odd one.
    const std::array<QRgb, 2> chequer;
};

/// The dearer a square, the further its lightness is from the plain board's.
QRgb underTerrain(QRgb colour, QRgb earth, int cost);

/// From 0 to 0.5: the chequer fades out before it would shimmer.
double chequerContrast(const BoardFrame& frame);

/// `covered` marks the shown squares, row by row, that need no ground.
void paintGround(QPainter& painter, const BoardFrame& frame, const Ground& ground,
                 const std::vector<bool>& covered = {});

} // namespace knightline::ui
