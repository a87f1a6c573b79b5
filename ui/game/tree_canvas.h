#pragma once

#include "ui/controls/session_panel.h"
#include "ui/game/model.h"
#include "ui/game/options.h"
#include "ui/game/tree_painter.h"

#include <QVariantAnimation>

namespace knightline::ui {

/// The game tree, to open, zoom and pan. Its selected node is the position that the session shows.
class TreeCanvas : public SessionPanel {
public:
    explicit TreeCanvas(Session& session);

    const std::optional<TreeLayout>& tree() const { return tree_; }
    /// In the widget's pixels.
    QRectF nodeRect(int node) const { return geometry().rectOf(tree_->nodes[node]).translated(offset_); }

    /// Empty while all of it is in view.
    std::optional<CanvasPart> shownPart() const;

    void openAll(bool open);
    void fit();
    void zoomBy(double factor);

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// The unfolded tree, between where its nodes were and where they are going.
    struct Folding {
        TreeLayout layout;
        std::vector<QRectF> from;
        std::vector<QRectF> to;
    };

    TreeGeometry geometry() const { return fitted_->zoomedBy(zoom_); }
    QRectF treeArea() const;
    std::optional<int> nodeAt(QPointF point) const;
    void layOut();
    /// Glides there, if it has to move.
    void showStep();
    void beginFolding(const TreeLayout& before, const std::vector<QRectF>& rectsBefore);
    void startMotion(int milliseconds);
    void zoomAbout(double factor, QPointF anchor);
    void select(const CaptureOrder& order);
    void toggle(int node);

    std::optional<TreeLayout> tree_;
    std::optional<TreeGeometry> fitted_;
    int pawns_ = -1;
    double zoom_ = 1;
    QPointF offset_;
    QVariantAnimation motion_{this};
    QPointF offsetBefore_;
    std::optional<Folding> folding_;
    std::optional<QPointF> pointer_;
    std::optional<QPointF> pressedAt_;
    bool dragged_ = false;
};

} // namespace knightline::ui
