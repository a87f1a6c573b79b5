#pragma once

#include "ui/controls/session_panel.h"

namespace knightline::ui {

/// The step's sentence, and the progress of background work.
SessionPanel* makeCaptionCard(Session& session);

} // namespace knightline::ui
