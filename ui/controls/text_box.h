#pragma once

#include <QPlainTextEdit>

namespace knightline::ui {

/// For pasted code and logs. Its lines are numbered, as a compiler's message and a faulty step name them. Files that
/// are dropped on it are the window's.
class TextBox : public QPlainTextEdit {
public:
    struct Note {
        QString text;
        QColor colour;
    };

    TextBox();

    /// It must have a QPlainTextDocumentLayout, and outlive the box.
    void useDocument(QTextDocument& document);
    /// Gives each line, counted from 1, a note at the right edge. Null takes them away.
    void setNotes(std::function<Note(int line)> notes);
    /// A paste for which this is true takes the place of all the text.
    void setReplacesAll(std::function<bool(const QString&)> test) { replacesAll_ = std::move(test); }

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeMargins();
    void paintMargin(QWidget& margin);

    QWidget* numbers_ = new QWidget(this);
    QWidget* notesMargin_ = new QWidget(this);
    std::function<Note(int line)> notes_;
    std::function<bool(const QString&)> replacesAll_;
    QMetaObject::Connection following_;
};

} // namespace knightline::ui
