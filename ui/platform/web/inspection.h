#pragma once

#include "ui/platform/web/bridge.h"

namespace knightline::ui {

/// Every visible widget and menu entry, with its class, name, text and place. To a browser the window is one canvas,
/// so this is how the page's tests find what to click, and read what it says. It changes nothing.
BrowserValue inspectWindows();

} // namespace knightline::ui
