#pragma once

class QEvent;
class QObject;

namespace knightline::ui {

/// For an application's event filter: takes each event on which one of Qt's own widgets would open a menu in a nested
/// event loop, and opens the menu without one. False for any other event.
bool takeQtMenuEvent(QObject& watched, const QEvent& event);

} // namespace knightline::ui
