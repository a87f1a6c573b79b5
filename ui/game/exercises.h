#pragma once

#include "ui/teaching/exercises.h"

namespace knightline::ui {

/// Finding Alice's best first capture.
extern const Exercises kGameExercises;
extern const Exercises kTableExercises;
extern const Exercises kPruningExercises;

} // namespace knightline::ui
