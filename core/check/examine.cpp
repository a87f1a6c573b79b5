#include "core/check/examine.h"

#include "core/support/progress.h"

#include <chrono>
#include <utility>

namespace knightline::check {
namespace {

/// For making one case smaller. What is left then still fails.
constexpr int kMostShrinkingRuns = 400;
constexpr std::chrono::seconds kLongestShrinking(4);
constexpr std::chrono::seconds kLongestDropping(20);
/// After a time-out, cases are run alone for this long, but at least this many, and until this many time-outs.
constexpr std::chrono::seconds kLongestRunningAlone(10);
constexpr int kLeastRunAlone = 4;
constexpr int kMostTimeOutsAlone = 3;

class Deadline {
public:
    explicit Deadline(std::chrono::seconds fromNow) : end_(std::chrono::steady_clock::now() + fromNow) {}
    bool hasPassed() const { return std::chrono::steady_clock::now() > end_; }

private:
    std::chrono::steady_clock::time_point end_;
};

std::optional<Answered> smallestWrong(const JudgeProblem& problem, const std::vector<Answered>& seen) {
    std::optional<Answered> smallest;
    for (const Answered& answer : seen)
        if (answer.isWrong() && (!smallest || problem.isSmaller(answer.question, smallest->question)))
            smallest = answer;
    return smallest;
}

/// A run that was stopped might have gone on like the other.
bool disagree(const Response& a, const Response& b) {
    const auto [inA, inB] = std::ranges::mismatch(a.answers, b.answers);
    return (inA != a.answers.end() && inB != b.answers.end()) ||
           (a.trouble != b.trouble && a.trouble != Verdict::TooSlow && b.trouble != Verdict::TooSlow);
}

class Examiner {
public:
    Examiner(const JudgeProblem& problem, Form form, const RunProgram& run, const Progress& progress)
        : problem_(problem), form_(form), run_(run), progress_(progress), runs_(problem.testRuns(form)) {}

    Report examine() {
        runTests();
        done_ = 0.9;
        if (failure_.verdict == Verdict::TooSlow)
            runCasesAlone();
        if (failure_.verdict != Verdict::Accepted && failure_.verdict != Verdict::TooSlow)
            explainFailure();
        failure_.varies = varies_;
        failure_.rightAnswers = static_cast<int>(passed_.size());
        failure_.failedAt = failedAt_;
        for (const int size : passed_)
            if (size < failedAt_ || failure_.verdict == Verdict::Accepted)
                failure_.rightUpTo = size;
        return failure_;
    }

private:
    void runTests() {
        for (; nextRun_ < runs_.size() && failure_.verdict == Verdict::Accepted; ++nextRun_) {
            done_ = 0.9 * static_cast<double>(nextRun_) / static_cast<double>(runs_.size());
            const TestRun& tests = runs_[nextRun_];
            failure_ = attempt(casesOf(tests));
            for (std::size_t i = 0; i < (failure_.verdict == Verdict::Accepted ? tests.size() : failure_.failing); ++i)
                passed_.push_back(tests[i].size);
            failedAt_ = tests[failure_.failing].size;
        }
    }

    /// A wrong answer comes before any trouble that followed it.
    Report attempt(const Cases& input, Pace pace = Pace::Patient) {
        report(progress_, done_);
        const Response response = run_(input, pace);
        for (const auto& [earlierInput, earlier] : history_)
            varies_ = varies_ || (earlierInput == input && disagree(earlier, response));
        history_.emplace_back(input, response);
        Report outcome{&problem_};
        for (std::size_t i = 0; i < response.answers.size(); ++i) {
            const Answered& answer =
                seen_.emplace_back(Answered{input[i], response.answers[i], problem_.rightAnswer(input[i])});
            if (answer.isWrong() && outcome.verdict == Verdict::Accepted)
                outcome = {&problem_,
                           Verdict::Wrong,
                           input,
                           i,
                           answer.expected,
                           answer.got,
                           {.ignoredInput = response.account.ignoredInput}};
        }
        if (outcome.verdict == Verdict::Wrong || !response.trouble)
            return outcome;
        outcome = {.problem = &problem_, .verdict = *response.trouble, .input = input, .account = response.account};
        if (form_ == Form::Method) { // It never got to the later cases.
            outcome.failing = std::min(response.answers.size(), input.size() - 1);
            outcome.input.resize(outcome.failing + 1);
        }
        if (form_ == Form::Method || input.size() == 1)
            outcome.expected = problem_.rightAnswer(outcome.input.back());
        return outcome;
    }

    bool lastRunTimedOut() const { return history_.back().second.trouble == Verdict::TooSlow; }

    /// If so, that is the failure from now on.
    bool failsAlike(const Cases& input) {
        Report outcome = attempt(input);
        if (outcome.verdict != failure_.verdict)
            return false;
        failure_ = std::move(outcome);
        return true;
    }

    /// From the one that the stopped run had not answered, all of the same size.
    Cases unansweredCases() const {
        Cases cases;
        std::size_t answered = history_.back().second.answers.size();
        for (const TestRun& tests : std::span(runs_).subspan(nextRun_ - 1))
            for (const Test& test : std::span(tests).subspan(std::exchange(answered, 0)))
                if (test.size == failedAt_)
                    cases.push_back(test.question);
        return cases;
    }

    /// Wrong answers may have been waiting in the stopped program's buffer, and one case may be to blame for the time.
    void runCasesAlone() {
        const Deadline deadline(kLongestRunningAlone);
        int tried = 0;
        int timeOuts = 0;
        for (const Case& one : unansweredCases()) {
            const bool hasSlowCase = failure_.input.size() == 1;
            if (hasSlowCase && one == failure_.input.front())
                continue;
            if (timeOuts == kMostTimeOutsAlone || (++tried > kLeastRunAlone && deadline.hasPassed()))
                return;
            const Report alone = attempt({one}, hasSlowCase ? Pace::Hurried : Pace::Patient);
            timeOuts += static_cast<int>(alone.verdict == Verdict::TooSlow);
            if (alone.verdict == Verdict::Wrong || (alone.verdict != Verdict::Accepted && !hasSlowCase))
                failure_ = alone;
            if (failure_.verdict != Verdict::TooSlow)
                return;
        }
    }

    void explainFailure() {
        const bool isWrong = failure_.verdict == Verdict::Wrong;
        for (; isWrong && !lastRunTimedOut() && nextRun_ < runs_.size() &&
               runs_[nextRun_].back().size <= problem_.facts.quickSize;
             ++nextRun_)
            attempt(casesOf(runs_[nextRun_]));
        shrink();
        repeatFailure();
        if (varies_)
            return;
        if (failure_.failing > 0)
            failure_.failsOnlyAfterOthers = attempt({failure_.input[failure_.failing]}).verdict == Verdict::Accepted;
        if (isWrong && !failure_.failsOnlyAfterOthers)
            failure_.diagnosis = diagnose(
                problem_, seen_, {failure_.input[failure_.failing], *failure_.got, *failure_.expected}, progress_);
    }

    /// Twice, unless that is slow. A difference is noted in `varies_`.
    void repeatFailure() {
        const Deadline deadline(kLongestShrinking);
        for (int round = 0; round < 2 && !varies_ && !deadline.hasPassed(); ++round)
            varies_ = attempt(failure_.input).verdict == Verdict::Accepted || varies_;
    }

    void shrink() {
        const Case suspect = failure_.verdict == Verdict::Wrong ? smallestWrong(problem_, seen_)->question
                                                                : failure_.input[failure_.failing];
        if (!failsAlike({suspect}) && failure_.input.size() > 1) {
            repeatFailure();
            if (varies_)
                return;
            if (failure_.verdict == Verdict::Wrong)
                failsAlike(Cases(failure_.input.begin(),
                                 failure_.input.begin() + static_cast<std::ptrdiff_t>(failure_.failing) + 1));
            dropCases();
        }
        const Deadline deadline(kLongestShrinking);
        for (std::size_t index = failure_.input.size(); index-- > 0;)
            while (index < failure_.input.size() && shrinkOneCase(index, deadline)) {
            }
        dropCases();
    }

    /// From the end, as the smaller ones come first.
    void dropCases() {
        const Deadline deadline(kLongestDropping);
        for (std::ptrdiff_t chunk = std::ssize(failure_.input); chunk > 1;) {
            chunk = (chunk + 1) / 2;
            for (std::ptrdiff_t end = std::ssize(failure_.input); end > 0 && !varies_ && !deadline.hasPassed();
                 end = std::min(end - chunk, std::ssize(failure_.input))) {
                Cases rest = failure_.input;
                rest.erase(rest.begin() + std::max<std::ptrdiff_t>(0, end - chunk), rest.begin() + end);
                if (!rest.empty())
                    failsAlike(rest);
            }
        }
    }

    bool wasAnsweredRightly(const Case& one) const {
        return std::ranges::any_of(seen_,
                                   [&](const Answered& answer) { return answer.question == one && !answer.isWrong(); });
    }

    /// Starting a program costs more than a small case does, so all candidates are first tried in one run.
    void dropRightlyAnswered(Cases& candidates) {
        const auto isRight = [this](const Case& one) { return wasAnsweredRightly(one); };
        std::erase_if(candidates, isRight);
        if (failure_.verdict != Verdict::Wrong || failedAt_ > problem_.facts.quickSize || candidates.size() < 3 ||
            candidates.size() > problem_.mostCasesInARun(form_) || !shareAMap(candidates))
            return;
        attempt(candidates, Pace::Hurried);
        std::erase_if(candidates, isRight);
    }

    bool shrinkOneCase(std::size_t index, const Deadline& deadline) {
        if (varies_ || deadline.hasPassed())
            return false;
        Cases candidates = problem_.smallerCases(failure_.input[index]);
        if (failure_.input.size() == 1)
            dropRightlyAnswered(candidates);
        for (const Case& smaller : candidates) {
            if (--runsLeft_ < 0 || deadline.hasPassed())
                return false;
            Cases input = failure_.input;
            input[index] = smaller;
            if (shareAMap(input) && failsAlike(input))
                return true;
        }
        return false;
    }

    const JudgeProblem& problem_;
    Form form_;
    const RunProgram& run_;
    const Progress& progress_;
    const std::vector<TestRun>& runs_;
    std::size_t nextRun_ = 0;
    double done_ = 0;
    Report failure_{&problem_};
    std::vector<int> passed_; ///< The size of each test before the first failure.
    int failedAt_ = 0;
    std::vector<std::pair<Cases, Response>> history_;
    std::vector<Answered> seen_;
    bool varies_ = false;
    int runsLeft_ = kMostShrinkingRuns;
};

} // namespace

Cases casesUpToFailure(const Report& report) {
    return {report.input.begin(),
            report.input.begin() + std::min(std::ssize(report.input), static_cast<std::ptrdiff_t>(report.failing) + 1)};
}

Report examine(const JudgeProblem& problem, Form form, const RunProgram& run, const Progress& progress) {
    return Examiner(problem, form, run, progress).examine();
}

Report examineAnswers(const JudgeProblem& problem, const Cases& cases, const Response& response,
                      const Progress& progress) {
    if (response.trouble)
        return {.problem = &problem, .verdict = *response.trouble, .account = response.account};
    std::vector<Answered> seen;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        report(progress, static_cast<double>(i) / static_cast<double>(cases.size()));
        seen.push_back({cases[i], response.answers[i], problem.rightAnswer(cases[i])});
    }
    const int rightAnswers = static_cast<int>(std::ranges::find_if(seen, &Answered::isWrong) - seen.begin());
    const std::optional<Answered> wrong = smallestWrong(problem, seen);
    if (!wrong)
        return {.problem = &problem, .rightAnswers = rightAnswers};
    return {.problem = &problem,
            .verdict = Verdict::Wrong,
            .input = {wrong->question},
            .expected = wrong->expected,
            .got = wrong->got,
            .diagnosis = diagnose(problem, seen, *wrong, progress),
            .rightAnswers = rightAnswers};
}

} // namespace knightline::check
