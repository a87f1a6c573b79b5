#include "ui/controls/paragraph.h"

#include "ui/look/look.h"

#include <QtGui>

namespace knightline::ui {

Paragraph::Paragraph(const char* name, const QFont& font, int leastLines, Qt::Alignment alignment)
    : leastLines_(leastLines) {
    setObjectName(name);
    setAlignment(alignment);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    QTextOption option(alignment & Qt::AlignHorizontal_Mask);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    lines_.setTextOption(option);
    lines_.setFont(font);
    lines_.setCacheEnabled(true);
}

int Paragraph::lineHeight() const {
    return qRound(lines_.font().pixelSize() * 1.24);
}

// Every line is as high as any other, whichever font its characters come from.
int Paragraph::wrapTo(int width) const {
    if (std::exchange(wrappedTo_, width) != width) {
        lines_.beginLayout();
        for (QTextLine line = lines_.createLine(); line.isValid(); line = lines_.createLine()) {
            line.setLineWidth(std::max(width, lineHeight()));
            line.setPosition({0, std::round((line.lineNumber() + 0.78) * lineHeight()) - line.ascent()});
        }
        lines_.endLayout();
    }
    return shown_.isEmpty() ? 0 : lines_.lineCount();
}

int Paragraph::heightForWidth(int width) const {
    return std::max(leastLines_, wrapTo(width)) * lineHeight();
}

void Paragraph::display(const QString& text, const QColor& colour) {
    if (text == shown_ && colour == colour_)
        return;
    const int linesBefore = std::max(leastLines_, wrapTo(width()));
    const bool wasLaidOut = isVisible() && linesBefore * lineHeight() <= height();
    leastLines_ = holdsHeight_ && wasLaidOut ? linesBefore : leastLines_;
    shown_ = text;
    colour_ = colour;
    // Sentences are joined by a space, of which a Chinese full stop has enough already.
    lines_.setText(
        QString(text).replace('\n', QChar::LineSeparator).replace(QStringLiteral("。 "), QStringLiteral("。")));
    wrappedTo_ = -1;
    if (!wasLaidOut || std::max(leastLines_, wrapTo(width())) != linesBefore)
        updateGeometry();
    setAccessibleName(text);
    update();
}

void Paragraph::setType(const QFont& font) {
    if (font == lines_.font())
        return;
    lines_.setFont(font);
    wrappedTo_ = -1;
    updateGeometry();
    update();
}

void Paragraph::holdHeight(int leastLines) {
    holdsHeight_ = true;
    if (std::exchange(leastLines_, leastLines) != leastLines)
        updateGeometry();
}

void Paragraph::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(colour_.isValid() ? colour_ : theme().text);
    const int spare = std::max(0, height() - wrapTo(width()) * lineHeight());
    lines_.draw(&painter, QPoint(0, alignment().testFlag(Qt::AlignVCenter) ? spare / 2 : 0));
}

} // namespace knightline::ui
