#include "ui/controls/qt_menus.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

/// The button at the end of a crowded menu bar.
bool takePressOfOverflow(QObject& watched) {
    const auto* more = qobject_cast<QToolButton*>(&watched);
    if (more == nullptr || qobject_cast<QMenuBar*>(more->parent()) == nullptr)
        return false;
    if (more->menu() != nullptr)
        more->menu()->popup(more->mapToGlobal(more->rect().bottomLeft()));
    return true;
}

/// A number field gets the menu of any other field, and a scroll bar none.
bool takeContextMenu(QObject& watched, QPoint where) {
    const auto* field = qobject_cast<QAbstractSpinBox*>(&watched);
    if (field == nullptr)
        return qobject_cast<QScrollBar*>(&watched) != nullptr;
    QMenu* menu = field->findChild<QLineEdit*>()->createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(where);
    return true;
}

} // namespace

bool takeQtMenuEvent(QObject& watched, const QEvent& event) {
    if (event.type() == QEvent::ContextMenu)
        return takeContextMenu(watched, static_cast<const QContextMenuEvent&>(event).globalPos());
    return (event.type() == QEvent::MouseButtonPress || event.type() == QEvent::MouseButtonDblClick) &&
           takePressOfOverflow(watched);
}

} // namespace knightline::ui
