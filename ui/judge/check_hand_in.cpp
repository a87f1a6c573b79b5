// One hand-in, from its file to its verdict.
#include "core/support/progress.h"
#include "ui/judge/checking.h"
#include "ui/judge/hand_in_program.h"
#include "ui/judge/memory_check.h"
#include "ui/judge/run_ahead.h"

namespace knightline::ui {

namespace {

class HandInCheck {
public:
    HandInCheck(const HandIn& handIn, const CheckSettings& settings, bool hasSpareCore, const Progress& progress)
        : program_(handIn, settings), problem_(settings.problem), hasSpareCore_(hasSpareCore), progress_(progress),
          goesOn_(stageOf(progress, 0, 0)),
          result_{.name = handIn.name, .report = {&problem_}, .wasConfined = settings.runner.isConfined()} {}

    void run(const TellResult& tell) {
        QString message;
        try {
            program_.read();
            result_.companions = program_.remarksOnCompanions();
            result_.report = examine(*program_.build(BuildFor::Verdict, goesOn_));
            message = QString::fromStdString(result_.report.account.message);
        } catch (const NotCompiled& fault) {
            message = noteNotCompiled(result_, fault);
        }
        const SourceLanguage* language = program_.language();
        result_.hints = program_.hintsOn(result_, message);
        if (language != nullptr && language->buildForMemoryCheck != nullptr &&
            result_.report.verdict != check::Verdict::NotCompiled) {
            result_.isFinal = false;
            tell(result_);
            checkMemory();
            result_.isFinal = true;
        }
        tell(result_);
    }

private:
    check::Report examine(const BuiltProgram& built) const {
        std::optional<RunAhead> ahead;
        if (hasSpareCore_)
            ahead.emplace(
                problem_.testRuns(program_.form()),
                [&](const check::Cases& cases, const Progress& progress) {
                    return program_.respond(built, cases, check::Pace::Patient, progress);
                },
                goesOn_);
        return check::examine(
            problem_, program_.form(),
            [&](const check::Cases& cases, check::Pace pace) {
                auto made = ahead ? ahead->take(cases) : std::nullopt;
                return made ? *std::move(made) : program_.respond(built, cases, pace, goesOn_);
            },
            progress_);
    }

    /// After the verdict, as its compiler would slow the other down even on a spare core.
    void checkMemory() {
        try {
            result_.memoryWarning = memoryWarningOf(
                *program_.build(BuildFor::MemoryCheck, goesOn_), *program_.language(), program_.form(), result_.report,
                program_.limitsFor(problem_.mostCasesInARun(program_.form()), check::Pace::Patient), goesOn_);
        } catch (const NotCompiled&) {
            result_.memoryWarning.clear(); // This compiler has no sanitizer, and neither has the page.
        }
    }

    HandInProgram program_;
    const check::JudgeProblem& problem_;
    bool hasSpareCore_;
    const Progress& progress_;
    Progress goesOn_;
    Checked result_;
};

} // namespace

void checkHandIn(const HandIn& handIn, const CheckSettings& settings, bool hasSpareCore, const Progress& progress,
                 const TellResult& tell) {
    HandInCheck(handIn, settings, hasSpareCore, progress).run(tell);
}

} // namespace knightline::ui
