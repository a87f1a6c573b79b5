#pragma once

#include "ui/files/unsaved_work.h"
#include "ui/teaching/classroom.h"

namespace knightline::ui {

/// Makes the open lesson, its slide and its step come back after a reload.
void keepLessonOnShow(Classroom& classroom, UnsavedWork& work);

} // namespace knightline::ui
