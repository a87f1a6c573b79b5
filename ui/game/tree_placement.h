// Where a tree lies in its area, so that the step is in sight.
#pragma once

#include "ui/game/model.h"
#include "ui/game/tree_geometry.h"

namespace knightline::ui {

/// With the nodes that the user has opened, and the way to the current one.
TreeLayout treeOnShow(const ViewModel& model, int step);

/// To the current node, or to the child that it is weighing.
CaptureOrder wayOf(const ViewModel& model, int step);

std::vector<QRectF> rectsOf(const TreeLayout& layout, const TreeGeometry& geometry, QPointF offset);
/// What is left of `bounds` for nodes.
QRectF treeAreaIn(const QRectF& bounds, double smallestText);
/// The offset nearest to `offset` at which the area shows what the step is about, and no needless gap.
QPointF offsetShowingStep(const TreeLayout& layout, const TreeGeometry& geometry, const ViewModel& model, int step,
                          const QRectF& area, QPointF offset);

} // namespace knightline::ui
