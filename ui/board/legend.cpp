#include "ui/board/legend.h"

namespace knightline::ui {
namespace {

constexpr double kLegendRow = 1.45;

double sampleWidthOf(const LegendEntry& entry, double size) {
    return entry.drawSample ? size * (1.1 * entry.sampleWidth + 0.3) : 0;
}

/// Where each entry goes, as words in a paragraph do.
std::vector<QRectF> flow(const std::vector<LegendEntry>& entries, double width, double size) {
    const QFontMetricsF metrics(fontOf(size));
    std::vector<QRectF> places;
    QPointF at;
    for (const LegendEntry& entry : entries) {
        const double own = sampleWidthOf(entry, size) + metrics.horizontalAdvance(entry.text);
        if (at.x() > 0 && at.x() + own > width)
            at = {0, at.y() + size * kLegendRow};
        if (own > width) { // Left out, with an empty place.
            places.emplace_back(at, QSizeF(0, 0));
            continue;
        }
        places.emplace_back(at, QSizeF(own, size * kLegendRow));
        at.rx() += own + size * 0.9;
    }
    return places;
}

} // namespace

LegendEntry arrowEntry(const QString& text, const QColor& colour, bool dashed) {
    return {text,
            [=](QPainter& painter, const QRectF& rect) {
                drawArrow(painter, {rect.left(), rect.center().y()}, {rect.right(), rect.center().y()},
                          {colour, rect.height() / 6, dashed});
            },
            1.5};
}

double legendHeight(const ViewModel& model, const Theme& theme, double width, double textSize) {
    const std::vector<QRectF> places = flow(model.subject->legend(model, theme), width, textSize);
    return places.empty() ? 0 : places.back().bottom();
}

void paintLegend(QPainter& painter, const QRectF& rect, const ViewModel& model, const Theme& theme, double textSize) {
    const std::vector<LegendEntry> entries = model.subject->legend(model, theme);
    const std::vector<QRectF> places = flow(entries, rect.width(), textSize);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(textSize));
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const QRectF place = places[i].translated(rect.topLeft());
        if (place.isEmpty())
            continue;
        if (entries[i].drawSample)
            entries[i].drawSample(painter, QRectF(place.left(), place.center().y() - textSize * 0.55,
                                                  textSize * 1.1 * entries[i].sampleWidth, textSize * 1.1));
        painter.setPen(theme.faintText);
        painter.drawText(
            QPointF(place.left() + sampleWidthOf(entries[i], textSize), place.center().y() + textSize * 0.36),
            entries[i].text);
    }
    painter.restore();
}

} // namespace knightline::ui
