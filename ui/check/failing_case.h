// A report's smallest failing case, on the board.
#pragma once

#include "core/check/examine.h"
#include "ui/files/files.h"

namespace knightline::ui {

/// Whether the board can show the mistaken method at work.
bool canShowMistake(const check::Report& report);
/// With the right answer, or playing the mistake. The report must have a case.
void showFailingCase(const check::Report& report, bool withMistake, Session& session, Files& files);

} // namespace knightline::ui
