#pragma once

#include "ui/check/subject_checking.h"

namespace knightline::ui {

const SubjectChecking& gameChecking();

} // namespace knightline::ui
