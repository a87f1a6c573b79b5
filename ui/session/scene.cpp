#include "ui/session/scene.h"

#include "core/search/router.h"

#include <algorithm>
#include <cmath>

namespace knightline::ui {

std::optional<Square> Scene::unreachablePawn() const {
    try {
        if (error)
            std::rethrow_exception(error);
    } catch (const Error& refusal) {
        if (refusal.problem().cause == Cause::PawnUnreachable)
            return std::get<Square>(refusal.problem().details.front());
    } catch (const std::exception&) {
        return std::nullopt;
    }
    return std::nullopt;
}

std::optional<Timeline> Scene::timeline() const {
    if (status == Status::Running)
        return std::nullopt;
    Timeline timeline;
    if (evaluation) {
        timeline.stillSteps = static_cast<int>(evaluation->steps.size()) - 1;
    } else if (game) {
        for (int i = 0; i < std::ssize(order); ++i)
            timeline.hops.push_back(game->distance(i == 0 ? kStart : order[i - 1], order[i]));
    } else if (path) {
        const auto movesIn = [](const auto& result) { return result ? movesOf(result->trace.route()).value_or(0) : 0; };
        timeline = {searchSteps(), std::vector(std::max(movesIn(path), movesIn(rival)), 1)};
    }
    return timeline;
}

int Scene::searchSteps() const {
    const auto stepsOf = [this](const auto& result) {
        if (!result)
            return 0;
        return view.fineSteps ? static_cast<int>(result->trace.lastTick()) : result->trace.steps();
    };
    return std::max(stepsOf(path), stepsOf(rival));
}

int Scene::stepForExpansion(int expansion) const {
    return view.fineSteps && expansion > 0 ? static_cast<int>(startOfStep(expansion)) : expansion;
}

PathMoment Scene::pathMoment(const PathResult& result, double position) const {
    const int step = static_cast<int>(std::ceil(position));
    const auto tickAt = [&](int at) {
        return std::min(result.trace.lastTick(),
                        view.fineSteps ? static_cast<Tick>(at) : endOfStep(std::min(at, result.trace.steps())));
    };
    const double moves = movesOf(result.trace.route()).value_or(0);
    return {tickAt(step), tickAt(std::max(step - 1, 0)), 1 - (step - position), tickAt(step) == result.trace.lastTick(),
            std::clamp(position - searchSteps(), 0.0, moves)};
}

GameMoment Scene::gameMoment(double position) const {
    if (evaluation) {
        const auto step = std::min(static_cast<std::size_t>(std::ceil(position)), evaluation->steps.size() - 1);
        return {evaluation->calls[evaluation->steps[step].stack.back().call].order};
    }
    const auto made = std::min(static_cast<std::ptrdiff_t>(position), std::ssize(order));
    GameMoment moment{CaptureOrder(order.begin(), order.begin() + made)};
    if (made < std::ssize(order) && position > static_cast<double>(made)) {
        moment.next = order[made];
        moment.along = position - static_cast<double>(made);
    }
    return moment;
}

int Scene::movesAfter(int captures) const {
    int moves = 0;
    for (int i = 0; i < captures; ++i)
        moves += game->distance(i == 0 ? kStart : order[i - 1], order[i]);
    return moves;
}

std::optional<int> Scene::firstMistake() const {
    for (int i = 0; i < std::ssize(order); ++i)
        if (movesGivenAway(*game, stateAfter(std::span(order).first(i)), order[i]) > 0)
            return i;
    return std::nullopt;
}

} // namespace knightline::ui
