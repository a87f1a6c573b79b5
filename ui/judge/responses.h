// From how a run ended to what the examiner is told.
#pragma once

#include "core/check/examine.h"
#include "core/io/judge_text.h"
#include "ui/judge/source_language.h"

namespace knightline::ui {

struct RunFacts {
    const SourceLanguage* language; ///< Null for an executable.
    check::Form form;
    std::size_t cases;
    Limits limits;
};
check::Response responseTo(const Exit& exit, const RunFacts& run);

/// BadOutput, with the reason, unless they are `wanted` whole numbers.
check::Response responseFrom(PrintedAnswers printed, std::size_t wanted);

QString outOfStackText();

/// The innermost line of the student's own file.
std::optional<int> lineIn(const QString& trace, const SourceLanguage& language);

/// The lines of the student's own file that a compiler's or a crash's message names, the one at fault first.
std::vector<int> linesNamedIn(const QString& message, const SourceLanguage& language);
/// Without the traces that a driver prints now and then.
QString withoutTraces(QString errors, const SourceLanguage* language);

} // namespace knightline::ui
