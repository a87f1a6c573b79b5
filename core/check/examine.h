// Runs a program on the tests, shrinks its failure, and names its mistake. It does not know how a program is run.
#pragma once

#include "core/check/mistakes.h"

namespace knightline::check {

enum class Verdict { Accepted, Wrong, Crashed, TooSlow, NotCompiled, BadOutput };
inline constexpr Names<Verdict, 6> kVerdictNames{{{Verdict::Accepted, "accepted"},
                                                  {Verdict::Wrong, "wrong"},
                                                  {Verdict::Crashed, "crashed"},
                                                  {Verdict::TooSlow, "too-slow"},
                                                  {Verdict::NotCompiled, "not-compiled"},
                                                  {Verdict::BadOutput, "bad-output"}}};

/// What came of one run.
struct Response {
    std::optional<Verdict> trouble{};    ///< Crashed, TooSlow or BadOutput.
    std::vector<std::int64_t> answers{}; ///< Without trouble, one for each case.
    std::string reason{};                ///< For the user, in their language.
    std::string message{};               ///< The program's own words.
};

/// In a hurry, a run gets only a small part of the time limit.
enum class Pace { Patient, Hurried };
using RunProgram = std::function<Response(const Cases&, Pace)>;

struct Report {
    Mode mode = Mode::Path;
    Verdict verdict = Verdict::Accepted;
    Cases input{};           ///< The program has been seen to fail on just this.
    std::size_t failing = 0; ///< Which of those cases.
    std::optional<int> expected{};
    std::optional<std::int64_t> got{};
    std::optional<Diagnosis> diagnosis{};
    int rightAnswers = 0; ///< Before the first failure.
    int rightUpTo = 0;    ///< The largest size at which it passed every test.
    int failedAt = 0;     ///< The size of the test that it first failed.
    std::string reason{};
    std::string message{};
};

Report examine(Mode mode, const RunProgram& run, const Progress& progress = {});

/// For a program that was run elsewhere, so that its failure cannot be shrunk: the smallest of its wrong answers.
Report examineAnswers(Mode mode, const Cases& cases, const Response& response, const Progress& progress = {});

} // namespace knightline::check
