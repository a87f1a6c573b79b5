#pragma once

#include <QMenuBar>

namespace knightline::ui {

/// The menus as lists that cover the window, for a phone.
void showMenuSheet(QWidget& window, const QMenuBar& menus);

} // namespace knightline::ui
