#pragma once

#include "ui/look/theme.h"
#include "ui/session/scene.h"
#include "ui/tree/tree_layout.h"

#include <QPainter>

namespace knightline::ui {

// In the tree's own units, which are pixels at 100%.
inline constexpr double kLevelWidth = 168;
inline constexpr double kRowHeight = 24;

QRectF rectOf(const TreeLayout::Node& node);
/// The handle that opens and closes a node.
QRectF handleOf(const TreeLayout::Node& node);
QSizeF sizeOf(const TreeLayout& layout);

/// Paints what lies in `inSight`: with the solver's values, or as far as the scene's evaluation has come at `step`.
void paintTree(QPainter& painter, const TreeLayout& layout, const Scene& scene, int step, const QRectF& inSight,
               const Theme& theme);

} // namespace knightline::ui
