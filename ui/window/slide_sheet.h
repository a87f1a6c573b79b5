#pragma once

#include "ui/teaching/classroom.h"

#include <QWidget>

namespace knightline::ui {

class Commands;
class ScreenLayout;

/// A slide as presenter mode shows it, out of sight and with a session of its own. It is made of the very widgets of
/// the window, at the size of screen that the present type belongs to, and is scaled when it is painted.
class SlideSheet : public QWidget {
public:
    enum class Moment {
        First,
        FirstWithAllWords, ///< With its whole list, and no answer.
        Last,
    };

    /// Only the proportions of `shape` matter.
    explicit SlideSheet(QSize shape);
    ~SlideSheet() override;

    /// Calls `ready` from the event loop, once the slide is solved and laid out. A later call takes its place.
    void prepare(const Lesson& lesson, int index, Moment moment, std::function<void()> ready);
    /// The same for what the next click leads to. False if that is another slide.
    bool prepareNextClick(std::function<void()> ready);
    /// As vectors and real text, where the painter takes them.
    void paintInto(QPainter& painter, const QRectF& rect);
    bool slideFits() const;
    void solveAnyway() { session_.solveAnyway(); }

private:
    void build();
    void finishIfSolved();

    QSize shape_;
    Session session_;
    Classroom classroom_;
    std::unique_ptr<Commands> commands_;
    std::unique_ptr<ScreenLayout> layout_;
    std::function<void()> ready_;
    QTimer poll_;
};

} // namespace knightline::ui
