#pragma once

#include <QPoint>
#include <QPointer>
#include <QScrollArea>

namespace knightline::ui {

/// For an application's event filter: a finger that is drawn over a scroll area moves it, also from on top of a button.
class TouchScrolling {
public:
    /// True if the event is used up.
    bool take(const QObject& watched, const QEvent& event);
    /// Whether the last press was a finger's.
    static bool isTouching() { return isTouching_; }

private:
    QPointer<QWidget> pressed_;
    QPointer<QScrollArea> area_;
    int startY_ = 0;
    int startValue_ = 0;
    bool isScrolling_ = false;
    static inline bool isTouching_ = false;
};

} // namespace knightline::ui
