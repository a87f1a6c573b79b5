// A rough square's cost in its corner: as a digit where there is room, and else as a wedge that grows with it.
#include "ui/path/model.h"
#include "ui/path/painters.h"

namespace knightline::ui {

void drawTerrainMark(QPainter& painter, const QRectF& rect, int cost, const Theme& theme, double textSize) {
    stamp(painter, rect, QString::number(cost) + theme.terrain.name() + QString::number(textSize),
          [&](QPainter& target, const QRectF& bounds) {
              target.setPen(Qt::NoPen);
              target.setBrush(theme.terrain);
              if (textSize == 0)
                  return target.drawPolygon(QPolygonF({bounds.topLeft(), bounds.topRight(), bounds.bottomLeft()}));
              target.drawRoundedRect(bounds, textSize * 0.2, textSize * 0.2);
              target.setPen(theme.panel);
              target.setFont(fontOf(textSize, true));
              target.drawText(bounds, Qt::AlignCenter | Qt::TextDontClip, QString::number(cost));
          });
}

void paintTerrainMarks(QPainter& painter, const SearchFrame& scene, const std::vector<Tile>& tiles,
                       const LabelSpace& space) {
    const BoardFrame& frame = scene.frame;
    if (!frame.showsTerrain())
        return;
    const Board& board = frame.model.scenario().board;
    const double cell = frame.viewport.cell;
    const double text = std::max(frame.smallestText(), std::floor(cell * 0.2));
    for (const Tile& tile : tiles) {
        const int cost = board.terrainAt(tile.node.square);
        if (cost == 1 || board.isWall(tile.node.square))
            continue;
        const QPointF corner = frame.viewport.rectOf(tile.node.square).topLeft() + QPointF(1, 1);
        const QRectF badge(corner, QSizeF(std::ceil(text * 0.88), std::ceil(text * 1.08)));
        const bool isBare = tile.kind == TileKind::None && !searchResults(frame.model).overlay;
        const bool hasRoom = scene.hasSecondLabels() || (isBare && scene.hasLabels());
        // A ray may cross the corner, but a word may not. The knight that has arrived hides no cost.
        if (hasRoom && (space.isFreeOfWords(badge) ||
                        (scene.moment.hops > 0 && tile.node.square == frame.model.scenario().target)))
            drawTerrainMark(painter, badge, cost, frame.theme, text);
        else if (!hasRoom)
            drawTerrainMark(painter, {corner, QSizeF(1, 1) * std::round(cell * (0.17 + 0.035 * cost))}, cost,
                            frame.theme, 0);
    }
}

} // namespace knightline::ui
