#pragma once

#include "ui/commands/commands.h"

namespace knightline::ui {

/// The answer and one panel. `quiz` takes their place while the class predicts.
QWidget* makeSideBar(Session& session, const Commands& commands, QWidget* quiz);

} // namespace knightline::ui
