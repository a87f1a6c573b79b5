#include "ui/path/checking.h"

#include "ui/check/shown_run.h"
#include "ui/path/model.h"
#include "ui/path/panels.h"
#include "ui/widgets/layout.h"

#include <QCoreApplication>
#include <QFrame>

namespace knightline::ui {

namespace {

/// A search that goes ring by ring keeps no g for a square. The moves that led to it stand in.
SearchRecord withDepths(SearchRecord record) {
    if (record.empty() || record.front().opened.empty() || record.front().opened.front().g ||
        record.front().opened.front().f)
        return record;
    std::map<Square, Cost> depths;
    for (auto& [taken, opened] : record) {
        taken.g = depths[taken.square];
        for (SeenSquare& each : opened)
            depths.try_emplace(each.square, *(each.g = *taken.g + kCostUnit));
    }
    return record;
}

void showSearchRun(ViewState& view, const std::shared_ptr<const Watched>& run) {
    view.view = kBoardView;
    view.options.edit<SearchOptions>().source =
        sourceOf<SearchRecord>([run](const Scenario& position, const Progress&) {
            return run && run->sighting && isRunOf(*run, position) ? withDepths(run->sighting->search) : SearchRecord();
        });
}

std::vector<int> linesOfSearchStep(const ViewModel& model, int step) {
    const PathResult& search = *searchResults(model).path;
    const Tick tick = pathMoment(model, search, step).tick;
    if (tick == 0)
        return {};
    const auto& [taken, opened] = (*search.record)[stepOf(tick) - 1];
    const std::size_t visits = search.trace.visitsAt(tick).size();
    if (visits == 0 || opened.empty())
        return {taken.line};
    const int push = opened[std::min(visits, opened.size()) - 1].line;
    return searchOptions(model.view).fineSteps ? std::vector{push} : std::vector{taken.line, push};
}

int stepOfWrongInSearch(const ViewModel& model, const watch::FirstWrong& wrong) {
    const SearchTrace& trace = searchResults(model).path->trace;
    const int step = wrong.step.value_or(trace.steps());
    return searchOptions(model.view).fineSteps ? trace.fineStepOf(std::min(trace.lastTick(), endOfStep(step))) : step;
}

} // namespace

const SubjectChecking& searchChecking() {
    static const SubjectChecking checking{
        .showMistakeTitle = QT_TRANSLATE_NOOP("Tr", "Race the two"),
        .canShowMistake = [](const check::Report& report) { return report.diagnosis && report.diagnosis->search; },
        .arrange =
            [](ViewState& view, const check::Report& report, bool withMistake) {
                if (!withMistake)
                    return;
                view.view = kRaceView;
                view.options.edit<SearchOptions>().rival = *report.diagnosis->search;
            },
        .showRun = showSearchRun,
        .hideRun = [](ViewState& view) { view.options.edit<SearchOptions>().source = nullptr; },
        .showsRecord = [](const ViewModel& model) { return shownRecord(model) != nullptr; },
        .makeRunPanel = [](Session& session) -> QWidget* { return card(makeOpenListPanel(session, false)); },
        .linesOfStep = linesOfSearchStep,
        .stepOfWrong = stepOfWrongInSearch,
        .makeStepsPage = makeStepsPage};
    return checking;
}

} // namespace knightline::ui
