#pragma once

#include "ui/commands/commands.h"

namespace knightline::ui {

/// The transport, and the zoom where the board has a use for it.
QWidget* makeTransportBar(Session& session, const Commands& commands);

} // namespace knightline::ui
