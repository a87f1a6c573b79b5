#pragma once

#include "ui/board/canvas.h"
#include "ui/game/table_painter.h"

#include <QVariantAnimation>

namespace knightline::ui {

/// The table, to zoom and pan. A click on a cell goes to the step that writes it, and the view follows the steps.
class TableCanvas : public Canvas {
public:
    explicit TableCanvas(Session& session);

    /// Empty until the game is solved.
    const std::optional<TableLayout>& table() const { return layout_; }

    void zoomBy(double factor) override;
    void fit() override;
    /// Its zoom is in legible rows, and its centre is a position and a mask.
    std::optional<CanvasPart> shownPart() const override;
    std::any arrangement() const override { return zoom_; }
    void arrange(const std::any& arrangement) override { zoom_ = std::any_cast<double>(arrangement); }

protected:
    void refresh() override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    void layOut();
    void zoomToCell();
    void moveView(double factor, QPointF anchor, QPointF shift);
    QPointF currentCentre() const;

    std::optional<TableLayout> layout_;
    std::optional<TableMap> map_;
    double zoom_ = 0; ///< A row's height; 0 for the whole table.
    std::optional<QPointF> pressedAt_;
    QTimer moving_;
    QVariantAnimation zooming_;
    std::pair<const Setup*, int> zoomedFor_{}; ///< Only compared.
    bool isPainted_ = false;                   ///< Since the view last changed.
    bool dragged_ = false;
};

} // namespace knightline::ui
