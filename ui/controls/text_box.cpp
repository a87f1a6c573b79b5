#include "ui/controls/text_box.h"

#include "ui/look/look.h"

#include <QtGui>

namespace knightline::ui {

TextBox::TextBox() {
    setFont(codeFont(smallestText()));
    setTabChangesFocus(true);
    numbers_->setObjectName("lineNumbers");
    notesMargin_->setObjectName("lineNotes");
    for (QWidget* margin : {numbers_, notesMargin_}) {
        margin->installEventFilter(this);
        connect(this, &QPlainTextEdit::updateRequest, margin, qOverload<>(&QWidget::update));
    }
}

void TextBox::useDocument(QTextDocument& document) {
    if (&document == this->document())
        return;
    const QString hint = placeholderText();
    document.setDefaultFont(font());
    setDocument(&document);
    setPlaceholderText(hint);
    setTabStopDistance(fontMetrics().horizontalAdvance("    "));
    disconnect(following_);
    following_ = connect(&document, &QTextDocument::contentsChanged, this, &TextBox::placeMargins);
    placeMargins();
}

void TextBox::setNotes(std::function<Note(int line)> notes) {
    notes_ = std::move(notes);
    placeMargins();
}

void TextBox::insertFromMimeData(const QMimeData* source) {
    if (replacesAll_ && !textCursor().hasSelection() && replacesAll_(source->text()))
        selectAll();
    QPlainTextEdit::insertFromMimeData(source);
}

QSize TextBox::minimumSizeHint() const {
    return {0, scaled(64)};
}

bool TextBox::canInsertFromMimeData(const QMimeData* source) const {
    return !source->hasUrls() && source->hasText();
}

void TextBox::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeMargins();
}

bool TextBox::eventFilter(QObject* watched, QEvent* event) {
    if ((watched != numbers_ && watched != notesMargin_) || event->type() != QEvent::Paint)
        return QPlainTextEdit::eventFilter(watched, event);
    paintMargin(*static_cast<QWidget*>(watched));
    return true;
}

void TextBox::placeMargins() {
    const int left = document()->isEmpty() ? 0 : fontMetrics().horizontalAdvance(QString::number(blockCount()) + ' ');
    const int right = notes_ ? width() * 2 / 5 : 0;
    if (const QMargins margins(left, 0, right, 0); viewportMargins() != margins)
        setViewportMargins(margins);
    const QRect text = viewport()->geometry();
    numbers_->setGeometry(text.x() - left, text.y(), left, text.height());
    notesMargin_->setGeometry(text.right() + 1, text.y(), right, text.height());
    numbers_->update();
    notesMargin_->update();
}

void TextBox::paintMargin(QWidget& margin) {
    QPainter painter(&margin);
    const bool isNumbers = &margin == numbers_;
    painter.setFont(isNumbers ? font() : fontOf(smallestText()));
    if (!isNumbers)
        painter.fillRect(margin.rect(), theme().window);
    const double air = fontMetrics().horizontalAdvance(' ') / 2.0;
    for (QTextBlock line = firstVisibleBlock(); line.isValid() && (isNumbers || notes_); line = line.next()) {
        const QRectF rect(isNumbers ? 0 : air, blockBoundingGeometry(line).translated(contentOffset()).top(),
                          margin.width() - air, fontMetrics().height());
        if (rect.bottom() > margin.height())
            break;
        const Note note = isNumbers ? Note{QString::number(line.blockNumber() + 1), theme().faintText}
                                    : notes_(line.blockNumber() + 1);
        painter.setPen(note.colour);
        painter.drawText(rect, (isNumbers ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter,
                         isNumbers ? note.text
                                   : painter.fontMetrics().elidedText(note.text, Qt::ElideRight, qFloor(rect.width())));
    }
}

} // namespace knightline::ui
