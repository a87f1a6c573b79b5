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

    /// With `items`, it shows only so many of its list, and keeps the room for the rest.
    void display(const QString& text, bool isMarkdown, int pixelSize, std::optional<int> items = {});
    /// As a table may be.
    bool isTooWide() const;

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {}; }
    QSize minimumSizeHint() const override { return {0, 0}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Shown {
        QString text;
        bool isMarkdown = false;
        int pixelSize = 0;
        std::optional<int> items;
        friend bool operator==(const Shown&, const Shown&) = default;
    };
    void read(bool isTight) const;

    Shown shown_;
    mutable QTextDocument whole_;
    mutable QTextDocument part_;
    mutable bool isTight_ = false;
};

} // namespace knightline::ui
