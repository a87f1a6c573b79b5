#pragma once

#include <QLabel>
#include <QTextDocument>

namespace knightline::ui {

/// Whether Markdown would show this text otherwise than as it is.
bool hasMarkup(const QString& text);

/// A teacher's text, plain or in Markdown, at the height that it needs. HTML stays text, and nothing is loaded.
class MarkdownText : public QLabel {
public:
    explicit MarkdownText(const char* name);

    void display(const QString& text, bool isMarkdown, int pixelSize);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::tuple<QString, bool, int> shown_;
    mutable QTextDocument document_;
};

} // namespace knightline::ui
