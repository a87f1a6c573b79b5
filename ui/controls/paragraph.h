#pragma once

#include <QLabel>
#include <QTextLayout>

namespace knightline::ui {

/// Plain text that wraps, takes the height that it needs, and is cheap enough to change on every frame.
class Paragraph : public QLabel {
public:
    Paragraph(const char* name, const QFont& font, int leastLines = 0,
              Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignTop);

    /// In the theme's text colour unless another is given.
    void display(const QString& text, const QColor& colour = {});
    const QString& shown() const { return shown_; }
    void setType(const QFont& font);
    /// Keeps the greatest height that it has had from here on, so that its neighbours stand still during play.
    void holdHeight(int leastLines);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return {0, leastLines_ * lineHeight()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int lineHeight() const;
    /// Returns the number of lines.
    int wrapTo(int width) const;

    QString shown_;
    QColor colour_;
    int leastLines_;
    bool holdsHeight_ = false;
    mutable QTextLayout lines_;
    mutable int wrappedTo_ = -1;
};

} // namespace knightline::ui
