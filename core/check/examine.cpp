#include "core/check/examine.h"

#include "core/check/suite.h"
#include "core/support/progress.h"

#include <chrono>

namespace knightline::check {
namespace {

/// For making one case smaller. What is left then still fails.
constexpr int kMostShrinkingRuns = 400;
constexpr std::chrono::seconds kLongestShrinking(4);
constexpr std::chrono::seconds kLongestDropping(20);

std::optional<Answered> smallestWrong(Mode mode, const std::vector<Answered>& seen) {
    std::optional<Answered> smallest;
    for (const Answered& answer : seen)
        if (answer.isWrong() && (!smallest || isSmaller(mode, answer.question, smallest->question)))
            smallest = answer;
    return smallest;
}

class Examiner {
public:
    Examiner(Mode mode, const RunProgram& run, const Progress& progress)
        : mode_(mode), run_(run), progress_(progress) {}

    Report examine() {
        const std::vector<TestRun>& runs = testRuns(mode_);
        auto next = runs.begin();
        int rightAnswers = 0;
        int rightUpTo = 0;
        for (; next != runs.end() && failure_.verdict == Verdict::Accepted; ++next) {
            done_ = 0.9 * static_cast<double>(next - runs.begin()) / static_cast<double>(runs.size());
            failure_ = attempt(next->cases);
            if (failure_.verdict == Verdict::Accepted) {
                rightAnswers += static_cast<int>(next->cases.size());
                rightUpTo = next + 1 == runs.end() || next[1].size > next->size ? next->size : rightUpTo;
            }
        }
        const int size = next[-1].size;
        if (failure_.verdict == Verdict::Wrong)
            for (; next != runs.end() && next->size <= quickSizeOf(mode_); ++next)
                if (attempt(next->cases).verdict == Verdict::TooSlow)
                    break;
        done_ = 0.9;
        if (failure_.verdict == Verdict::TooSlow && rightUpTo == 0)
            isolateEndlessLoop();
        else if (failure_.verdict != Verdict::TooSlow && failure_.verdict != Verdict::Accepted)
            shrink();
        if (failure_.verdict == Verdict::Wrong)
            failure_.diagnosis = diagnose(
                mode_, seen_, {failure_.input[failure_.failing], *failure_.got, *failure_.expected}, progress_);
        failure_.rightAnswers = rightAnswers;
        failure_.rightUpTo = rightUpTo;
        failure_.failedAt = size;
        return failure_;
    }

private:
    Report attempt(const Cases& input, Pace pace = Pace::Patient) {
        report(progress_, done_);
        const Response response = run_(input, pace);
        if (response.trouble)
            return {.mode = mode_,
                    .verdict = *response.trouble,
                    .input = input,
                    .expected = input.size() == 1 ? std::optional(rightAnswer(mode_, input.front())) : std::nullopt,
                    .reason = response.reason,
                    .message = response.message};
        Report outcome{mode_};
        for (std::size_t i = 0; i < input.size(); ++i) {
            const Answered& answer =
                seen_.emplace_back(Answered{input[i], response.answers[i], rightAnswer(mode_, input[i])});
            if (answer.isWrong() && outcome.verdict == Verdict::Accepted)
                outcome = {mode_, Verdict::Wrong, input, i, answer.expected, answer.got};
        }
        return outcome;
    }

    /// If so, that is the failure from now on.
    bool failsAlike(const Cases& input, Pace pace = Pace::Patient) {
        Report outcome = attempt(input, pace);
        if (outcome.verdict != failure_.verdict)
            return false;
        failure_ = std::move(outcome);
        return true;
    }

    /// From the end, as the smaller ones come first.
    void dropQueries(Pace pace) {
        const auto deadline = std::chrono::steady_clock::now() + kLongestDropping;
        for (std::ptrdiff_t chunk = (std::ssize(failure_.input) + 1) / 2; failure_.input.size() > 1;
             chunk = (chunk + 1) / 2) {
            const std::ptrdiff_t before = std::ssize(failure_.input);
            for (std::ptrdiff_t end = before; end > 0 && std::chrono::steady_clock::now() < deadline; end -= chunk) {
                Cases rest = failure_.input;
                rest.erase(rest.begin() + std::max<std::ptrdiff_t>(0, end - chunk), rest.begin() + end);
                if (!rest.empty())
                    failsAlike(rest, pace);
            }
            // If either half is in time, it is no one query that hangs.
            if (chunk == 1 || (pace == Pace::Hurried && std::ssize(failure_.input) == before))
                break;
        }
    }

    void isolateEndlessLoop() {
        const Report whole = failure_;
        dropQueries(Pace::Hurried);
        if (failure_.input.size() > 1 || (whole.input.size() > 1 && !failsAlike(Cases(failure_.input))))
            failure_ = whole;
    }

    bool wasAnsweredRightly(const Case& one) const {
        return std::ranges::any_of(seen_,
                                   [&](const Answered& answer) { return answer.question == one && !answer.isWrong(); });
    }

    bool shrinkOneCase(std::size_t index) {
        for (const Case& smaller : smallerCases(mode_, failure_.input[index])) {
            if (failure_.input.size() == 1 && wasAnsweredRightly(smaller))
                continue;
            if (--runsLeft_ < 0 || std::chrono::steady_clock::now() > deadline_)
                return false;
            Cases input = failure_.input;
            input[index] = smaller;
            if (failsAlike(input))
                return true;
        }
        return false;
    }

    void shrink() {
        if (failure_.verdict != Verdict::Wrong || !failsAlike({smallestWrong(mode_, seen_)->question}))
            dropQueries(Pace::Patient);
        deadline_ = std::chrono::steady_clock::now() + kLongestShrinking;
        for (std::size_t index = failure_.input.size(); index-- > 0;)
            while (shrinkOneCase(index)) {
            }
        dropQueries(Pace::Patient);
    }

    Mode mode_;
    const RunProgram& run_;
    const Progress& progress_;
    double done_ = 0;
    Report failure_{mode_};
    std::vector<Answered> seen_;
    int runsLeft_ = kMostShrinkingRuns;
    std::chrono::steady_clock::time_point deadline_;
};

} // namespace

Report examine(Mode mode, const RunProgram& run, const Progress& progress) {
    return Examiner(mode, run, progress).examine();
}

Report examineAnswers(Mode mode, const Cases& cases, const Response& response, const Progress& progress) {
    if (response.trouble)
        return {.mode = mode, .verdict = *response.trouble, .reason = response.reason, .message = response.message};
    std::vector<Answered> seen;
    for (std::size_t i = 0; i < cases.size(); ++i) {
        report(progress, static_cast<double>(i) / static_cast<double>(cases.size()));
        seen.push_back({cases[i], response.answers[i], rightAnswer(mode, cases[i])});
    }
    const int rightAnswers = static_cast<int>(std::ranges::find_if(seen, &Answered::isWrong) - seen.begin());
    const std::optional<Answered> wrong = smallestWrong(mode, seen);
    if (!wrong)
        return {.mode = mode, .rightAnswers = rightAnswers};
    return {mode,
            Verdict::Wrong,
            {wrong->question},
            0,
            wrong->expected,
            wrong->got,
            diagnose(mode, seen, *wrong, progress),
            rightAnswers};
}

} // namespace knightline::check
