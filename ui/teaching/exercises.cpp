#include "ui/teaching/exercises.h"

#include "ui/controls/paragraph.h"
#include "ui/look/look.h"

namespace knightline::ui {

void WorksheetPage::write(const QRectF& rect, const QString& text, double size, bool bold, Qt::Alignment alignment) {
    painter_.setPen(Qt::black);
    drawFittedText(painter_, rect, alignment, text, fontOf(size, bold));
}

double WorksheetPage::table(QPointF corner, const QList<QStringList>& rows, const QList<int>& widths) {
    constexpr double kRowHeight = 26;
    for (int row = 0; row < rows.size(); ++row) {
        QRectF cell(corner + QPointF(0, row * kRowHeight), QSizeF(0, kRowHeight));
        for (int column = 0; column < widths.size(); ++column) {
            cell = {cell.topRight(), QSizeF(widths[column], kRowHeight)};
            painter_.setPen(QPen(Qt::darkGray, 0.7));
            painter_.setBrush(row == 0 ? QBrush(QColor(0xeeeeee)) : QBrush());
            painter_.drawRect(cell);
            write(cell.adjusted(2, 0, -2, 0), rows[row].value(column), 11, row == 0, Qt::AlignCenter);
        }
    }
    return corner.y() + static_cast<double>(rows.size()) * kRowHeight;
}

} // namespace knightline::ui
