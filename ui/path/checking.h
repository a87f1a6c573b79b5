#pragma once

#include "ui/check/subject_checking.h"

namespace knightline::ui {

const SubjectChecking& searchChecking();
/// A student's own expansions, pasted or clicked.
QWidget* makeStepsPage(Checker& checker);

} // namespace knightline::ui
