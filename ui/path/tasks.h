#pragma once

#include "ui/session/task.h"

namespace knightline::ui {

/// Expand the squares in order. A round also asks for a neighbour's values, by turns.
extern const TaskKind kExpandTask;
/// Write an admissible heuristic that beats a count of expansions.
extern const TaskKind kHeuristicTask;

} // namespace knightline::ui
