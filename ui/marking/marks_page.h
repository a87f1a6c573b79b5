#pragma once

#include "ui/marking/marker.h"

namespace knightline::ui {

/// The class's table with all that belongs to it. It takes the whole window, and is filled when it is first shown.
QWidget* makeMarksPage(Marker& marker);

} // namespace knightline::ui
