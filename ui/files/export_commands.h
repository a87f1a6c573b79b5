#pragma once

#include "ui/board/board_widget.h"
#include "ui/commands/commands.h"
#include "ui/files/files.h"

namespace knightline::ui {

/// Pictures show what `board` is zoomed to.
void addExportCommands(Commands& commands, QMenu* fileMenu, QMenu* editMenu, Session& session, Files& files,
                       const BoardWidget& board);

/// Runs `write(progress)` in the background, and tells the user how it went.
void exportInBackground(Session& session, Job& job, std::function<QString(const Progress&)> write);

} // namespace knightline::ui
