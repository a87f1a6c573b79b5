#include "ui/game/model.h"

#include "ui/text/words.h"

#include <cmath>

namespace knightline::ui {

std::optional<Square> unreachablePawn(const ViewModel& model) {
    const std::optional<Problem> problem = problemIn(model.error);
    return problem && problem->cause == Cause::PawnUnreachable
               ? std::optional(std::get<Square>(problem->details.front()))
               : std::nullopt;
}

GameMoment gameMoment(const ViewModel& model, double position) {
    const auto& [game, order, routes, evaluation, table, bytes] = gameResults(model);
    if (table && table->distanceSteps() > 0 && position <= table->distanceSteps())
        return {};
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

std::optional<Option> optionTakenAt(const TableFill& table, int step) {
    for (const Option& option : table.optionsAt(step))
        if (option.value() == table.valueAt(table.cellAt(step), step))
            return option;
    return std::nullopt;
}

int movesAfter(const ViewModel& model, int captures) {
    return movesAlong(*gameResults(model).game, std::span(gameResults(model).order).first(captures));
}

bool gameIsComplete(const ViewModel& model) {
    const GameResults& results = gameResults(model);
    return results.game && std::ssize(results.order) == results.game->pawnCount();
}

std::optional<int> firstMistake(const ViewModel& model) {
    const CaptureOrder& order = gameResults(model).order;
    for (int i = 0; i < std::ssize(order); ++i)
        if (movesGivenAway(*gameResults(model).game, stateAfter(std::span(order).first(i)), order[i]) > 0)
            return i;
    return std::nullopt;
}

} // namespace knightline::ui
