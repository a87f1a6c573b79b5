#pragma once

#include "ui/session/session.h"

#include <QSlider>

namespace knightline::ui {

/// The scrub bar. Behind its handle it plots the open set's size, or shows whose capture each step is.
class Scrubber : public QSlider {
public:
    explicit Scrubber(Session& session);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    void follow();
    void paintBackdrop(QPainter& painter) const;
    void plotOpenSet(QPainter& painter, const PathResult& result, const QColor& fill, const QColor& line) const;

    Session& session_;
    QPixmap backdrop_; ///< Null when out of date.
};

} // namespace knightline::ui
