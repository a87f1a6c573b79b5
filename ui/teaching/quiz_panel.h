#pragma once

#include "ui/board/board_widget.h"
#include "ui/teaching/quiz.h"

namespace knightline::ui {

/// The question, the reason and the score. The fields for g and f float over `board`, beside their square.
QWidget* makeQuizPanel(Quiz& quiz, BoardWidget& board);

} // namespace knightline::ui
