#pragma once

#include "ui/commands/commands.h"
#include "ui/controls/session_panel.h"
#include "ui/teaching/classroom.h"

namespace knightline::ui {

/// The lesson's title and the slide's number, and unless it is presented, the buttons that page through it.
QWidget* makeSlideTitle(Classroom& classroom, const Commands& commands);

/// The slide's text, its question, and once that is revealed, its answer.
SessionPanel* makeSlideText(Classroom& classroom);

/// Gives `screen` a black cover, for as long as the classroom is blank.
void coverWhenBlank(QWidget& screen, Classroom& classroom);

} // namespace knightline::ui
