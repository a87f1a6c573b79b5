#pragma once

#include "ui/files/text_saver.h"

#include <QTextDocument>

namespace knightline::ui {

/// A text that the user types or pastes. With its history of undo, it outlives the box that shows it.
class TypedText : public QObject {
    Q_OBJECT

public:
    explicit TypedText(Files& files);

    QTextDocument& document() { return document_; }
    const QString& text() const { return text_; }
    /// As one step of undo.
    void replace(const QString& text);

    bool isUnsaved() const { return text_ != saved_ && !text_.trimmed().isEmpty(); }
    void markSaved() { saved_ = text_; }
    /// The request needs only its title, its suggestion and its filter.
    void save(bool asksForName, TextSaver::Request request, const std::function<void()>& then);

Q_SIGNALS:
    /// `isPasted` if it has been replaced, or several lines have come at once.
    void changed(bool isPasted);
    void replaced();
    void saved();

private:
    QTextDocument document_;
    QString text_;
    QString saved_;
    bool isReplacing_ = false;
    TextSaver saver_;
};

} // namespace knightline::ui
