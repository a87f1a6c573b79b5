#include "ui/game/captions.h"

#include "ui/check/shown_run.h"
#include "ui/game/model.h"
#include "ui/judge/watch_wording.h"

namespace knightline::ui {
namespace {

QString reasonFor(const ViewModel& model, int capture) {
    const GameState before = stateAfter(std::span(gameResults(model).order).first(capture));
    const int pawn = gameResults(model).order[capture];
    const bool alice = before.toMove() == Player::Alice;
    const int total = movesAfter(model, capture + 1) + gameResults(model).game->value(before.after(pawn));
    if (capture + 1 == gameResults(model).game->pawnCount())
        return Tr::tr("it is the last pawn");
    if (const int lost = movesGivenAway(*gameResults(model).game, before, pawn); lost > 0)
        return Tr::tr("that gives away %1, as best play now totals %2 instead of %3")
            .arg(movesText(lost), countText(total), countText(alice ? total + lost : total - lost));
    return (alice ? Tr::tr("that forces a total of %1, and no capture forces more")
                  : Tr::tr("that holds the total to %1, and no capture holds it lower"))
        .arg(countText(total));
}

QString endingText(const ViewModel& model) {
    const int total = movesAfter(model, static_cast<int>(gameResults(model).order.size()));
    const int perfect = gameResults(model).game->total();
    if (total == perfect)
        return Tr::tr("The game ends after %1, the same as with perfect play.").arg(movesText(total));
    return (total > perfect ? Tr::tr("The game ends after %1, which is %2 more than perfect play's %3.")
                            : Tr::tr("The game ends after %1, which is %2 fewer than perfect play's %3."))
        .arg(movesText(total), countText(std::abs(total - perfect)), countText(perfect));
}

QString recordedCaption(const ViewModel& model, const RecordedFill& fill, int step) {
    if (const std::optional<QString> caption = runCaption(model, step))
        return *caption;
    if (const SeenDistance* seen = fill.distanceAt(step))
        return Tr::tr("Step %1: its distance from %2 to %3 is %4.")
            .arg(countText(step), pawnLabel(seen->from), pawnLabel(seen->to), countText(seen->moves));
    if (const SeenCell* seen = fill.writeAt(step))
        return Tr::tr("Step %1: it writes %2 = %3.")
            .arg(countText(step), cellText(seen->cell, gameResults(model).game->pawnCount()),
                 ownValueText(static_cast<double>(seen->value)));
    return Tr::tr("No cell has been written yet.");
}

QString valueText(const Call& call) {
    return (call.bound == Bound::Exact ? "" : call.bound == Bound::AtLeast ? "≥ " : "≤ ") + countText(call.value);
}

} // namespace

QString gameCaption(const ViewModel& model, int step) {
    if (gameResults(model).game->pawnCount() == 0)
        return Tr::tr("There are no pawns, so the total is 0. Choose the Pawn tool and click to add some.");
    QStringList sentences;
    if (step == 0) {
        sentences << Tr::tr(
            "Alice and Bob take turns capturing pawns with the knight; she wants many moves in all, he wants few.");
    } else {
        const int pawn = gameResults(model).order[step - 1];
        const QString player = nameOf(stateAfter(std::span(gameResults(model).order).first(step - 1)).toMove());
        const QString where = nameOf(gameResults(model).game->squareOf(pawn), model.notation());
        const QString moves = movesText(movesAfter(model, step) - movesAfter(model, step - 1));
        sentences << (model.view.hideAnswers
                          ? Tr::tr("%1 takes %2 on %3 in %4.").arg(player, pawnLabel(pawn), where, moves)
                          : Tr::tr("%1 takes %2 on %3 in %4: %5.")
                                .arg(player, pawnLabel(pawn), where, moves, reasonFor(model, step - 1)));
    }
    if (step == std::ssize(gameResults(model).order))
        sentences
            << (gameIsComplete(model)
                    ? endingText(model)
                    : Tr::tr("%1 to move: click a pawn.").arg(nameOf(stateAfter(gameResults(model).order).toMove())));
    return sentences.join(' ');
}

QString treeCaption(const ViewModel& model, int step) {
    if (!gameResults(model).evaluation)
        return gameCaption(model, step);
    const Evaluation& run = *gameResults(model).evaluation;
    if (const std::optional<QString> caption =
            run.method == Method::AlphaBeta ? pruningCaption(model, step) : std::nullopt)
        return *caption;
    const EvaluationStep& now = run.steps[step];
    const Frame& frame = now.stack.back();
    const Call& call = run.calls[frame.call];
    const GameState state = stateAfter(call.order);
    const bool alice = state.toMove() == Player::Alice;
    const QString name = callText(state, gameResults(model).game->pawnCount());
    switch (now.kind) {
    case EvaluationStep::Kind::Enter:
        if (call.order.empty())
            return Tr::tr("Call %1: it must find how many moves are still to come from the start.").arg(name);
        return Tr::tr("Call %1, to learn how many moves are still to come once %2 is taken.")
            .arg(name, pawnLabel(state.position));
    case EvaluationStep::Kind::NoPawnsLeft: return Tr::tr("%1 returns 0, because every pawn is captured.").arg(name);
    case EvaluationStep::Kind::TableHit:
        return Tr::tr("Table hit: %1 returns %2 at once, as another order of captures reached this state before. Calls "
                      "saved: %3.")
            .arg(
                name, countText(call.value),
                countText(std::stoll(gameSize(gameResults(model).game->pawnCount() - state.captures()).treeNodes) - 1));
    case EvaluationStep::Kind::Compare: {
        const Call& child = run.calls[now.child];
        const int moves = gameResults(model).game->distance(state.position, child.order.back());
        return (alice ? Tr::tr("In %1, taking %2 gives %3 + %4 = %5; Alice keeps the largest so far, %6.")
                      : Tr::tr("In %1, taking %2 gives %3 + %4 = %5; Bob keeps the smallest so far, %6."))
            .arg(name, pawnLabel(child.order.back()), countText(moves), countText(child.value),
                 countText(moves + child.value), countText(*frame.best));
    }
    case EvaluationStep::Kind::CutOff:
    case EvaluationStep::Kind::Return:
        if (call.order.empty())
            return Tr::tr("%1 returns the game's total, %2, after %3 calls.")
                .arg(name, valueText(call), countText(now.counters.calls));
        return (run.method == Method::Memoised
                    ? Tr::tr("%1 has tried every capture, so it stores %2 in the table and returns it.")
                    : Tr::tr("%1 has tried every capture, so it returns %2."))
            .arg(name, valueText(call));
    }
    return {};
}

QString tableCaption(const ViewModel& model, int step) {
    const GameSolution& game = *gameResults(model).game;
    if (game.pawnCount() == 0)
        return gameCaption(model, step);
    if (const RecordedFill* fill = shownFill(model))
        return recordedCaption(model, *fill, step);
    if (step == 0)
        return Tr::tr("With every pawn captured, no moves are left: the last row is all 0. Every other cell reads only "
                      "rows below its own.");
    const GameState cell = gameResults(model).table->cellAt(step);
    const QString name = cellText(cell, game.pawnCount());
    const QString value = countText(game.value(cell));
    if (step > gameResults(model).table->writes()) {
        const Option best = *game.bestOption(cell);
        return (step < gameResults(model).table->steps()
                    ? Tr::tr("Reading back: %1 is %2 + %3, so %4 takes %5.")
                    : Tr::tr("Reading back: %1 is %2 + %3, so %4 takes %5, and the best line is complete."))
            .arg(name, countText(best.moves), countText(best.rest), nameOf(cell.toMove()), pawnLabel(best.pawn));
    }
    QStringList sums;
    for (const Option& option : game.options(cell))
        sums << QStringLiteral("%1+%2").arg(option.moves).arg(option.rest);
    constexpr qsizetype kMostSums = 4;
    const QString pick = pickOf(cell.toMove());
    const QString equation = name + " = " +
                             (sums.size() == 1           ? sums.front()
                              : sums.size() <= kMostSums ? pick + '(' + sums.join(", ") + ')'
                                                         : Tr::tr("%1 of %2 sums").arg(pick).arg(sums.size())) +
                             " = " + value;
    if (step == gameResults(model).table->writes())
        return Tr::tr("%1: that is the game's total.").arg(equation);
    return Tr::tr("%1. Bits set: %2, so %3 moves.").arg(equation, countText(cell.captures()), nameOf(cell.toMove()));
}

} // namespace knightline::ui
