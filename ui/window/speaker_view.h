#pragma once

#include "ui/commands/commands.h"
#include "ui/teaching/classroom.h"

namespace knightline::ui {

/// A window for the laptop: the slide's notes and answer, the next slide, and a clock. The window's keys work in it
/// too.
QWidget* makeSpeakerView(QWidget& window, Classroom& classroom, const Commands& commands);

} // namespace knightline::ui
