// The sentences about a watched run.
#pragma once

#include "core/watch/watcher.h"
#include "ui/judge/watched.h"

namespace knightline::ui {

/// One of a program's own, which must be there.
QString ownValueText(std::optional<double> value);
/// "14 should be 11"
QString correctionText(const watch::FirstWrong& wrong);
QString obstacleText(watch::Obstacle obstacle, const check::JudgeProblem& problem);
/// The line that makes any program watchable, in Python.
QString printedEventExample(const check::JudgeProblem& problem);
/// What the program did, in the position's own numbers.
QString firstWrongText(const Watched& watched, Notation notation);
/// Which lines were taken for the pop and the push, or for the distances and the cells.
QString roleLinesText(const watch::Sighting& seen);
/// Of the answer alone.
QString outcomeText(const Watched& watched);
QString summaryOf(const Watched& watched);

} // namespace knightline::ui
