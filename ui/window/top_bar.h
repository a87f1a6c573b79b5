#pragma once

#include "ui/commands/commands.h"

namespace knightline::ui {

/// The modes, the tools and the board's menu.
QWidget* makeTopBar(Session& session, const Commands& commands, QMenu* boardMenu);

} // namespace knightline::ui
