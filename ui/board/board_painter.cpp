#include "ui/board/board_painter.h"

#include "ui/board/clip.h"

#include <cmath>
#include <numbers>

namespace knightline::ui {
namespace {

constexpr double kCoordinateSize = 12;

/// 1, 2, 5, 10, 20, ...: the first that leaves `room` pixels between labels.
int labelStride(double cell, double room) {
    int stride = 1;
    for (int i = 0; stride * cell < room; ++i)
        stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
    return stride;
}

double digitsWidth(int largest, double textScale) {
    return static_cast<double>(QString::number(largest).size()) * kCoordinateSize * textScale * 0.66;
}

void paintCoordinates(QPainter& painter, const BoardFrame& frame) {
    const Viewport& viewport = frame.viewport;
    const Notation notation = frame.model.notation();
    const int origin = notation == Notation::FromZero ? 0 : 1;
    const double size = kCoordinateSize * frame.textScale;
    const QRectF edge = viewport.shownRect();
    const QRect shown = viewport.shownSquares();
    LabelBatch labels(painter, fontOf(size), frame.theme.faintText);

    const int across = labelStride(
        viewport.cell, notation == Notation::Chess ? size : digitsWidth(shown.right() + 1, frame.textScale) + size);
    for (int x = shown.left(); x <= shown.right(); ++x) {
        const double at = viewport.centreOf({x, 0}).x();
        if ((x + origin) % across == 0 && at >= edge.left() - 1 && at <= edge.right() + 1)
            labels.add({at, edge.bottom() + size},
                       notation == Notation::Chess ? QString(QChar('a' + x)) : QString::number(x + origin));
    }
    const int up = labelStride(viewport.cell, size * (shown.height() > 26 ? 2.2 : 1.2));
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const double at = viewport.centreOf({0, y}).y();
        if ((y + origin) % up == 0 && at >= edge.top() - 1 && at <= edge.bottom() + 1)
            labels.add({edge.left() - size / 2 - digitsWidth(y + origin, frame.textScale) / 2, at},
                       QString::number(y + origin));
    }
}

void paintMarks(QPainter& painter, const BoardFrame& frame) {
    const Viewport& viewport = frame.viewport;
    const double width = std::clamp(viewport.cell * 0.08, 3.0, 9.0);
    for (const Mark& mark : frame.model.marks) {
        const QColor colour = mark.kind == Mark::Kind::Pointer ? frame.theme.shortest
                              : mark.kind == Mark::Kind::Right ? frame.theme.good
                                                               : frame.theme.bad;
        const QRectF ring = squareAround(viewport.centreOf(mark.square), frame.pieceSide() * 1.04);
        if (mark.from) {
            drawArrow(painter, viewport.centreOf(*mark.from), ring.center(), {colour, width * 1.6});
            continue;
        }
        painter.setPen(QPen(colour, width));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(ring);
        if (mark.kind != Mark::Kind::Pointer)
            drawPill(painter, ring.topRight() + QPointF(-width, width), mark.kind == Mark::Kind::Right ? "✓" : "✗",
                     {colour, frame.theme.panel, 13 * frame.textScale});
    }
    painter.setBrush(Qt::NoBrush);
    for (const auto& [square, style] : {std::pair{frame.pointed, Qt::SolidLine}, {frame.cursor, Qt::DotLine}}) {
        if (!square)
            continue;
        painter.setPen(QPen(frame.theme.text, style == Qt::SolidLine ? 2 : 3, style));
        painter.drawRoundedRect(squareAround(viewport.centreOf(*square), std::max(viewport.cell - 2, 9.0)), 3, 3);
    }
}

} // namespace

QRectF squaresArea(const QRectF& bounds, QSize board, double textScale) {
    const double size = kCoordinateSize * textScale;
    return bounds.adjusted(digitsWidth(board.height(), textScale) + size, size, -size * 1.3, -size * 1.8).toRect();
}

void paintBoard(QPainter& painter, const BoardFrame& frame) {
    const Viewport& viewport = frame.viewport;
    if (viewport.shownRect().isEmpty())
        return;
    painter.save();
    paintCoordinates(painter, frame);
    // Pieces on the edge of a whole board may stand out over it; a zoomed board is cut off at its window.
    std::optional<Clip> clip;
    if (!viewport.showsAll())
        clip.emplace(painter, viewport.area.toRect());
    frame.model.subject->paintSquares(painter, frame);
    paintMarks(painter, frame);
    clip.reset();
    painter.restore();
}

void drawRoute(QPainter& painter, const BoardFrame& frame, const Route& route, double hops, const QColor& colour,
               bool dashed, bool numbered) {
    const Viewport& viewport = frame.viewport;
    const int whole = std::min(static_cast<int>(std::ceil(hops)), static_cast<int>(route.size()) - 1);
    const QRectF inSight =
        viewport.area.adjusted(-2 * viewport.cell, -2 * viewport.cell, 2 * viewport.cell, 2 * viewport.cell);
    const double width = std::clamp(viewport.cell * 0.07, 2.5 * frame.textScale, 8.0);
    // A search's arrows stop short of the numbers in its squares.
    const double margin = frame.hasLabels() ? viewport.cell * (frame.model.isPath() ? 0.44 : 0.06) : 1;
    const bool asArrows = viewport.cell >= 9;
    QPointF from = whole > 0 ? viewport.centreOf(route.front()) : QPointF();
    int pieces = 0;
    for (int hop = 1; hop <= whole; ++hop) {
        QPointF to = viewport.centreOf(route[hop]);
        if (hop > hops)
            to = from + (to - from) * (hops - hop + 1);
        // Hops of a few pixels are joined into longer strokes.
        if (!asArrows && hop < whole && (to - from).manhattanLength() < 9)
            continue;
        if (inSight.contains(from) || inSight.contains(to)) {
            if (asArrows) {
                drawArrow(painter, from, to, {colour, width, dashed, margin});
            } else if (!dashed || ++pieces % 2 == 0) {
                painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::SquareCap));
                painter.drawLine(from, to);
            }
            if (numbered && frame.hasTiles())
                drawPill(painter, (from + to) / 2, QString::number(hop),
                         {colour, frame.theme.panel, std::clamp(viewport.cell * 0.2, 10.0, 20.0)});
        }
        from = to;
    }
}

QPointF knightAlong(const Viewport& viewport, const Route& route, double hops) {
    const auto hop = static_cast<std::size_t>(hops);
    if (hop + 1 >= route.size())
        return viewport.centreOf(route.back());
    const double part = hops - std::floor(hops);
    const QPointF from = viewport.centreOf(route[hop]);
    return from + (viewport.centreOf(route[hop + 1]) - from) * (part * part * (3 - 2 * part)) -
           QPointF(0, std::sin(part * std::numbers::pi) * viewport.cell * 0.35);
}

} // namespace knightline::ui
