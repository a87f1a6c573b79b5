#pragma once

#include <QWidget>

namespace knightline::ui {

/// The version, and the licences of all that is in the program. Returns at once.
void showAbout(QWidget* parent);
void showKeys(QWidget* parent, const QList<QAction*>& actions);

} // namespace knightline::ui
