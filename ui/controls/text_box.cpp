#include "ui/controls/text_box.h"

#include "ui/look/look.h"

#include <QtGui>

namespace knightline::ui {

TextBox::TextBox() {
    setFont(codeFont(smallestText()));
    setTabChangesFocus(true);
    setTabStopDistance(fontMetrics().horizontalAdvance("    "));
    numbers_->setObjectName("lineNumbers");
    numbers_->installEventFilter(this);
    // The document's signal, which also comes while the box's own are blocked.
    connect(document(), &QTextDocument::contentsChanged, this, &TextBox::placeNumbers);
    connect(this, &QPlainTextEdit::updateRequest, numbers_, qOverload<>(&QWidget::update));
}

QSize TextBox::minimumSizeHint() const {
    return {0, scaled(64)};
}

bool TextBox::canInsertFromMimeData(const QMimeData* source) const {
    return !source->hasUrls() && source->hasText();
}

void TextBox::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeNumbers();
}

bool TextBox::eventFilter(QObject* watched, QEvent* event) {
    if (watched != numbers_ || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintNumbers();
    return true;
}

void TextBox::placeNumbers() {
    const int wide = document()->isEmpty() ? 0 : fontMetrics().horizontalAdvance(QString::number(blockCount()) + ' ');
    if (viewportMargins().left() != wide)
        setViewportMargins(wide, 0, 0, 0);
    numbers_->setGeometry(viewport()->x() - wide, viewport()->y(), wide, viewport()->height());
    numbers_->update();
}

void TextBox::paintNumbers() {
    QPainter painter(numbers_);
    painter.setFont(font());
    painter.setPen(theme().faintText);
    for (QTextBlock line = firstVisibleBlock(); line.isValid(); line = line.next()) {
        const QRectF rect(0, blockBoundingGeometry(line).translated(contentOffset()).top(),
                          numbers_->width() - fontMetrics().horizontalAdvance(' ') / 2.0, fontMetrics().height());
        if (rect.bottom() > numbers_->height())
            break;
        painter.drawText(rect, Qt::AlignRight, QString::number(line.blockNumber() + 1));
    }
}

} // namespace knightline::ui
