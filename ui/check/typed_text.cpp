#include "ui/check/typed_text.h"

#include <QPlainTextDocumentLayout>
#include <QScopedValueRollback>
#include <QTextCursor>

namespace knightline::ui {

TypedText::TypedText(Files& files) : saver_(files) {
    document_.setDocumentLayout(new QPlainTextDocumentLayout(&document_));
    connect(&document_, &QTextDocument::contentsChanged, this, [this] {
        if (const QString before = std::exchange(text_, document_.toPlainText()); before != text_)
            Q_EMIT changed(isReplacing_ || text_.count('\n') > before.count('\n') + 1);
    });
}

void TypedText::replace(const QString& text) {
    if (text == text_)
        return;
    const QScopedValueRollback replacing(isReplacing_, true);
    QTextCursor all(&document_);
    all.beginEditBlock();
    all.select(QTextCursor::Document);
    all.insertText(text);
    all.endEditBlock();
    Q_EMIT replaced();
}

void TypedText::save(bool asksForName, TextSaver::Request request, const std::function<void()>& then) {
    request.make = [text = text_] { return TextSaver::Text{(text.endsWith('\n') ? text : text + '\n').toStdString()}; };
    request.saved = [this, text = text_, then] {
        saved_ = text;
        Q_EMIT saved();
        if (then)
            then();
    };
    saver_.save(asksForName, request);
}

} // namespace knightline::ui
