#include "ui/board/token.h"

#include "core/board/rules.h"
#include "core/io/piece_names.h"

#include <cmath>

namespace knightline::ui {

void drawToken(QPainter& painter, PathPiece piece, const QRectF& rect, double opacity) {
    const double before = painter.opacity();
    painter.setOpacity(before * opacity);
    stamp(painter, rect, QString::fromStdString(pieceName(piece)), [piece](QPainter& target, const QRectF& bounds) {
        const bool leaps = piece.kind() == PathPiece::Kind::Leaper;
        const double side = bounds.width();
        const QPointF centre = bounds.center();
        const double corner = side * (leaps ? 0.5 : 0.16);
        target.setPen(QPen(Qt::white, side * 0.04));
        target.setBrush(QColor(0x232935));
        target.drawRoundedRect(squareAround(centre, side * (leaps ? 0.92 : 0.84)), corner, corner);
        for (const Square move : movesOf(piece)) {
            const bool isDiagonalStep = !leaps && move.x != 0 && move.y != 0;
            const QPointF end = centre + QPointF(move.x, -move.y) / std::hypot(move.x, move.y) * side *
                                             (isDiagonalStep ? 0.43
                                              : leaps        ? 0.31
                                                             : 0.36);
            if (!leaps) {
                drawArrow(target, centre, end, {Qt::white, side * (piece == PathPiece::grid4() ? 0.075 : 0.05)});
                continue;
            }
            target.setPen(QPen(Qt::white, side * 0.022));
            target.drawLine(centre, end);
            target.setBrush(Qt::white);
            target.drawEllipse(end, side * 0.05, side * 0.05);
        }
    });
    painter.setOpacity(before);
}

} // namespace knightline::ui
