#include "ui/controls/touch_scrolling.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace knightline::ui {

bool TouchScrolling::take(const QObject& watched, const QEvent& event) {
    // A window gets each event once, before the widgets do.
    if (!watched.isWindowType())
        return false;
    isTouching_ = isTouching_ || event.type() == QEvent::TouchBegin;
    if (event.type() != QEvent::MouseButtonPress && event.type() != QEvent::MouseMove &&
        event.type() != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = static_cast<const QMouseEvent&>(event);
    const QPoint point = mouse.globalPosition().toPoint();
    if (event.type() == QEvent::MouseButtonPress) {
        isTouching_ = mouse.source() != Qt::MouseEventNotSynthesized;
        pressed_ = isTouching_ ? QApplication::widgetAt(point) : nullptr;
        area_ = nullptr;
        for (QWidget* widget = pressed_; widget != nullptr && area_ == nullptr && !widget->inherits("QAbstractSlider");
             widget = widget->parentWidget())
            if (auto* area = qobject_cast<QScrollArea*>(widget);
                area != nullptr && area->verticalScrollBar()->maximum() > 0)
                area_ = area;
        isScrolling_ = false;
        startY_ = point.y();
        startValue_ = area_ != nullptr ? area_->verticalScrollBar()->value() : 0;
    } else if (event.type() == QEvent::MouseButtonRelease) {
        area_ = nullptr;
    } else if (area_ != nullptr &&
               (isScrolling_ || std::abs(point.y() - startY_) > QApplication::startDragDistance())) {
        isScrolling_ = true;
        if (auto* button = qobject_cast<QAbstractButton*>(pressed_))
            button->setDown(false);
        area_->verticalScrollBar()->setValue(startValue_ + startY_ - point.y());
        return true;
    }
    return false;
}

} // namespace knightline::ui
