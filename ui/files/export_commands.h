#pragma once

#include "ui/board/board_widget.h"
#include "ui/commands/commands.h"
#include "ui/export/export.h"
#include "ui/files/files.h"

namespace knightline::ui {

/// What the window has on show, besides the session's model.
struct OnShow {
    const BoardWidget& board;
    std::function<std::optional<CanvasPart>()> canvasPart;
    /// A slide without a board. Its painting is given later, once it has been laid out.
    std::function<bool()> isWordsAlone;
    std::function<void(QSize, std::function<void(const Painting&)>)> paintWords;
};

void addExportCommands(Commands& commands, QMenu* fileMenu, QMenu* editMenu, Session& session, Files& files,
                       const OnShow& shown);

/// `text` is empty where the position does not fit the judge's input; `needs` then says why.
void copyForJudge(Session& session, const std::optional<std::string>& text, int boardSide, const QString& needs);

/// Runs `write(progress)` in the background, and tells the user how it went. `done` follows a success.
void exportInBackground(Session& session, Job& job, std::function<QString(const Progress&)> write,
                        const std::function<void()>& done = {});

} // namespace knightline::ui
