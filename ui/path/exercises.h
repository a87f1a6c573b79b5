#pragma once

#include "ui/teaching/exercises.h"

namespace knightline::ui {

extern const Exercises kPathExercises;
extern const Exercises kAdmissibleExercises;

/// A board whose squares can be read on paper, and a target. Throws Failure or Error.
void requirePrintablePath(const Setup& setup, int largestSide);
/// How the piece moves, and what a move costs.
QString rulesText(const Setup& setup);
/// "h = dx+dy", with what dx and dy are.
QString heuristicText(const Setup& setup);

} // namespace knightline::ui
