#include "ui/window/slide_sheet.h"

#include "ui/window/screen_layout.h"

#include <QtWidgets>

namespace knightline::ui {

SlideSheet::SlideSheet(QSize shape) : shape_(shape), session_({}, subjects()), classroom_(session_) {
    setAttribute(Qt::WA_DontShowOnScreen);
    setAttribute(Qt::WA_ShowWithoutActivating); // In the page, even a window that is never seen takes the keyboard.
    setAttribute(Qt::WA_QuitOnClose, false);
    setAutoFillBackground(true);
    session_.setPresenting(true);
    session_.playback().setReducedMotion(true);
    poll_.setInterval(5);
    connect(&poll_, &QTimer::timeout, this, &SlideSheet::finishIfSolved);
}

SlideSheet::~SlideSheet() = default;

void SlideSheet::build() {
    layout_.reset();
    commands_ = std::make_unique<Commands>(*this, session_);
    QMenu menu;
    addViewCommands(*commands_, &menu, session_);
    layout_ = std::make_unique<ScreenLayout>(classroom_, std::nullopt, *commands_,
                                             new BoardArea(session_, *commands_, &menu));
    const int height = 40 * smallestText();
    resize(height * shape_.width() / shape_.height(), height);
    layout_->setParent(this);
    layout_->setGeometry(rect().adjusted(6, 3, -6, -3));
    layout_->show();
    // Qt closes an open menu when an ordinary window is shown, even an unseen one. A tooltip is raised instead, which
    // prints a warning where there is no display, so the sheet becomes one only when it must.
    if (!isVisible() && QApplication::activePopupWidget() != nullptr)
        setWindowFlags(Qt::ToolTip);
    setVisible(true); // In the page, show() would fill the screen and activate it.
}

void SlideSheet::prepare(const Lesson& lesson, int index, Moment moment, std::function<void()> ready) {
    // Each time, as the look or the language may have changed.
    build();
    classroom_.start(lesson, index);
    if (moment == Moment::Last)
        classroom_.finishSlide();
    else if (moment == Moment::FirstWithAllWords)
        classroom_.showAllItems();
    ready_ = std::move(ready);
    poll_.start();
}

bool SlideSheet::prepareNextClick(std::function<void()> ready) {
    if (!classroom_.skipOneClick())
        return false;
    ready_ = std::move(ready);
    poll_.start();
    return true;
}

void SlideSheet::finishIfSolved() {
    if (session_.progress())
        return;
    poll_.stop();
    // A change of height reaches each layout above it in turn, and a table learns its widths when it is painted.
    constexpr int kDeepestLayout = 8;
    for (int round = 0; round < 2 * kDeepestLayout; ++round) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        if (round == kDeepestLayout)
            grab();
    }
    std::exchange(ready_, nullptr)();
}

void SlideSheet::paintInto(QPainter& painter, const QRectF& rect) {
    painter.save();
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / width(), rect.height() / height());
    render(&painter);
    painter.restore();
}

bool SlideSheet::slideFits() const {
    return layout_->slideFits();
}

} // namespace knightline::ui
