// What α and β do at each step of alpha-beta.
#include "ui/game/captions.h"
#include "ui/game/model.h"
#include "ui/game/words.h"
#include "ui/text/words.h"

namespace knightline::ui {

namespace {

QString cutOffText(const ViewModel& model, const Evaluation& run, const EvaluationStep& now) {
    const Frame& frame = now.stack.back();
    const Frame& cause = now.stack[causeOfCutOff(run, now)];
    const CaptureOrder& here = run.calls[frame.call].order;
    const CaptureOrder& there = run.calls[cause.call].order;
    const GameSolution& game = *gameResults(model).game;
    const int way = movesAlong(game, here) - movesAlong(game, there);
    return (stateAfter(here).toMove() == Player::Alice
                ? Tr::tr("Cut-off: α = %1 ≥ β = %2. From %3, this way gives at least %4 + %1 = %5, and Bob "
                         "already has %6 there. He will not come here.")
                      .arg(numberText(*frame.alpha), numberText(*frame.beta))
                : Tr::tr("Cut-off: β = %1 ≤ α = %2. From %3, this way gives at most %4 + %1 = %5, and Alice "
                         "already has %6 there. She will not come here.")
                      .arg(numberText(*frame.beta), numberText(*frame.alpha)))
        .arg(pawnLabel(stateAfter(there).position), numberText(way), numberText(way + *frame.best),
             numberText(*cause.best));
}

} // namespace

std::optional<QString> pruningCaption(const ViewModel& model, int step) {
    const Evaluation& run = *gameResults(model).evaluation;
    const EvaluationStep& now = run.steps[step];
    const Frame& frame = now.stack.back();
    const GameState state = stateAfter(run.calls[frame.call].order);
    const GameSolution& game = *gameResults(model).game;
    if (now.kind == EvaluationStep::Kind::CutOff)
        return cutOffText(model, run, now);
    if (step == 0)
        return Tr::tr("α is what Alice can already force, and β what Bob can. At first they are −∞ and ∞.");
    if (now.kind == EvaluationStep::Kind::Enter && (frame.alpha || frame.beta) && state.captures() < game.pawnCount()) {
        const Frame& parent = now.stack[now.stack.size() - 2];
        return Tr::tr("Taking %1 uses up %2, which comes off both bounds: %3 becomes %4.")
            .arg(pawnLabel(state.position),
                 movesText(game.distance(stateAfter(run.calls[parent.call].order).position, state.position)),
                 boundsText(parent, QChar(QChar::Nbsp)), boundsText(frame, QChar(QChar::Nbsp)));
    }
    if (now.kind != EvaluationStep::Kind::Compare)
        return std::nullopt;
    const Call& child = run.calls[now.child];
    const Frame& before = run.steps[step - 1].stack[now.stack.size() - 1];
    const int moves = game.distance(state.position, child.order.back());
    const bool isAlices = state.toMove() == Player::Alice;
    const QString sum = QStringLiteral("%1%2 + %3 = %4")
                            .arg(child.bound == Bound::Exact     ? ""
                                 : child.bound == Bound::AtLeast ? "≥ "
                                                                 : "≤ ")
                            .arg(moves)
                            .arg(child.value)
                            .arg(moves + child.value);
    if (before.alpha == frame.alpha && before.beta == frame.beta)
        return (isAlices ? Tr::tr("Taking %1 gives %2, which does not beat α = %3.")
                         : Tr::tr("Taking %1 gives %2, which does not beat β = %3."))
            .arg(pawnLabel(child.order.back()), sum, numberText(*(isAlices ? frame.alpha : frame.beta)));
    return (isAlices ? Tr::tr("Taking %1 gives %2, so Alice raises α to %3.")
                     : Tr::tr("Taking %1 gives %2, so Bob lowers β to %3."))
        .arg(pawnLabel(child.order.back()), sum, numberText(moves + child.value));
}

} // namespace knightline::ui
