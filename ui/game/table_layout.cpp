#include "ui/game/table_layout.h"

#include <algorithm>
#include <cmath>

namespace knightline::ui {
namespace {

constexpr double kTextPerRow = 0.74;

} // namespace

TableLayout::TableLayout(int pawns, const QRectF& bounds, double smallestText)
    : pawns_(pawns), labelWidth_(std::max(2, (pawns + 2) / 2)), smallestText_(smallestText) {
    const QRectF area = bounds.adjusted(2, smallestText * 1.7, -2, -2);
    viewport.cell = 0;
    for (int strips = 1; strips <= std::min<int>(pawnBit(pawns), 1 << 12); strips *= 2) {
        const Viewport tried =
            Viewport::fitting({strips * stripWidth() - 1, static_cast<int>(pawnBit(pawns) / strips)}, area);
        // One strip is worth smaller type.
        if (tried.cell > viewport.cell && viewport.cell < legibleRow())
            viewport = tried;
    }
    if (const double largest = smallestText * 3.4; viewport.cell > largest) {
        const QSizeF size = QSizeF(viewport.board) * largest;
        viewport = Viewport::fitting(viewport.board, {area.center() - QPointF(size.width(), size.height()) / 2, size});
    }
}

double TableLayout::legibleRow() const {
    return smallestText_ / kTextPerRow;
}

double TableLayout::textSize() const {
    return viewport.cell < legibleRow() - 0.01 ? 0 : std::max(smallestText_, std::floor(viewport.cell * 0.62));
}

QRectF TableLayout::labelRectOf(PawnSet mask) const {
    const auto strip = static_cast<int>(mask) / rowsPerStrip();
    const auto row = static_cast<int>(mask) % rowsPerStrip();
    return {viewport.origin + QPointF(strip * stripWidth(), row) * viewport.cell,
            QSizeF(labelWidth_, 1) * viewport.cell};
}

QRectF TableLayout::rectOf(GameState cell) const {
    const bool isStart = cell.position == kStart;
    const QPointF left = labelRectOf(cell.captured).topRight();
    const double width = kColumnWidth * viewport.cell;
    return {left + QPointF(isStart ? 0 : width * (pawns_ - 1 - cell.position), 0),
            QSizeF(isStart ? width * pawns_ : width, viewport.cell)};
}

std::optional<std::pair<int, int>> TableLayout::columnAt(double x) const {
    const auto unit = static_cast<int>(std::floor((x - viewport.origin.x()) / viewport.cell));
    const int inStrip = unit % stripWidth() - labelWidth_;
    if (unit < 0 || unit >= viewport.board.width() || inStrip < 0 || inStrip >= kColumnWidth * pawns_)
        return std::nullopt;
    return std::pair(unit / stripWidth(), pawns_ - 1 - inStrip / kColumnWidth);
}

int TableLayout::rowAt(double y) const {
    return std::clamp(static_cast<int>((y - viewport.origin.y()) / viewport.cell), 0, rowsPerStrip() - 1);
}

std::optional<GameState> TableLayout::placeAt(QPointF point) const {
    const auto column = columnAt(point.x());
    if (!column || !viewport.shownRect().contains(point))
        return std::nullopt;
    const auto mask = static_cast<PawnSet>(column->first * rowsPerStrip() + rowAt(point.y()));
    return GameState{mask == 0 ? kStart : column->second, mask};
}

std::vector<PawnSet> TableLayout::shownMasks() const {
    const QRect shown = viewport.shownSquares();
    std::vector<PawnSet> masks;
    for (int strip = shown.left() / stripWidth(); strip <= shown.right() / stripWidth(); ++strip)
        for (int y = shown.bottom(); y >= shown.top(); --y)
            masks.push_back(static_cast<PawnSet>((strip + 1) * rowsPerStrip() - 1 - y));
    return masks;
}

} // namespace knightline::ui
