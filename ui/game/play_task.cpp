#include "core/tasks/positions.h"
#include "ui/game/model.h"
#include "ui/game/tasks.h"
#include "ui/game/words.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

namespace knightline::ui {

namespace {

constexpr int kMostPawnsToPlay = 7;

std::optional<Marking> markCapture(const ViewModel& model, int step, const Reply& reply) {
    const GameSolution& game = *gameResults(model).game;
    CaptureOrder order = gameMoment(model, step).made;
    const GameState state = stateAfter(order);
    const std::vector<Option> options = game.options(state);
    const auto picked =
        std::ranges::find(options, reply, [&](const Option& option) { return replyOf(game.squareOf(option.pawn)); });
    if (picked == options.end())
        return std::nullopt;
    const Option best = *game.bestOption(state);
    const bool right = picked->value() == best.value();
    const auto worth = [](const Option& option) {
        return Tr::tr("%1 is %2 away and leaves %3, which makes %4.")
            .arg(pawnLabel(option.pawn), movesText(option.moves), countText(option.rest), countText(option.value()));
    };
    order.push_back(right ? picked->pawn : best.pawn);
    Marking marking{
        nullptr, worth(*picked), {*model.setup, model.view.with(GameOptions{.chosen = order}), step + 1}, step};
    if (right)
        return marking;
    const bool isGreedy = picked->moves == chooseCapture(game, state, Strategy::Greedy)->moves;
    marking.slip =
        isGreedy ? QT_TRANSLATE_NOOP("Tr", "Greedy choice") : QT_TRANSLATE_NOOP("Tr", "A capture that is not the best");
    marking.feedback += ' ' + worth(best);
    marking.marks = {{game.squareOf(picked->pawn), {}, Mark::Kind::Wrong},
                     {game.squareOf(best.pawn), {}, Mark::Kind::Right}};
    return marking;
}

/// From the knight and from each pawn that is left, to those pawns.
QList<QStringList> distancesLeft(const GameSolution& game, GameState state) {
    const std::vector<Option> options = game.options(state);
    if (options.size() > kMostPawnsToPlay)
        return {};
    QList<QStringList> rows{{Tr::tr("moves")}, {Tr::tr("knight")}};
    for (const Option& from : options) {
        rows[0] << pawnLabel(from.pawn);
        rows[1] << countText(from.moves);
        rows.push_back({pawnLabel(from.pawn)});
        for (const Option& to : options)
            rows.back() << (from.pawn == to.pawn ? "·" : countText(game.distance(from.pawn, to.pawn)));
    }
    return rows;
}

std::optional<Question> askForCapture(const ViewModel& model, int step, const Asking& asking) {
    const GameSolution& game = *gameResults(model).game;
    step += asking.isRound ? 0 : step % 2;
    if (step + 2 > game.pawnCount()) // The last pawn is no choice.
        return std::nullopt;
    const GameState state = gameMoment(model, step).state();
    const QString bobs =
        step > 0 && !asking.isRound ? Tr::tr("Bob has taken %1.").arg(pawnLabel(state.position)) + ' ' : QString();
    return Question{
        .text = bobs + (step % 2 == 0 ? Tr::tr("Alice moves, and wants the largest total. Click her best capture.")
                                      : Tr::tr("Bob moves, and wants the smallest total. Click his best capture.")),
        .step = step,
        .rightReply = replyOf(game.squareOf(game.bestOption(state)->pawn)),
        .mark = [model, step](const Reply& reply, const Progress&) { return markCapture(model, step, reply); },
        .aid = distancesLeft(game, state)};
}

TaskPlace beginPlaying(const ViewModel& shown, int step, const Asking& asking) {
    const ViewState plain{.panel = kNoPanel, .hideAnswers = true};
    return {*shown.setup,
            plain.with(GameOptions{.chosen = asking.isRound ? gameMoment(shown, step).made : CaptureOrder()}),
            asking.isRound ? step : 0};
}

} // namespace

const TaskKind kPlayTask{.id = "play",
                         .title = QT_TRANSLATE_NOOP("Tr", "Play Alice to the best total"),
                         .requireSuitable = [](const Setup& setup, int) { requirePawns(setup, 2, kMostPawnsToPlay); },
                         .begin = beginPlaying,
                         .ask = askForCapture,
                         .variant = [](const Setup& model, int, std::uint64_t seed) { return gameLike(model, seed); },
                         .asksAbout = [](const ViewModel& model) { return model.viewRow->id == kBoardView; }};

} // namespace knightline::ui
