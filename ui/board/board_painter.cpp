#include "ui/board/board_painter.h"

#include "ui/board/clip.h"
#include "ui/board/token.h"

#include <cmath>
#include <numbers>

namespace knightline::ui {
namespace {

/// Beyond the top and the right of the squares, in heights of the smallest text.
constexpr double kFreeEdge = 0.3;

/// 1, 2, 5, 10, 20, ...: the first that leaves `room` pixels between labels.
int labelStride(double cell, double room) {
    int stride = 1;
    for (int i = 0; stride * cell < room; ++i)
        stride = i % 3 == 1 ? stride / 2 * 5 : stride * 2;
    return stride;
}

double digitsWidth(int largest, double textScale) {
    return static_cast<double>(QString::number(largest).size()) * kSmallestText * textScale * 0.66;
}

void paintCoordinates(QPainter& painter, const BoardFrame& frame) {
    const Viewport& viewport = frame.viewport;
    const Notation notation = frame.model.notation();
    const int origin = notation == Notation::FromZero ? 0 : 1;
    const double size = frame.smallestText();
    const QRectF edge = viewport.shownRect();
    const QRect shown = viewport.shownSquares();
    LabelBatch labels(painter, fontOf(size), frame.theme.faintText);

    const int across = labelStride(
        viewport.cell, notation == Notation::Chess ? size : digitsWidth(shown.right() + 1, frame.textScale) + size);
    for (int x = shown.left(); x <= shown.right(); ++x) {
        const double at = viewport.centreOf({x, 0}).x();
        const double half = notation == Notation::Chess ? size / 3 : digitsWidth(x + origin, frame.textScale) / 2;
        if ((x + origin) % across == 0 && at >= edge.left() - 1 && at + half <= edge.right() + size * kFreeEdge)
            labels.add({at, edge.bottom() + size * 0.7},
                       notation == Notation::Chess ? QString(QChar('a' + x)) : QString::number(x + origin));
    }
    const int up = labelStride(viewport.cell, size * (shown.height() > 26 ? 2.2 : 1.2));
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        const double at = viewport.centreOf({0, y}).y();
        if ((y + origin) % up == 0 && at - size * 0.4 >= edge.top() - size * kFreeEdge && at <= edge.bottom())
            labels.add({edge.left() - size * 0.3 - digitsWidth(y + origin, frame.textScale) / 2, at},
                       QString::number(y + origin));
    }
}

/// In the corner of its square.
QRectF verdictRect(const BoardFrame& frame, const Mark& mark) {
    const double out = std::max(frame.pieceSide() * 0.52 - frame.smallestText() * 0.65, frame.pieceSide() * 0.3);
    const QRectF rect = pillRect(frame.viewport.centreOf(mark.square) + QPointF(out, -out), "✓", frame.smallestText());
    return LabelSpace(frame.labelBounds()).placeAt(rect).value_or(QRectF());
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
            drawArrow(painter, viewport.centreOf(*mark.from), ring.center(),
                      {colour, width * 1.2, false, frame.hasTiles() ? viewport.cell * 0.27 : 0});
            continue;
        }
        painter.setPen(QPen(colour, width));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(ring);
        if (const QRectF verdict = verdictRect(frame, mark); mark.kind != Mark::Kind::Pointer && !verdict.isEmpty())
            drawPill(painter, verdict.center(), mark.kind == Mark::Kind::Right ? "✓" : "✗",
                     {colour, frame.theme.panel, frame.smallestText()});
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

QRectF BoardFrame::labelBounds() const {
    const double edge = viewport.showsAll() ? smallestText() * kFreeEdge - 1 : 0;
    return viewport.shownRect().adjusted(0, -edge, edge, 0);
}

QRectF BoardFrame::keptWhole(QRectF piece) const {
    const QRectF room = labelBounds();
    if (!room.contains(piece.center()))
        return piece;
    piece.moveTop(std::max(piece.top(), room.top()));
    piece.moveRight(std::min(piece.right(), room.right()));
    if (!viewport.showsAll()) // Otherwise it may stand out over the coordinates.
        piece.moveTo(std::max(piece.left(), room.left()), std::min(piece.top(), room.bottom() - piece.height()));
    return piece;
}

LabelSpace BoardFrame::labelSpace() const {
    LabelSpace space(labelBounds());
    for (const Mark& mark : model.marks)
        if (mark.kind != Mark::Kind::Pointer)
            space.reserve(verdictRect(*this, mark));
    return space;
}

QRectF squaresArea(const QRectF& bounds, QSize board, double textScale) {
    const double size = kSmallestText * textScale;
    return bounds
        .adjusted(digitsWidth(board.height(), textScale) + size * 0.35, size * kFreeEdge, -size * kFreeEdge,
                  -size * 1.35)
        .toRect();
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

void drawRoute(QPainter& painter, const BoardFrame& frame, const Route& route, double hops, const RouteStyle& style,
               LabelSpace* space) {
    const Viewport& viewport = frame.viewport;
    const int whole = std::min(static_cast<int>(std::ceil(hops)), static_cast<int>(route.size()) - 1);
    const double leap = std::max(2, frame.piece().longLeg()) * viewport.cell;
    const QRectF inSight = viewport.area.adjusted(-leap, -leap, leap, leap);
    const double width = std::clamp(viewport.cell * 0.085, 3 * frame.textScale, 7 * frame.textScale) * style.weight;
    const bool asArrows = viewport.cell >= 16;
    const double margin = frame.hasTiles() ? viewport.cell * style.margin : 1;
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
                const QLineF move(from, to);
                const auto inset = [&](bool isEnd) {
                    return (isEnd || style.passesTiles ? margin : width) / std::max(1.0, move.length());
                };
                const QPointF tail = move.pointAt(std::min(0.5, inset(hop == 1)));
                const QPointF tip = move.pointAt(std::max(0.5, 1 - inset(hop == std::ssize(route) - 1)));
                if (style.passesTiles && !style.dashed) // Or it would be lost on the tiles of its own colour.
                    drawArrow(painter, tail, tip + (tip - tail) * (1.5 / std::max(1.0, QLineF(tail, tip).length())),
                              {frame.theme.panel, width + 2.5});
                drawArrow(painter, tail, tip, {style.colour, width, style.dashed});
                if (hop > 1 && !style.passesTiles) {
                    painter.setPen(Qt::NoPen);
                    painter.setBrush(style.colour);
                    painter.drawEllipse(from, width * 1.15, width * 1.15);
                }
            } else if (!style.dashed || viewport.cell >= 6 || ++pieces % 2 == 0) {
                const bool dashes = style.dashed && viewport.cell >= 6;
                QPen pen(style.colour, width, Qt::SolidLine, dashes ? Qt::FlatCap : Qt::SquareCap);
                if (dashes)
                    pen.setDashPattern({2, 0.7});
                painter.setPen(pen);
                painter.drawLine(from, to);
            }
            if (const QLineF line(from, to); space != nullptr && line.length() > 2 * margin)
                space->reserve(QLineF(line.pointAt(margin / line.length()), line.pointAt(1 - margin / line.length())),
                               width);
        }
        from = to;
    }
}

void drawKnight(QPainter& painter, const BoardFrame& frame, const QRectF& rect, const QColor& ring, double opacity) {
    if (!frame.piece().isKnight())
        return drawToken(painter, frame.piece(), rect, opacity);
    const bool isSmall = frame.pieceSide() > frame.viewport.cell;
    if (opacity < 1 || (!isSmall && frame.theme.name != ThemeName::Dark))
        return drawPiece(painter, "knight", rect, opacity);
    const QRectF disc = squareAround(rect.center(), rect.width() * (isSmall ? 1.25 : 1));
    stamp(painter, disc, "disc" + ring.name(), [&](QPainter& target, const QRectF& bounds) {
        const double rim = std::max(2.0, bounds.width() * 0.05);
        target.setPen(QPen(ring, rim));
        target.setBrush(Qt::white);
        target.drawEllipse(bounds.adjusted(rim, rim, -rim, -rim));
    });
    drawPiece(painter, "knight", squareAround(rect.center(), disc.width() * 0.72));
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
