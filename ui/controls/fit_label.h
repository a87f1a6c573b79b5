#pragma once

#include <QLabel>

namespace knightline::ui {

/// Draws wrapped plain text in the largest size, up to the font's own, at which it fits.
void drawFittedText(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text, QFont font);

/// Plain text in a box of fixed height. It shrinks instead of being clipped, and never moves its neighbours,
/// so it can change on every frame.
class FitLabel : public QLabel {
public:
    FitLabel(const char* name, const QFont& font, double lines,
             Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);

    /// In the theme's text colour unless another is given.
    void display(const QString& text, const QColor& colour = {});
    const QString& shown() const { return shown_; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString shown_;
    QColor colour_;
    QFont font_;
};

} // namespace knightline::ui
