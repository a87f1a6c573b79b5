#pragma once

#include <limits>

namespace knightline::ui {

/// One of a view's options: how much of it the slide on show will show, so that a legend can leave the rest out.
struct SlideScope {
    int firstStep = 0;
    int lastStep = std::numeric_limits<int>::max();
    int squaresAcross = 0; ///< 0 outside a slide, where the user may zoom to any size.

    friend bool operator==(const SlideScope&, const SlideScope&) = default;
};

} // namespace knightline::ui
