#include "ui/board/viewport.h"

#include <algorithm>
#include <cmath>

namespace knightline::ui {
namespace {

constexpr double kLargestCell = 260;

/// Centres a board that is smaller than the area, and lets a larger one leave no gap.
double confined(double origin, double length, double areaStart, double areaLength) {
    if (length <= areaLength + 1e-6)
        return std::round(areaStart + (areaLength - length) / 2);
    return std::clamp(origin, areaStart + (areaLength - length), areaStart);
}

} // namespace

Viewport Viewport::fitting(QSize board, const QRectF& area) {
    const double cell =
        std::clamp(std::min(area.width() / board.width(), area.height() / board.height()), 1e-3, kLargestCell);
    Viewport viewport{board, area, cell, {}};
    viewport.pan({});
    return viewport;
}

Viewport Viewport::showing(QSize board, const std::optional<QRect>& part, const QRectF& area) {
    Viewport viewport = fitting(board, area);
    if (part) {
        viewport.focusOn(*part);
        viewport.trimToWholeSquares();
    }
    return viewport;
}

void Viewport::zoom(double factor, QPointF anchor) {
    const double zoomed = std::clamp(cell * factor, fitting(board, area).cell, kLargestCell);
    origin = anchor + (origin - anchor) * (zoomed / cell);
    cell = zoomed;
    pan({});
}

void Viewport::pan(QPointF pixels) {
    origin = {confined(origin.x() + pixels.x(), cell * board.width(), area.left(), area.width()),
              confined(origin.y() + pixels.y(), cell * board.height(), area.top(), area.height())};
}

void Viewport::focusOn(const QRect& squares) {
    zoom(fitting(squares.size(), area).cell / cell, {});
    centreOn({squares.center().x(), squares.center().y()});
}

void Viewport::centreOn(Square square) {
    pan(area.center() - centreOf(square));
}

void Viewport::trimToWholeSquares() {
    const QRectF inner = shownRect().adjusted(cell - 1, cell - 1, 1 - cell, 1 - cell);
    if (!showsAll() && cell >= 8 && inner.isValid())
        area = rectOf(squareAt(inner.topLeft())) | rectOf(squareAt(inner.bottomRight()));
}

bool Viewport::showsAll() const {
    return cell <= fitting(board, area).cell;
}

Square Viewport::squareAt(QPointF point) const {
    const auto index = [this](double pixels) {
        return static_cast<int>(std::clamp(std::floor(pixels / cell), -1e6, 1e6));
    };
    return {index(point.x() - origin.x()), board.height() - 1 - index(point.y() - origin.y())};
}

QRectF Viewport::rectOf(Square square) const {
    const auto corner = [this](int column, int row) {
        return QPointF(std::round(origin.x() + column * cell), std::round(origin.y() + row * cell));
    };
    return {corner(square.x, board.height() - 1 - square.y), corner(square.x + 1, board.height() - square.y)};
}

QPointF Viewport::centreOf(Square square) const {
    return origin + QPointF(square.x + 0.5, board.height() - square.y - 0.5) * cell;
}

QRectF Viewport::shownRect() const {
    return QRectF(origin, (QSizeF(board) * cell).expandedTo({1, 1})).intersected(area).toRect();
}

QRect Viewport::shownSquares() const {
    const double hair = std::min(0.6, cell / 4); // A square that only touches the edge is not shown.
    const Square low = squareAt(area.bottomLeft() + QPointF(hair, -hair));
    const Square high = squareAt(area.topRight() + QPointF(-hair, hair));
    return QRect(QPoint(low.x, low.y), QPoint(high.x, high.y)).intersected(QRect({0, 0}, board));
}

std::optional<QRect> squaresAroundPieces(const Scenario& scenario) {
    QRect pieces(scenario.knight.x, scenario.knight.y, 1, 1);
    for (const Square square : scenario.pawns)
        pieces |= QRect(square.x, square.y, 1, 1);
    if (scenario.target)
        pieces |= QRect(scenario.target->x, scenario.target->y, 1, 1);
    const int extent = std::max(pieces.width(), pieces.height());
    const int side = extent + 2 * std::max(3, extent / 3); // With room for the search around them.
    if (scenario.board.wallCount() > 0 || scenario.board.hasTerrain() ||
        3 * side > std::max(scenario.board.width(), scenario.board.height()))
        return std::nullopt;
    return QRect(pieces.center() - QPoint(side / 2, side / 2), QSize(side, side));
}

} // namespace knightline::ui
