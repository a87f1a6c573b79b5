#pragma once

#include "ui/files/files.h"
#include "ui/teaching/lesson_drafts.h"

namespace knightline::ui {

/// Makes the courses' practice leave its best score among the preferences.
void recordPractice(Classroom& classroom, Preferences& preferences);
/// The Lessons menu. It has a submenu named "homework", for more commands.
void addTeachingCommands(Commands& commands, QMenu* menu, Classroom& classroom, LessonDrafts& drafts, Files& files,
                         const Preferences& preferences);

} // namespace knightline::ui
