#include "ui/path/model.h"

#include "core/search/router.h"
#include "ui/session/session.h"

#include <cmath>

namespace knightline::ui {

const check::StepsReport* followedSteps(const ViewModel& model) {
    const PathResult* path = searchResults(model).path.get();
    return path != nullptr && path->followed ? &path->followed->report : nullptr;
}

const SearchRecord* shownRecord(const ViewModel& model) {
    const PathResult* path = searchResults(model).path.get();
    return path != nullptr && path->record ? &*path->record : nullptr;
}

const SearchSettings& shownSettings(const ViewModel& model) {
    return shownRecord(model) != nullptr ? searchResults(model).path->trace.settings() : model.setup->settings;
}

bool showsFault(const ViewModel& model) {
    const check::StepsReport* followed = followedSteps(model);
    return followed != nullptr && followed->fault;
}

PathMoment pathMoment(const ViewModel& model, const PathResult& result, double position) {
    const int step = static_cast<int>(std::ceil(position));
    const bool isFine = searchOptions(model.view).fineSteps;
    const auto tickAt = [&](int at) {
        return std::min(result.trace.lastTick(),
                        isFine ? result.trace.tickOfFineStep(at) : endOfStep(std::min(at, result.trace.steps())));
    };
    const double moves = movesOf(result.trace.route()).value_or(0);
    return {tickAt(step), tickAt(std::max(step - 1, 0)), 1 - (step - position), tickAt(step) == result.trace.lastTick(),
            std::clamp(position - searchSteps(model), 0.0, moves)};
}

int searchSteps(const ViewModel& model) {
    const auto stepsOf = [isFine = searchOptions(model.view).fineSteps](const auto& result) {
        if (!result)
            return 0;
        return isFine ? result->trace.fineStepOf(result->trace.lastTick()) : result->trace.steps();
    };
    return std::max(stepsOf(searchResults(model).path), stepsOf(searchResults(model).rival));
}

int stepForExpansion(const ViewModel& model, int expansion) {
    return searchOptions(model.view).fineSteps && expansion > 0
               ? searchResults(model).path->trace.fineStepOf(startOfStep(expansion))
               : expansion;
}

Tick tickOnShow(const Session& session) {
    return pathMoment(session.model(), *searchResults(session.model()).path, session.playback().step()).tick;
}

void jumpToExpansion(Session& session, Square square) {
    const PathResult* path = searchResults(session.model()).path.get();
    if (path == nullptr || session.isInTask())
        return;
    // A reopened square has several: take the next one, or else the last.
    std::optional<int> step;
    for (const SearchTrace::Stay* stay : path->trace.history(square))
        if (const std::optional<int> expansion = path->trace.expansionOf(*stay);
            expansion && step.value_or(0) <= session.playback().step())
            step = stepForExpansion(session.model(), *expansion);
    if (step)
        session.playback().seek(*step);
}

} // namespace knightline::ui
