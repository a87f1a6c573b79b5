#pragma once

#include <QWidget>

namespace knightline::ui {

/// Has a screen reader say this, wherever the focus is.
void speak(QWidget& source, const QString& text);

} // namespace knightline::ui
