#pragma once

#include "ui/marking/gradebook.h"

namespace knightline::ui {

/// Replays the tasks by hand, and then runs the programs. Each judgement is told as it comes, on the caller's thread,
/// and a later one takes its place.
void judgeAll(const Gradebook& book, ProgramRunner& runner, std::chrono::milliseconds timeLimit,
              const Progress& progress, const std::function<void(Gradebook::Place, const Judgement&)>& tell);

} // namespace knightline::ui
