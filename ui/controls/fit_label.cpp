#include "ui/controls/fit_label.h"

#include "ui/look/look.h"

#include <QtGui>

namespace knightline::ui {

void drawFittedText(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text, QFont font) {
    constexpr int kSmallest = 8;
    QTextLayout layout(QString(text).replace('\n', QChar::LineSeparator), font, painter.device());
    QTextOption option(alignment & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    double height = 0;
    for (;; font.setPixelSize(font.pixelSize() - 1), layout.setFont(font)) {
        height = 0;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(rect.width());
            line.setPosition({0, height});
            height += line.height();
        }
        layout.endLayout();
        if (height <= rect.height() || font.pixelSize() <= kSmallest)
            break;
    }
    layout.draw(&painter,
                rect.topLeft() +
                    QPointF(0, alignment.testFlag(Qt::AlignVCenter) ? std::max(0.0, rect.height() - height) / 2 : 0));
}

FitLabel::FitLabel(const char* name, const QFont& font, double lines, Qt::Alignment alignment) : font_(font) {
    setObjectName(name);
    setAlignment(alignment);
    setFixedHeight(qCeil(font.pixelSize() * 1.25 * lines));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void FitLabel::display(const QString& text, const QColor& colour) {
    if (text == shown_ && colour == colour_)
        return;
    shown_ = text;
    colour_ = colour;
    setAccessibleName(text);
    update();
}

void FitLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(colour_.isValid() ? colour_ : theme().text);
    drawFittedText(painter, rect(), alignment(), shown_, font_);
}

} // namespace knightline::ui
