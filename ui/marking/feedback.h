// What goes back to the students, and to the class.
#pragma once

#include "ui/marking/mark_rows.h"

namespace knightline::ui {

/// A slide without words, of the failing case or the first slip. Empty if there is neither.
std::optional<Slide> pictureOfMistake(const SetTask& task, const Candidate& work, const Progress& progress);
/// A zip with a PDF for each student. Safe on any thread. Throws Failure or Cancelled.
void writeFeedback(const QString& path, const Gradebook& book, const Progress& progress);
/// The commonest mistakes as slides, with no names. It has no slides if there are none.
Lesson commonMistakes(const Gradebook& book, const Progress& progress);

} // namespace knightline::ui
