// Backing values up the tree, and marking its cut-offs.
#include "core/tasks/positions.h"
#include "ui/game/captions.h"
#include "ui/game/model.h"
#include "ui/game/tasks.h"
#include "ui/game/words.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

namespace knightline::ui {

namespace {

using StepKind = EvaluationStep::Kind;

constexpr int kMostPawnsOfTreeTask = 4;

ViewState treeWith(const GameOptions& options) {
    return ViewState{.view = kTreeView, .panel = kNoPanel, .hideAnswers = true}.with(options);
}

Question askForNode(const ViewModel& model, const CaptureOrder& node, int step, const TaskPlace& next) {
    const GameState state = stateAfter(node);
    Question question = askForValue(*gameResults(model).game, state, pawnLabel(state.position), next);
    question.text = state.toMove() == Player::Alice ? Tr::tr("What is the value of Alice's lit node, %1?")
                                                    : Tr::tr("What is the value of Bob's lit node, %1?");
    question.text = question.text.arg(pawnLabel(state.position));
    question.step = step;
    return question;
}

/// A tree that is too large to step through is backed up along one line.
std::optional<Question> askAlongLine(const ViewModel& model) {
    GameOptions options = gameOptions(model.view);
    const int depth = options.unknownLevels.value_or(0) - 1;
    if (depth < 0)
        return std::nullopt;
    options.unknownLevels = depth;
    return askForNode(model, gameMoment(model, depth).made, depth, {*model.setup, model.view.with(options), depth});
}

std::optional<Question> askToBackUp(const ViewModel& model, int step, const Asking& /*asking*/) {
    if (!gameResults(model).evaluation)
        return askAlongLine(model);
    const Evaluation& run = *gameResults(model).evaluation;
    while (++step < std::ssize(run.steps)) {
        const CaptureOrder& node = run.calls[run.steps[step].stack.back().call].order;
        if (run.steps[step].kind == StepKind::Return && std::ssize(node) + 2 <= gameResults(model).game->pawnCount())
            return askForNode(model, node, step - 1, {*model.setup, model.view, step});
    }
    return std::nullopt;
}

TaskPlace beginBackingUp(const ViewModel& shown, int step, const Asking& asking) {
    const int pawns = static_cast<int>(shown.scenario().pawns.size());
    if (!asking.isRound)
        return {*shown.setup, treeWith({.method = Method::Plain})};
    const GameOptions& options = gameOptions(shown.view);
    if (pawns > kMostPawnsToStep)
        return {*shown.setup,
                treeWith({.chosen = gameResults(shown).order, .unknownLevels = std::clamp(step + 1, 3, pawns - 1)})};
    return {*shown.setup, treeWith({.method = options.method.value_or(Method::Plain), .openNodes = options.openNodes}),
            options.method ? step : 0};
}

/// `step` compares a child's value.
std::optional<Marking> markCutOff(const ViewModel& model, int step, const Reply& reply) {
    const Evaluation& run = *gameResults(model).evaluation;
    const Frame& frame = run.steps[step].stack.back();
    CaptureOrder later = run.calls[run.steps[step].child].order;
    bool cuts = reply == "1";
    while (++later.back() < gameResults(model).game->pawnCount())
        cuts = cuts || reply == replyOf(later);
    if (!cuts && reply != "2")
        return std::nullopt;

    const bool isCut = run.steps[step + 1].kind == StepKind::CutOff;
    const int next = step + static_cast<int>(isCut);
    Marking marking{nullptr,
                    isCut ? *pruningCaption(model, next)
                          : *pruningCaption(model, step) + ' ' + Tr::tr("α is still below β, so it goes on."),
                    {*model.setup, model.view, next},
                    next};
    if (frame.alpha == frame.beta && !cuts)
        marking.feedback =
            Tr::tr("With α = β = %1, going on is right too, but can find nothing better. Knightline cuts off.")
                .arg(*frame.alpha);
    else if (cuts != isCut)
        marking.slip =
            isCut ? QT_TRANSLATE_NOOP("Tr", "A cut-off missed") : QT_TRANSLATE_NOOP("Tr", "A cut-off too many");
    return marking;
}

std::optional<Question> askToPrune(const ViewModel& model, int step, const Asking& /*asking*/) {
    const Evaluation& run = *gameResults(model).evaluation;
    const GameSolution& game = *gameResults(model).game;
    while (++step < std::ssize(run.steps)) {
        const EvaluationStep& now = run.steps[step];
        // Only where a bound has come from above, and a capture is left to cut off.
        if (now.kind != StepKind::Compare || !now.stack.back().alpha || !now.stack.back().beta ||
            run.steps[step + 1].kind == StepKind::Return)
            continue;
        const GameState state = stateAfter(run.calls[now.stack.back().call].order);
        const Call& child = run.calls[now.child];
        return Question{
            .text = Tr::tr("%1 is on %2, with %3. Taking %4 has given %5 + %6. Are the captures with a ? cut off?")
                        .arg(nameOf(state.toMove()), pawnLabel(state.position),
                             boundsText(run.steps[step - 1].stack[now.stack.size() - 1], QChar(QChar::Nbsp)),
                             pawnLabel(child.order.back()),
                             countText(game.distance(state.position, child.order.back())), countText(child.value)),
            .step = step - 1,
            .rightReply = run.steps[step + 1].kind == StepKind::CutOff ? "1" : "2",
            .mark = [model, step](const Reply& reply, const Progress&) { return markCutOff(model, step, reply); },
            .form = {.choices = {Tr::tr("Cut them off"), Tr::tr("Try the next")}}};
    }
    return std::nullopt;
}

bool showsPruning(const ViewModel& model) {
    return gameResults(model).evaluation && gameResults(model).evaluation->method == Method::AlphaBeta;
}

} // namespace

const TaskKind kBackUpTask{
    .id = "back-up",
    .title = QT_TRANSLATE_NOOP("Tr", "Back up the tree"),
    .requireSuitable = [](const Setup& setup, int) { requirePawns(setup, 2, kMostPawnsOfTreeTask); },
    .begin = beginBackingUp,
    .ask = askToBackUp,
    .variant = [](const Setup& model, int, std::uint64_t seed) { return gameLike(model, seed); },
    .asksAbout = [](const ViewModel& model) { return model.viewRow->id == kTreeView && !showsPruning(model); }};

const TaskKind kPruneTask{
    .id = "prune",
    .title = QT_TRANSLATE_NOOP("Tr", "Mark the cut-offs"),
    .requireSuitable = [](const Setup& setup, int) { requirePawns(setup, 3, kMostPawnsOfTreeTask); },
    .begin =
        [](const ViewModel& shown, int step, const Asking& asking) {
            return TaskPlace{*shown.setup, treeWith({.method = Method::AlphaBeta}), asking.isRound ? step : 0};
        },
    .ask = askToPrune,
    .variant = [](const Setup& model, int, std::uint64_t seed) { return pruningLike(model, seed); },
    .asksAbout = showsPruning};

} // namespace knightline::ui
