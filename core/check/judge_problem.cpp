#include "core/check/judge_problem.h"

namespace knightline::check {

Cases casesOf(const TestRun& run) {
    Cases cases;
    std::ranges::transform(run, std::back_inserter(cases), &Test::question);
    return cases;
}

bool shareAMap(const Cases& cases) {
    return std::ranges::all_of(cases, [&cases](const Case& one) { return one.map == cases.front().map; });
}

std::size_t JudgeProblem::mostCasesInARun(Form form) const {
    constexpr std::size_t kMostCalls = 100;
    return form == Form::Method ? kMostCalls : facts.mostCasesInAnInput;
}

Cases JudgeProblem::smallerCases(const Case& one) const {
    Cases smaller = check::smallerCases(facts.boardSide, one);
    std::erase_if(smaller, [this](const Case& each) { return !isValid(each); });
    return smaller;
}

std::span<const JudgeProblem* const> judgeProblems() {
    static const std::array all{&pathProblem(), &gameProblem(), &mapProblem(), &mapProblem(PathPiece::grid4())};
    return all;
}

const JudgeProblem& problemNamed(std::string_view id) {
    std::vector<std::string_view> ids;
    for (const JudgeProblem* problem : judgeProblems())
        ids.push_back(problem->facts.id);
    return *judgeProblems()[findChoice(id, ids, "the problem")];
}

const JudgeProblem& problemFor(Mode mode) {
    return **std::ranges::find(judgeProblems(), mode, [](const JudgeProblem* problem) { return problem->facts.mode; });
}

} // namespace knightline::check
