#include "ui/game/tasks.h"

#include "ui/game/words.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

namespace knightline::ui {

namespace {

struct ValueSlip {
    const char* title;
    QString remark;
};

/// A slip is named only where it gives this very number.
ValueSlip slipThatGives(double value, const std::vector<Option>& options, Player mover) {
    const auto best = [&](const auto& key, bool isOwnChoice = true) {
        return (mover == Player::Alice) == isOwnChoice ? std::ranges::max(options, {}, key)
                                                       : std::ranges::min(options, {}, key);
    };
    if (value == best(&Option::value, false).value())
        return {QT_TRANSLATE_NOOP("Tr", "Max and min exchanged"),
                mover == Player::Alice ? Tr::tr("That is the smallest sum, but it is Alice's turn.")
                                       : Tr::tr("That is the largest sum, but it is Bob's turn.")};
    if (value == best(&Option::moves).value() || value == best(&Option::rest).value())
        return {QT_TRANSLATE_NOOP("Tr", "Compared before adding"),
                Tr::tr("Add each distance to its value first, and then compare.")};
    if (value == best(&Option::rest).rest)
        return {QT_TRANSLATE_NOOP("Tr", "The distance left out"), Tr::tr("The capture's own moves must be added.")};
    return {QT_TRANSLATE_NOOP("Tr", "A wrong value"), {}};
}

} // namespace

Reply replyOf(const CaptureOrder& node) {
    Reply reply = "node";
    for (const int pawn : node)
        reply += ':' + QString::number(pawn);
    return reply;
}

void requirePawns(const Setup& setup, int least, int most) {
    constexpr int kLargestBoardToPlay = 50;
    if (const auto pawns = std::ssize(setup.scenario.pawns); pawns < least || pawns > most)
        throw Failure(Tr::tr("This task takes %1 to %2 pawns.").arg(least).arg(most));
    if (std::max(setup.scenario.board.width(), setup.scenario.board.height()) > kLargestBoardToPlay)
        throw Failure(Tr::tr("This exercise takes a board of up to %1×%1.").arg(kLargestBoardToPlay));
    const GameSolution reachesAll(setup.scenario);
}

Question askForValue(const GameSolution& game, GameState state, const QString& name, const TaskPlace& next) {
    const std::vector<Option> options = game.options(state);
    QStringList sums;
    for (const Option& option : options)
        sums << QStringLiteral("%1+%2").arg(option.moves).arg(option.rest);
    const int value = game.value(state);
    const QString working =
        QStringLiteral("%1 = %2 = %3.")
            .arg(name, sums.size() == 1 ? sums.front() : pickOf(state.toMove()) + '(' + sums.join(", ") + ')',
                 countText(value));
    return {.text = {},
            .rightReply = QString::number(value),
            .mark = [=](const Reply& reply, const Progress&) -> std::optional<Marking> {
                bool isNumber = false;
                const double given = reply.toDouble(&isNumber);
                if (!isNumber)
                    return std::nullopt;
                const ValueSlip slip =
                    given == value ? ValueSlip{nullptr, {}} : slipThatGives(given, options, state.toMove());
                return Marking{slip.title,
                               slip.title != nullptr
                                   ? (Tr::tr("Not %1.").arg(given) + ' ' + slip.remark).trimmed() + ' ' + working
                                   : working,
                               next, next.step};
            },
            .form = {.numbers = {Tr::tr("value")}}};
}

} // namespace knightline::ui
