#include "ui/controls/ranked_column.h"

#include <QtWidgets>

namespace knightline::ui {

int heightOf(const QWidget& widget, int width) {
    if (widget.hasHeightForWidth())
        return std::max(widget.heightForWidth(width), widget.minimumHeight());
    if (widget.minimumHeight() > 0)
        return widget.minimumHeight();
    return std::max(0, widget.minimumSizeHint().height());
}

void stack(const QRect& area, std::vector<Ranked> parts, int spacing, int leastGrowing) {
    using Height = Ranked::Height;
    std::vector<int> heights(parts.size());
    std::ranges::transform(parts, heights.begin(), [&](const Ranked& part) {
        return part.widget != nullptr ? heightOf(*part.widget, area.width()) : 0;
    });
    const auto spare = [&](bool withRoom) {
        int left = area.height() + spacing;
        for (std::size_t i = 0; i < parts.size(); ++i)
            left -= parts[i].widget != nullptr ? heights[i] + spacing + (withRoom ? parts[i].room : 0) : 0;
        return left;
    };
    const auto drop = [](Ranked& part) { std::exchange(part.widget, nullptr)->hide(); };
    while (spare(true) < 0) {
        const auto last = std::ranges::max_element(
            parts, {}, [](const Ranked& part) { return part.widget != nullptr ? part.rank : 0; });
        if (last == parts.end() || last->widget == nullptr || last->rank == 0)
            break;
        drop(*last);
        last->height = Height::Own;
    }
    for (const Height kind : {Height::Grows, Height::Scrolls}) {
        for (std::size_t i = 0; i < parts.size() && spare(false) < 0; ++i) {
            if (parts[i].widget == nullptr || parts[i].height != kind)
                continue;
            heights[i] = std::max(0, heights[i] + spare(false));
            if (kind == Height::Grows && heights[i] < leastGrowing)
                drop(parts[i]);
        }
    }
    const auto growing = std::ranges::count(parts, Height::Grows, &Ranked::height);
    const int share = growing > 0 ? std::max(0, spare(false)) / static_cast<int>(growing) : 0;
    int top = area.top();
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const int extra = parts[i].height == Height::Grows ? share : 0;
        if (QWidget* widget = parts[i].widget) {
            widget->setGeometry(area.left(), top, area.width(), heights[i] + extra);
            widget->show();
            top += heights[i] + spacing;
        }
        top += extra;
    }
}

RankedColumn::RankedColumn(const QList<QWidget*>& children, Parts parts, int spacing)
    : parts_(std::move(parts)), spacing_(spacing) {
    adopt(children);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

RankedColumn::RankedColumn(const std::vector<Ranked>& parts, int spacing)
    : RankedColumn({}, [parts] { return parts; }, spacing) {
    for (const Ranked& part : parts)
        if (part.widget != nullptr)
            part.widget->setParent(this);
}

void RankedColumn::adopt(const QList<QWidget*>& children) {
    children_ << children;
    for (QWidget* child : children)
        child->setParent(this);
}

int RankedColumn::heightForWidth(int width) const {
    int height = -spacing_;
    for (const Ranked& part : parts_())
        height += part.widget != nullptr && part.rank == 0 ? heightOf(*part.widget, width) + spacing_ : 0;
    return std::max(0, height);
}

void RankedColumn::rearrange() {
    const std::vector<Ranked> parts = parts_();
    for (QWidget* child : children_)
        if (std::ranges::count(parts, child, &Ranked::widget) == 0)
            child->hide();
    stack(rect(), parts, spacing_);
    if (const int least = heightForWidth(width()); std::exchange(leastHeight_, least) != least)
        updateGeometry();
}

bool RankedColumn::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize || event->type() == QEvent::Show)
        rearrange();
    return QWidget::event(event);
}

Scroller::Scroller(QWidget* content) {
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(content->sizePolicy().hasHeightForWidth());
    content->setSizePolicy(policy);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
}

bool Scroller::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        updateGeometry();
    // Left to itself, a bar once shown would narrow the content into needing it.
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize)
        setVerticalScrollBarPolicy(heightForWidth(width()) > height() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    return QScrollArea::event(event);
}

} // namespace knightline::ui
