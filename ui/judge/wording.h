// What the window and the command line say of a student's program.
#pragma once

#include "ui/judge/checked.h"

namespace knightline::ui {

QString nameOf(check::Verdict verdict);
/// That, unless there was no tool to run it with.
QString verdictOf(const Checked& checked);
/// "KamaCoder 127"
QString titleOf(const check::JudgeProblem& problem);
/// What a program must do.
QString statementOf(const check::JudgeProblem& problem);
/// Both are empty where it has none.
std::string mistakeNameOf(const check::Report& report);
std::string inputTextOf(const check::Report& report);
/// What stands beside the words: the right answer worked out, or the program's own run.
enum class ShownBeside { Working, OwnRun };
/// What happened, on which case, and any hints at the cause.
QString findingsOf(const Checked& checked, ShownBeside shown = ShownBeside::Working);
/// That, with the warning, the files that it was given, and the advice.
QString summaryOf(const Checked& checked);
/// On the failing case: "(1, 1) → (3, 2) → …", or for the game, each capture with its moves.
QString workingText(const check::Report& report, const check::Working& working);

} // namespace knightline::ui
