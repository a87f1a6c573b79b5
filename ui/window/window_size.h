// How large the window is, and its type.
#pragma once

#include <QWidget>

namespace knightline::ui {

/// Its least size, and one that fits the screen: the saved one, or else the usual one.
void giveFirstSize(QWidget& window, const QByteArray& savedGeometry);

/// Null unless there is one that does not mirror it.
QScreen* otherScreen(const QScreen* screen);
void moveToScreen(QWidget& window, QScreen* screen);

enum class WindowShape { Large, UprightPhone, PhoneOnItsSide };
WindowShape shapeOf(QSize window);

/// Presented, the smallest text is a fortieth of the height. Otherwise type grows with the window, in steps.
double textScaleFor(QSize window, bool presenting, int userPercent);

} // namespace knightline::ui
