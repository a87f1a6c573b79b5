#include "ui/board/label_space.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace knightline::ui {
namespace {

QRectF boxOf(const QLineF& line, double width) {
    return QRectF(line.p1(), line.p2()).normalized().adjusted(-width / 2, -width / 2, width / 2, width / 2);
}

/// They miss each other exactly if an edge of the rectangle, or the line itself, parts them.
bool crosses(const QLineF& line, double width, const QRectF& rect) {
    const QPointF offset = rect.center() - line.p1();
    const double distance = std::abs(offset.x() * line.dy() - offset.y() * line.dx());
    const double reach =
        (rect.width() * std::abs(line.dy()) + rect.height() * std::abs(line.dx()) + width * line.length()) / 2;
    return distance < reach && boxOf(line, width).intersects(rect);
}

} // namespace

void LabelSpace::reserve(const QRectF& rect) {
    rects_.push_back(rect);
    aroundAll_ |= rect;
}

void LabelSpace::reserve(const QLineF& line, double width) {
    strokes_.push_back({line, width});
    aroundAll_ |= boxOf(line, width);
}

bool LabelSpace::isFreeOfWords(const QRectF& rect) const {
    return bounds_.contains(rect) &&
           std::ranges::none_of(rects_, [&rect](const QRectF& taken) { return taken.intersects(rect); });
}

bool LabelSpace::isFree(const QRectF& rect) const {
    if (!bounds_.contains(rect))
        return false;
    return !aroundAll_.intersects(rect) ||
           (std::ranges::none_of(rects_, [&](const QRectF& taken) { return taken.intersects(rect); }) &&
            std::ranges::none_of(strokes_,
                                 [&](const Stroke& taken) { return crosses(taken.line, taken.width, rect); }));
}

std::optional<QRectF> LabelSpace::placeAt(QRectF rect) {
    const QPointF inside(std::max(bounds_.left() + 0.5, std::min(rect.left(), bounds_.right() - rect.width() - 0.5)),
                         std::max(bounds_.top() + 0.5, std::min(rect.top(), bounds_.bottom() - rect.height() - 0.5)));
    if (!bounds_.intersects(rect))
        return std::nullopt;
    rect.moveTopLeft(inside);
    if (!isFree(rect))
        return std::nullopt;
    reserve(rect);
    return rect;
}

std::optional<QRectF> LabelSpace::placeBeside(const QRectF& anchor, QSizeF size) {
    constexpr std::array<QPointF, 12> kDirections{{{1, -0.5},
                                                   {-1, -0.5},
                                                   {0, -1},
                                                   {0, 1},
                                                   {1, 0.3},
                                                   {-1, 0.3},
                                                   {1, -1},
                                                   {-1, -1},
                                                   {1, 1},
                                                   {-1, 1},
                                                   {0.5, -1},
                                                   {-0.5, 1}}};
    for (const double gap : {0.5, size.height() / 2}) {
        for (const QPointF direction : kDirections) {
            QRectF rect({}, size);
            rect.moveCenter(anchor.center() + QPointF(direction.x() * ((anchor.width() + size.width()) / 2 + gap),
                                                      direction.y() * ((anchor.height() + size.height()) / 2 + gap)));
            if (bounds_.contains(anchor.center()) && isFree(rect)) {
                reserve(rect);
                return rect;
            }
        }
    }
    return std::nullopt;
}

} // namespace knightline::ui
