#pragma once

#include "ui/board/board_widget.h"
#include "ui/commands/commands.h"
#include "ui/controls/fit_label.h"
#include "ui/tree/tree_canvas.h"

namespace knightline::ui {

/// The middle of the window: the board, the race's two boards, or the game tree.
class Stage : public SessionPanel {
public:
    /// Adds the zoom commands to `menu`.
    Stage(Session& session, Commands& commands, QMenu* menu);

    BoardWidget& board() const { return *board_; }

    /// What the user has zoomed to and opened, which outlives the widgets.
    struct Outlook {
        Viewport viewport;
        TreeCanvas::Openings openings;
    };
    Outlook outlook() const { return {board_->viewport(), canvas_->openings()}; }
    void restore(const Outlook& outlook);

private:
    void refresh() override;

    BoardWidget* board_;
    BoardWidget* rivalBoard_;
    FitLabel* title_;
    FitLabel* rivalTitle_;
    TreeCanvas* canvas_;
    QWidget* rivalSide_;
    QWidget* boards_;
    QWidget* tree_;
};

} // namespace knightline::ui
