// The keys that the main window takes before the widget that has the focus.
#include "ui/controls/qt_menus.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>

namespace knightline::ui {

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    noteTouch(watched, *event);
    if (touchScrolling_.take(*watched, *event) || takeQtMenuEvent(*watched, *event))
        return true;
    if (event->type() == QEvent::ShortcutOverride)
        keyWasPopups_ = QApplication::activePopupWidget() != nullptr;
    return event->type() == QEvent::KeyPress && takesKey(*watched, *static_cast<QKeyEvent*>(event));
}

// When the widget that has the keyboard is hidden, Qt passes that on, and a field would take keys that are not meant
// for it.
bool MainWindow::focusNextPrevChild(bool next) {
    if (focusWidget() == nullptr || focusWidget()->isVisible() || !isVisible())
        return QMainWindow::focusNextPrevChild(next);
    setFocus();
    return true;
}

bool MainWindow::takesKey(QObject& watched, QKeyEvent& event) {
    const bool isEnter = event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
    // Enter closes a drop-down as early as its ShortcutOverride. The press must not then open it again, or end a
    // dialog.
    if (keyWasPopups_)
        return isEnter && QApplication::activePopupWidget() == nullptr;

    // Space belongs to the transport wherever the focus is, so Enter presses the control that has it.
    if (auto* combo = qobject_cast<QComboBox*>(&watched); isEnter && combo != nullptr && !combo->isEditable()) {
        combo->showPopup();
        return true;
    }
    if (&watched != (focusWidget() != nullptr ? focusWidget() : this) || QApplication::activeModalWidget() != nullptr)
        return false;
    if (auto* button = qobject_cast<QAbstractButton*>(&watched); isEnter && button != nullptr) {
        button->click();
        return true;
    }
    return sendsCursorKeyToBoard(&event) || goesThroughQueries(event);
}

bool MainWindow::sendsCursorKeyToBoard(QKeyEvent* event) {
    const bool movesCursor =
        event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down && event->modifiers().testFlag(Qt::ShiftModifier);
    const QWidget* focus = focusWidget();
    const bool hasOwnCursor = focus != nullptr && (focus->inherits("QLineEdit") || focus->inherits("QPlainTextEdit") ||
                                                   focus->inherits("QAbstractItemView") ||
                                                   qobject_cast<const BoardWidget*>(focus) != nullptr);
    if (!movesCursor || hasOwnCursor || !boardArea_->board().isVisible())
        return false;
    boardArea_->board().setFocus();
    return QApplication::sendEvent(&boardArea_->board(), event);
}

// Left to itself, a button would pass the focus on, and the next press would change whatever had it then.
bool MainWindow::goesThroughQueries(const QKeyEvent& event) {
    const QWidget* focus = focusWidget();
    const bool usesArrows =
        focus != nullptr &&
        std::ranges::any_of(std::array{"QComboBox", "QAbstractScrollArea", "QAbstractSlider", "QAbstractSpinBox"},
                            [focus](const char* kind) { return focus->inherits(kind); });
    if ((event.key() != Qt::Key_Up && event.key() != Qt::Key_Down) || event.modifiers().testFlag(Qt::ShiftModifier) ||
        usesArrows || !files_.queries() || !session_.showsOwn() || session_.isPresenting())
        return false;
    files_.showQuery(files_.currentQuery() + (event.key() == Qt::Key_Up ? -1 : 1));
    return true;
}

} // namespace knightline::ui
