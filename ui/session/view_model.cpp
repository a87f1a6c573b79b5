#include "ui/session/view_model.h"

#include "core/search/router.h"
#include "ui/text/words.h"

#include <algorithm>
#include <cmath>

namespace knightline::ui {

ViewModel modelOf(std::shared_ptr<const Setup> setup, ViewState view, const Subjects& subjects) {
    const Subject& subject = subjectFor(setup->mode, subjects);
    const View& row = subject.viewOrBoard(view.view);
    return {std::move(setup), std::move(view), &subject, &row};
}

std::optional<Square> ViewModel::unreachablePawn() const {
    const std::optional<Problem> problem = problemIn(error);
    return problem && problem->cause == Cause::PawnUnreachable
               ? std::optional(std::get<Square>(problem->details.front()))
               : std::nullopt;
}

std::optional<Timeline> ViewModel::timeline() const {
    if (status == Status::Running)
        return std::nullopt;
    return isSolved() ? viewRow->timeline(*this) : Timeline{};
}

int ViewModel::searchSteps() const {
    const auto stepsOf = [this](const auto& result) {
        if (!result)
            return 0;
        return view.fineSteps ? result->trace.fineStepOf(result->trace.lastTick()) : result->trace.steps();
    };
    return std::max(stepsOf(path), stepsOf(rival));
}

int ViewModel::stepForExpansion(int expansion) const {
    return view.fineSteps && expansion > 0 ? path->trace.fineStepOf(startOfStep(expansion)) : expansion;
}

PathMoment ViewModel::pathMoment(const PathResult& result, double position) const {
    const int step = static_cast<int>(std::ceil(position));
    const auto tickAt = [&](int at) {
        return std::min(result.trace.lastTick(), view.fineSteps ? result.trace.tickOfFineStep(at)
                                                                : endOfStep(std::min(at, result.trace.steps())));
    };
    const double moves = movesOf(result.trace.route()).value_or(0);
    return {tickAt(step), tickAt(std::max(step - 1, 0)), 1 - (step - position), tickAt(step) == result.trace.lastTick(),
            std::clamp(position - searchSteps(), 0.0, moves)};
}

GameMoment ViewModel::gameMoment(double position) const {
    if (table) {
        // Any order leads to a state; this one has its pawn last.
        const GameState cell = table->cellAt(static_cast<int>(std::ceil(position)));
        GameMoment moment;
        for (int pawn = 0; pawn < game->pawnCount(); ++pawn)
            if (cell.isCaptured(pawn) && pawn != cell.position)
                moment.made.push_back(pawn);
        if (cell.position != kStart)
            moment.made.push_back(cell.position);
        return moment;
    }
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

int ViewModel::movesAfter(int captures) const {
    return movesAlong(*game, std::span(order).first(captures));
}

std::optional<int> ViewModel::firstMistake() const {
    for (int i = 0; i < std::ssize(order); ++i)
        if (movesGivenAway(*game, stateAfter(std::span(order).first(i)), order[i]) > 0)
            return i;
    return std::nullopt;
}

} // namespace knightline::ui
