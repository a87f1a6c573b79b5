#include "core/watch/watcher.h"

#include "core/search/router.h"

#include <numeric>

namespace knightline::watch {

namespace {

constexpr int kNoLimit = 1'000'000'000;
constexpr int kMostEventsOnSample = 40'000;
constexpr int kMostEvents = 1'000'000;

Route routeThatShows(const FirstWrong& wrong, const Scenario& position) {
    switch (wrong.fault) {
    case Fault::WrongDistance: return Router(position.board).route(wrong.from, wrong.square);
    case Fault::Overestimate: return Router(position.board).route(wrong.square, *position.target);
    case Fault::StoppedEarly: return Router(position.board).route(position.knight, *position.target);
    default: return {};
    }
}

Ending endingOf(const check::Response& response, std::size_t cases) {
    return {response.answers.size() == cases ? std::optional(response.answers.back()) : std::nullopt,
            response.trouble.has_value()};
}

} // namespace

const Lens& lensFor(const check::JudgeProblem& problem) {
    return problem.facts.pieceOnMap           ? mapLens(*problem.facts.pieceOnMap)
           : problem.facts.mode == Mode::Path ? searchLens()
                                              : tableLens();
}

Watcher::Watcher(const check::JudgeProblem& problem, const std::vector<Site>& sites, bool arePrinted, RunProbed run,
                 const Progress& progress)
    : problem_(problem), siteCount_(static_cast<int>(sites.size())), run_(std::move(run)) {
    const Lens& lens = lensFor(problem);
    Probing probing{0, lens.mostOfASite, kMostEventsOnSample, kNoLimit, std::vector<int>(sites.size())};
    std::iota(probing.sites.begin(), probing.sites.end(), 0);
    const ProbedRun sample = run_({lens.sample}, probing, progress);
    const EventLog log(sample.events, siteCount_);
    failsOnSample_ = sample.response.trouble && !log.wasEnded();
    roles_ = (arePrinted ? lens.fitPrinted : lens.fit)({lens.sample, log, sites, endingOf(sample.response, 1)});
}

std::variant<Sighting, Obstacle> Watcher::watch(const check::Cases& cases, const check::Response& plain,
                                                const Progress& progress) const {
    if (!roles_)
        return failsOnSample_ ? Obstacle::FailsOnSample : Obstacle::NoFit;
    Probing probing{0, kNoLimit, kMostEvents, plain.trouble ? kNoLimit : 0, roles_->sites()};
    if (cases.size() > 1) {
        const ProbedRun before =
            run_({cases.begin(), cases.end() - 1}, {kNoLimit, kNoLimit, kNoLimit, 0, probing.sites}, progress);
        probing.skipped = EventLog(before.events, siteCount_).counted().value_or(kNoLimit);
    }
    const ProbedRun run = run_(cases, probing, progress);
    const EventLog log(run.events, siteCount_);
    const Ending ending = endingOf(plain, cases.size());
    const Ending probed = endingOf(run.response, cases.size());
    // Probes take time and room, so a long run may not reach its end with them.
    const bool isCutShort = log.wasEnded() || run.response.trouble == check::Verdict::TooSlow ||
                            (probed.isCutShort && log.size() > kMostSteps);
    if (!isCutShort && probed.answer != ending.answer)
        return Obstacle::AnswerChanged;
    Sighting seen = roles_->read(log, cases.back());
    if (seen.steps() == 0 && seen.table.distances.empty())
        return Obstacle::NoSteps;
    seen.isCutShort = seen.isCutShort || isCutShort;
    if (ending.answer != problem_.rightAnswer(cases.back()))
        seen.firstWrong = roles_->firstWrongIn(seen, cases.back(), {ending.answer, ending.isCutShort || isCutShort});
    if (seen.firstWrong)
        seen.firstWrong->route = routeThatShows(*seen.firstWrong, problem_.scenarioOf(cases.back()));
    return seen;
}

} // namespace knightline::watch
