#pragma once

#include "ui/board/board_painter.h"

namespace knightline::ui {

struct LegendEntry {
    QString text;
    Drawing drawSample{};
    double sampleWidth = 1; ///< In heights.
};

LegendEntry arrowEntry(const QString& text, const QColor& colour, bool dashed);

/// Explains the model's colours and marks, in as many rows as that takes.
void paintLegend(QPainter& painter, const QRectF& rect, const ViewModel& model, const Theme& theme, double textSize);
double legendHeight(const ViewModel& model, const Theme& theme, double width, double textSize);

} // namespace knightline::ui
