#pragma once

#include "ui/board/canvas.h"
#include "ui/game/model.h"

namespace knightline::ui {

/// The tree with its switches, and unless it is presented, the memo table beside it.
Canvas* makeTreeView(Session& session);

QWidget* makeMemoTable(Session& session);

/// The panel of the Tree view: the position, and the call stack, code and counters of a stepped evaluation.
QWidget* makeEvaluationPanel(Session& session);

} // namespace knightline::ui
