#pragma once

#include "ui/board/board_widget.h"
#include "ui/board/canvas.h"
#include "ui/commands/commands.h"
#include "ui/controls/paragraph.h"

namespace knightline::ui {

/// The middle of the window: the board, two boards, or a view's own canvas.
class BoardArea : public SessionPanel {
public:
    /// Adds the zoom commands to `menu`.
    BoardArea(Session& session, Commands& commands, QMenu* menu);

    BoardWidget& board() const { return *headed_[0].board; }
    /// Null while the view shows the board.
    Canvas* canvas() const;

    /// The width that it can use at a height, and the height at a width. With `atLeast`, a canvas asks for nothing.
    int widthFor(int height, bool atLeast = false) const;
    int heightFor(int width) const;

    /// What the user has zoomed to and opened, which outlives the widgets.
    struct Arrangement {
        BoardWidget::Zoom zoom;
        std::optional<BoardWidget::Zoom> zoomBeforeRace;
        std::map<const View*, std::any> canvases;
    };
    Arrangement arrangement() const;
    void restore(const Arrangement& arranged);

private:
    struct HeadedBoard {
        BoardWidget* board;
        QWidget* heading;
        Paragraph* title;
        Paragraph* count;
    };
    HeadedBoard makeHeadedBoard(bool rival);
    void refresh() override;
    void followRace();

    /// Of a board's widget, around its squares.
    QSizeF margins() const;

    std::array<HeadedBoard, 2> headed_;
    QWidget* boards_;
    std::map<const View*, Canvas*> canvases_;
    std::optional<BoardWidget::Zoom> zoomBeforeRace_;
    QSize boardBeforeRace_;
};

} // namespace knightline::ui
