// What an online judge gives a program, and what the program prints.
#pragma once

#include "core/check/judge_problem.h"
#include "core/io/input.h"

namespace knightline {

/// Throws Error unless it is an input of that judge, within the judge's limits.
check::Cases readJudgeInput(const check::JudgeProblem& problem, std::string_view bytes);

struct PrintedAnswers {
    std::vector<std::int64_t> numbers;
    std::optional<std::string> stray; ///< The first word that is no whole number.
};
/// As a judge reads them: whole numbers with white space between.
PrintedAnswers readPrintedAnswers(std::string_view output);
/// As people paste or save them: also in a list, and under "Output". Throws Error for what is not text.
PrintedAnswers readPastedAnswers(std::string_view bytes);

} // namespace knightline
