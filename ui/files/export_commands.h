#pragma once

#include "ui/board/board_widget.h"
#include "ui/commands/commands.h"

namespace knightline::ui {

/// Pictures show what `board` is zoomed to. Files are written by `job`.
void addExportCommands(Commands& commands, QMenu* fileMenu, QMenu* editMenu, Session& session, Job& job,
                       const BoardWidget& board);

/// Runs `write(progress)` in the background, and tells the user how it went.
void exportInBackground(Session& session, Job& job, std::function<QString(const Progress&)> write);

} // namespace knightline::ui
