// Clipping that also holds in SVG, where Qt writes none.
#pragma once

#include <QPainter>

namespace knightline::ui {

/// Saves the painter and clips it, until it goes out of scope.
class Clip {
public:
    Clip(QPainter& painter, const QRect& rect);
    ~Clip();
    Q_DISABLE_COPY_MOVE(Clip)

private:
    QPainter& painter_;
};

/// Turns the marks that a Clip leaves in QSvgGenerator's output into clip paths.
QString withClipPaths(QString svg);

} // namespace knightline::ui
