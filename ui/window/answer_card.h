#pragma once

#include "ui/controls/session_panel.h"

namespace knightline::ui {

/// The answer, large, and the one thing that there may be to do about it. Compact, it is one line.
SessionPanel* makeAnswerCard(Session& session);

} // namespace knightline::ui
