// Runs a program on the tests, shrinks its failure, and names its mistake. It does not know how a program is run.
#pragma once

#include "core/check/judge_problem.h"

namespace knightline::check {

enum class Verdict { Accepted, Wrong, Crashed, TooSlow, NotCompiled, BadOutput };
inline constexpr Names<Verdict, 6> kVerdictNames{{{Verdict::Accepted, "accepted"},
                                                  {Verdict::Wrong, "wrong"},
                                                  {Verdict::Crashed, "crashed"},
                                                  {Verdict::TooSlow, "too-slow"},
                                                  {Verdict::NotCompiled, "not-compiled"},
                                                  {Verdict::BadOutput, "bad-output"}}};

/// What was seen of a run besides its answers. The examiner only passes it on.
struct Account {
    std::string reason{};  ///< For the user, in their language.
    std::string message{}; ///< The program's own words.
    bool ignoredInput = false;
    bool onlyWaited = false; ///< It was stopped by the clock, and not for its CPU time.
};

/// What came of one run.
struct Response {
    std::optional<Verdict> trouble{}; ///< Crashed, TooSlow or BadOutput.
    /// One for each case. With trouble, those that it is known to have given before.
    std::vector<std::int64_t> answers{};
    Account account{};
};

/// In a hurry, a run gets only a small part of the time limit.
enum class Pace { Patient, Hurried };
using RunProgram = std::function<Response(const Cases&, Pace)>;

struct Report {
    const JudgeProblem* problem = &pathProblem();
    Verdict verdict = Verdict::Accepted;
    Cases input{};           ///< The program has been seen to fail on just this.
    std::size_t failing = 0; ///< Which of those cases, where that is known.
    std::optional<int> expected{};
    std::optional<std::int64_t> got{};
    Account account{};
    std::optional<Diagnosis> diagnosis{};
    int rightAnswers = 0; ///< Before the first failure.
    int rightUpTo = 0;    ///< The largest size at which it passed every test.
    int failedAt = 0;     ///< The size of the test that it first failed.
    bool varies = false;  ///< One input has been seen to get different results.
    /// It fails on this case each time that it follows the others, and is right on it alone.
    bool failsOnlyAfterOthers = false;
};

/// Its input, without what follows the case that fails.
Cases casesUpToFailure(const Report& report);

Report examine(const JudgeProblem& problem, Form form, const RunProgram& run, const Progress& progress = {});

/// For a program that was run elsewhere, so that its failure cannot be shrunk: the smallest of its wrong answers.
Report examineAnswers(const JudgeProblem& problem, const Cases& cases, const Response& response,
                      const Progress& progress = {});

} // namespace knightline::check
