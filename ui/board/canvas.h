#pragma once

#include "ui/controls/session_panel.h"

#include <any>

namespace knightline::ui {

/// What a view shows in place of the board.
class Canvas : public SessionPanel {
public:
    using SessionPanel::SessionPanel;

    virtual void zoomBy(double factor) = 0;
    virtual void fit() = 0;
    /// Empty while all of it is in view.
    virtual std::optional<CanvasPart> shownPart() const = 0;

    /// What the user has arranged in it, which must outlive the widget when the window is built anew.
    virtual std::any arrangement() const { return {}; }
    virtual void arrange(const std::any& /*arrangement*/) {}
};

} // namespace knightline::ui
