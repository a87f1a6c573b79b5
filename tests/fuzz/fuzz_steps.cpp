// A student's log, followed on a small board; and pasted answers.
#include "core/io/judge_text.h"
#include "core/io/step_log.h"
#include "core/trace/trace.h"

#include <cstdlib>

using namespace knightline;

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const Scenario position{Board(5, 5), {0, 0}, Square{3, 3}};
    const SearchSettings settings{.heuristic = "zero"};
    try {
        readPrintedAnswers({bytes, size});
        readPastedAnswers({bytes, size});

        check::StepsReport report;
        const SearchTrace trace(
            position, settings,
            [&](SearchListener& listener, const Progress&) {
                report = checkStepLog({bytes, size}, position, settings, Notation::Chess, &listener).report;
            },
            {});
        if (trace.steps() != report.legalSteps || report.isComplete() != report.allowed.empty())
            std::abort();
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
