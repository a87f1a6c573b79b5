#pragma once

#include <QLineF>
#include <QRectF>

#include <optional>
#include <vector>

namespace knightline::ui {

/// Where a board has room for words. What matters most is reserved first; a label that finds no room is left out.
class LabelSpace {
public:
    explicit LabelSpace(const QRectF& bounds) : bounds_(bounds) {}

    void reserve(const QRectF& rect);
    void reserve(const QLineF& line, double width);
    bool isFree(const QRectF& rect) const;
    /// The same, but lines may cross it.
    bool isFreeOfWords(const QRectF& rect) const;

    /// Reserves a free place that touches `anchor`, or is near it.
    std::optional<QRectF> placeBeside(const QRectF& anchor, QSizeF size);
    /// Reserves this place, or the nearest within the bounds, if it is free.
    std::optional<QRectF> placeAt(QRectF rect);

private:
    struct Stroke {
        QLineF line;
        double width;
    };

    QRectF bounds_;
    QRectF aroundAll_;
    std::vector<QRectF> rects_;
    std::vector<Stroke> strokes_;
};

} // namespace knightline::ui
