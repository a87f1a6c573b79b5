#include "core/check/mistakes.h"

#include "core/board/route_cost.h"
#include "core/check/judge_problem.h"
#include "core/search/router.h"
#include "core/search/settings.h"
#include "core/support/progress.h"

#include <map>
#include <numeric>

namespace knightline::check {
namespace {

/// A program's own order among ties is unknown. If none of this many gives its answer, there is no diagnosis.
constexpr int kTieOrders = 200;
constexpr int kUsualTieOrders = 6;
/// A long search takes too long for that many.
constexpr int kTieOrdersOfLongRoute = 12;
constexpr int kLongRoute = 40;

struct Explanation {
    bool fits = false;
    std::optional<Working> working{}; ///< Empty if any answer would fit.
};

Explanation explain(const MistakenMethod& method, const Answered& answer, const Progress& progress) {
    const int orders = !method.dependsOnTies                           ? 1
                       : method.search && answer.expected > kLongRoute ? kTieOrdersOfLongRoute
                                                                       : kTieOrders;
    for (int order = 0; order < orders; ++order) {
        report(progress, 0);
        if (std::optional<Working> working = method.work(answer.question, order, progress);
            !working || working->answer() == answer.got)
            return {true, std::move(working)};
    }
    return {};
}

bool explainsAll(const MistakenMethod& method, const std::vector<Answered>& seen, const Progress& progress) {
    Cases wrongOnes;
    for (const Answered& answer : seen) {
        const Explanation explanation = explain(method, answer, progress);
        if (!explanation.fits)
            return false;
        if (answer.isWrong() && explanation.working && wrongOnes.size() < 2 &&
            std::ranges::count(wrongOnes, answer.question) == 0)
            wrongOnes.push_back(answer.question);
    }
    return wrongOnes.size() == 2;
}

/// How many answers the method misses if it keeps to one order among ties, as a program does. Empty unless it then errs
/// about as often as the program: with a fresh order for each case, a search could explain almost any few errors.
std::optional<int> missesOf(const MistakenMethod& method, const std::vector<Answered>& seen, const Progress& progress) {
    if (!method.dependsOnTies)
        return 0;
    const auto wrong = std::ranges::count_if(seen, &Answered::isWrong);
    std::optional<int> fewest;
    for (int order = 0; order < kUsualTieOrders; ++order) {
        int misses = 0;
        int errors = 0;
        for (const Answered& answer : seen) {
            report(progress, 0);
            const int itsAnswer = method.work(answer.question, order, progress)->answer();
            misses += static_cast<int>(itsAnswer != answer.got);
            errors += static_cast<int>(itsAnswer != answer.expected);
        }
        if (2 * errors > wrong && errors < 2 * wrong)
            fewest = std::min(misses, fewest.value_or(misses));
    }
    return fewest;
}

std::optional<SearchSettings> searchGiving(const JudgeProblem& problem, const Answered& answer, SearchSettings settings,
                                           const Progress& progress) {
    const Scenario scenario = problem.scenarioOf(answer.question);
    for (const auto& [tieBreak, name] : kTieBreakNames) {
        settings.tieBreak = tieBreak;
        const Route route = Router(scenario.board, settings).route(scenario.knight, *scenario.target, progress);
        if (const std::optional<RouteCost> cost = costOf(scenario.board, route); cost && cost->whole == answer.got)
            return settings;
    }
    return std::nullopt;
}

} // namespace

int Working::answer() const {
    if (findsNoRoute)
        return -1;
    return std::accumulate(legs.begin(), legs.end(), 0, [](int sum, const Leg& leg) { return sum + leg.moves; });
}

bool goesWrong(const MistakenMethod& method, const JudgeProblem& problem, const Case& one) {
    const int right = problem.rightAnswer(one);
    for (int order = 0; order < (method.dependsOnTies ? kUsualTieOrders : 1); ++order)
        if (const std::optional<Working> working = method.work(one, order, {}); !working || working->answer() == right)
            return false;
    return true;
}

std::optional<Diagnosis> diagnose(const JudgeProblem& problem, std::vector<Answered> seen, const Answered& toShow,
                                  const Progress& progress) {
    // Short wrong answers rule most methods out at once.
    std::ranges::stable_sort(seen, {}, [](const Answered& answer) {
        return std::tuple(answer.expected > kLongRoute, !answer.isWrong(), answer.question.goals.size(),
                          answer.expected);
    });
    const Progress working = stageOf(progress, 1, 1);
    std::multimap<int, const MistakenMethod*> fitting;
    for (const MistakenMethod& method : problem.mistakenMethods())
        if (explainsAll(method, seen, working))
            if (const std::optional<int> misses = missesOf(method, seen, working))
                fitting.emplace(*misses, &method);
    if (fitting.empty())
        return std::nullopt;
    const auto [fewestMisses, closest] = *fitting.begin();
    for (const auto& [misses, other] : fitting)
        if (other->mistake != closest->mistake && misses <= 2 * fewestMisses + 1)
            return std::nullopt;
    return Diagnosis{closest->mistake, explain(*closest, toShow, working).working,
                     closest->search ? searchGiving(problem, toShow, *closest->search, working) : std::nullopt};
}

} // namespace knightline::check
