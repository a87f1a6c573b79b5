#pragma once

#include "ui/commands/commands.h"

namespace knightline::ui {

/// The caption, the transport, and the progress of background work.
QWidget* makeTransportBar(Session& session, const Commands& commands);

} // namespace knightline::ui
