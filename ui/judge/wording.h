// What the window and the command line say of a student's work.
#pragma once

#include "core/check/examine.h"
#include "core/io/judge_text.h"

#include <QString>

namespace knightline::ui {

QString nameOf(check::Verdict verdict);
/// Both are empty where it has none.
std::string mistakeNameOf(const check::Report& report);
std::string inputTextOf(const check::Report& report);
/// What happened, on which case.
QString summaryOf(const check::Report& report);
/// "(1, 1) → (3, 2) → …", or for the game, each capture with its moves.
QString workingText(Mode mode, const check::Case& one, const check::Working& working);

struct Advice {
    QString title;
    QString change;
    /// The same line of code, with the mistake and without.
    QString mistaken;
    QString right;
};
Advice adviceOn(const check::Diagnosis& diagnosis, Mode mode);

/// Why the step after the legal ones is not, and which squares were allowed.
QString faultText(const check::StepsReport& report, Notation notation);

/// BadOutput, with the reason, unless they are `wanted` whole numbers.
check::Response responseFrom(PrintedAnswers printed, std::size_t wanted);
/// The first and last lines of what a program has said, with nothing that a terminal would obey.
QString excerptOf(QString message);

} // namespace knightline::ui
