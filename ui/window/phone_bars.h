// The two bars of a phone. Upright they lie above and below, and on its side they stand left and right.
#pragma once

#include "ui/commands/commands.h"
#include "ui/homework/homework.h"

namespace knightline::ui {

/// The one menu button, and the tools or the lesson's title.
QWidget* makePhoneHeader(Homework& homework, const Checker& checker, const Commands& commands, bool isUpright);
/// The steps and the slides, under the thumb.
QWidget* makePhoneFooter(Classroom& classroom, const Checker& checker, const Commands& commands, bool isUpright);

} // namespace knightline::ui
