#pragma once

#include "ui/controls/session_panel.h"
#include "ui/teaching/classroom.h"

namespace knightline::ui {

/// The question, the way to reply, what came of the last reply, and the score.
SessionPanel* makeTaskPanel(Classroom& classroom);
/// Takes the reply to a slide's own question, for a student who is alone.
QWidget* makeSlideReply(Classroom& classroom);

} // namespace knightline::ui
