// Show less, never smaller: what does not fit into a column is dropped by rank.
#pragma once

#include <QScrollArea>

namespace knightline::ui {

struct Ranked {
    enum class Height {
        Own,     ///< What its contents need.
        Grows,   ///< At least that, and a share of what is left.
        Scrolls, ///< At most that. It gives way when nothing more can be dropped.
    };
    QWidget* widget = nullptr; ///< Null for empty space.
    int rank = 0;              ///< The highest goes first, and 0 never.
    Height height = Height::Own;
    int room = 0; ///< What a growing part should get beyond its needs, before a ranked part may stay.
};

/// The least height at this width.
int heightOf(const QWidget& widget, int width);

/// Places siblings from the top down, and shows or hides each. Growing parts are the first to get too little, and
/// are hidden below `leastGrowing`.
void stack(const QRect& area, std::vector<Ranked> parts, int spacing, int leastGrowing = 0);

/// The same as a widget. Its own least height is that of the parts of rank 0.
class RankedColumn : public QWidget {
public:
    using Parts = std::function<std::vector<Ranked>()>;

    /// `parts` gives those of `children` that are wanted now.
    RankedColumn(const QList<QWidget*>& children, Parts parts, int spacing = 4);
    /// With parts that are always wanted.
    explicit RankedColumn(const std::vector<Ranked>& parts, int spacing = 4);

    void adopt(const QList<QWidget*>& children);
    /// For when other parts are wanted.
    void rearrange();
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;

private:
    QList<QWidget*> children_;
    Parts parts_;
    int spacing_;
    int leastHeight_ = -1;
};

/// Asks for its content's height, and scrolls if it gets less.
class Scroller : public QScrollArea {
public:
    explicit Scroller(QWidget* content);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return heightOf(*widget(), width); }

protected:
    bool event(QEvent* event) override;
};

} // namespace knightline::ui
