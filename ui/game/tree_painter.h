#pragma once

#include "ui/game/tree_geometry.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace knightline::ui {

/// A tree at a step: with the solver's values, or as far as the model's evaluation has come.
struct TreeFrame {
    const ViewModel& model;
    int step;
    const TreeLayout& layout;
    const TreeGeometry& geometry;
    const Theme& theme;
    double smallestText;
    QRectF area;               ///< For the nodes. The headings go above it.
    QPointF offset;            ///< Of the tree's corner.
    std::vector<QRectF> rects; ///< Of the nodes, where they are now.
    bool isFolding = false;
    std::optional<int> pointed{}; ///< Its equals light up.
};

void paintTree(QPainter& painter, const TreeFrame& frame);

/// Its last layer, for alpha-beta.
void paintBounds(QPainter& painter, const TreeFrame& frame);
/// For an export.
void paintWholeTree(QPainter& painter, const CanvasSheet& sheet, const ViewModel& model, int step);

} // namespace knightline::ui
