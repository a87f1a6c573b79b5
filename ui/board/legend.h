#pragma once

#include "ui/board/board_painter.h"

namespace knightline::ui {

/// Explains the scene's colours and marks, centred in `rect`, in one row or, if it is tall enough, several.
void paintLegend(QPainter& painter, const QRectF& rect, const Scene& scene, const Theme& theme, double textScale);

} // namespace knightline::ui
