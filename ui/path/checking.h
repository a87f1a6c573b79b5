#pragma once

#include "ui/check/subject_checking.h"

namespace knightline::ui {

const SubjectChecking& searchChecking();
/// The expansions that a student's program has printed.
QWidget* makeStepsPage(Checker& checker);

} // namespace knightline::ui
