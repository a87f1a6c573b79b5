// What a student sees of a homework, besides its slides and tasks.
#pragma once

#include "ui/homework/homework.h"

namespace knightline::ui {

/// Who is working, how far they have come, and the button that hands it in.
QWidget* makeHomeworkBar(Homework& homework);
/// As a file, or as text.
void askHowToHandIn(Homework& homework, QWidget* window);
/// Asks for the name and the number.
QWidget* makeStudentForm(Homework& homework);
/// States the problem of a task that is a program, and leads to the editor.
QWidget* makeProgramCard(Homework& homework);

/// The student's number and how much is done, or that nothing is kept.
QString progressText(const Homework& homework);

} // namespace knightline::ui
