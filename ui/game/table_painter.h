// The dp array as a picture: a table of numbers, or where the rows are too low for that, a map.
#pragma once

#include "ui/game/model.h"
#include "ui/game/table_layout.h"
#include "ui/look/theme.h"

#include <QImage>

class QPainter;

namespace knightline::ui {

/// Every cell in view as a colour. It is sampled once, and serves every step until the view moves.
class TableMap {
public:
    TableMap(const TableLayout& layout, const ViewModel& model, const Theme& theme, bool isRough);

    /// To be stretched over rect().
    const QImage& imageAt(std::uint64_t lastTurn);
    const QRectF& rect() const { return rect_; }

private:
    struct Sample {
        std::uint64_t turn;
        QRgb written;
        QRgb waiting;
    };
    QRectF rect_;
    std::vector<Sample> samples_;
    QImage image_;
};

struct TableFrame {
    const ViewModel& model;
    double position;
    const TableLayout& layout;
    const Theme& theme;
    double smallestText;
    std::optional<TableMap>& map; ///< Made if it is needed and missing.
    bool isMoving = false;        ///< The map then serves one frame only, and is made rough.
};

void paintTable(QPainter& painter, const TableFrame& frame);
void paintWholeTable(QPainter& painter, const CanvasSheet& sheet, const ViewModel& model, int step);
/// `strength` is from 0 to 1.
QColor cellColour(Player mover, double strength, const Theme& theme);

} // namespace knightline::ui
