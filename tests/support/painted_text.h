// What a window really paints, as a reader would meet it.
#pragma once

#include <QWidget>

namespace knightline::test {

struct PaintedText {
    QString text;
    int pixels = 0; ///< The size of its type.
    QRectF rect;    ///< Around its capitals and digits, in the window.
    bool isClipped = false;
};

std::vector<PaintedText> paintedTextOf(QWidget& window);

/// A line for each text that is smaller than that, is cut off, or lies on another. What a scroll bar can bring into
/// view is not cut off.
QStringList faultsOfPaintedText(QWidget& window, int smallest);

} // namespace knightline::test
