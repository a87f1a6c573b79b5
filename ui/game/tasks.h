#pragma once

#include "core/game/play.h"
#include "ui/session/task.h"

#include <knightline/game.h>

namespace knightline::ui {

/// Play Alice to the best total. A round asks about Bob's captures too.
extern const TaskKind kPlayTask;
extern const TaskKind kBackUpTask;
extern const TaskKind kPruneTask;
extern const TaskKind kFillTask;

/// A click on a node of the tree.
Reply replyOf(const CaptureOrder& node);

// What the tasks share.
/// Throws Failure or Error.
void requirePawns(const Setup& setup, int least, int most);
/// Asks for a state's value. The caller gives the question its words and its step. `name` is what the feedback calls
/// the value.
Question askForValue(const GameSolution& game, GameState state, const QString& name, const TaskPlace& next);

} // namespace knightline::ui
