// The game on the board: Alice's and Bob's routes, the pawns, and what each capture is worth.
#pragma once

#include "ui/board/board_painter.h"

namespace knightline::ui {

void paintGame(QPainter& painter, const BoardFrame& frame);
/// Where the knight is.
Square gameFocus(const ViewModel& model, double position, bool rival);

} // namespace knightline::ui
