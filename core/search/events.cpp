#include "core/search/events.h"

#include "core/search/best_first.h"
#include "core/search/deepening.h"
#include "core/search/route_finder.h"
#include "core/support/progress.h"

namespace knightline {

EventSource eventsOf(const Scenario& scenario, const SearchSettings& settings) {
    return [&scenario, settings](SearchListener& listener, const Progress& progress) {
        if (!scenario.target)
            throw Error(Cause::NoTarget);
        // A hopeless IDA* is found out first, as recording it up to the limit would take a gigabyte.
        const double trial = settings.algorithm == Algorithm::Ida ? 0.5 : 0;
        if (trial > 0)
            finderFor(scenario.board, settings)->find(scenario.knight, *scenario.target, stageOf(progress, 0, trial));
        const std::unique_ptr<RouteFinder> finder = finderFor(scenario.board, settings);
        finder->setListener(&listener);
        listener.finished(finder->find(scenario.knight, *scenario.target, stageOf(progress, trial, 1)).route);
    };
}

EventSource eventsOf(const Scenario& scenario, const SearchSettings& settings, const TieChoices& choices) {
    return [&scenario, settings, choices](SearchListener& listener, const Progress& progress) {
        BestFirstSearch search(scenario.board, settings);
        search.setListener(&listener);
        search.begin(scenario.knight, *scenario.target);
        while (!search.finished()) {
            if (search.expanded() % kReportInterval == 0)
                report(progress, search.expanded() / static_cast<double>(scenario.board.area()));
            const auto chosen = choices.find(search.expanded() + 1);
            chosen != choices.end() ? search.expand(chosen->second) : search.stepPastExpanded();
        }
        listener.finished(search.route());
    };
}

EventSource openingOfDeepening(const Scenario& scenario, const SearchSettings& settings, int expansions) {
    return [&scenario, settings, expansions](SearchListener& listener, const Progress& progress) {
        DeepeningSearch search(scenario.board, settings, expansions);
        search.setListener(&listener);
        try {
            search.find(scenario.knight, *scenario.target, progress);
        } catch (const Error& error) {
            if (error.problem().cause != Cause::DeepeningGaveUp)
                throw;
        }
        listener.finished({});
    };
}

} // namespace knightline
