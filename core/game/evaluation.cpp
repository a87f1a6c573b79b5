#include "core/game/evaluation.h"

#include <algorithm>
#include <map>

namespace knightline {
namespace {

using Kind = EvaluationStep::Kind;

class Evaluator {
public:
    Evaluator(const GameSolution& game, Method method) : game_(game), run_{method} {}

    Evaluation run() && {
        evaluate({}, std::nullopt, std::nullopt);
        return std::move(run_);
    }

private:
    /// alice() and bob() in one: they differ only in which way they compare.
    int evaluate(const CaptureOrder& order, std::optional<int> alpha, std::optional<int> beta) {
        const GameState state = stateAfter(order);
        const bool maximise = state.toMove() == Player::Alice;
        const int cutOffsBefore = counters_.cutOffs;
        stack_.push_back({static_cast<int>(run_.calls.size()), std::nullopt, alpha, beta});
        run_.calls.push_back({order, static_cast<int>(run_.steps.size())});
        ++counters_.calls;
        record(Kind::Enter);

        int untried = game_.pawnCount() - state.captures();
        if (untried == 0)
            return finish(Kind::NoPawnsLeft, 0);
        if (const auto stored = table_.find(state); stored != table_.end()) {
            ++counters_.tableHits;
            return finish(Kind::TableHit, stored->second);
        }

        for (int pawn = 0; pawn < game_.pawnCount(); ++pawn) {
            if (state.isCaptured(pawn))
                continue;
            const int moves = game_.distance(state.position, pawn);
            const auto shifted = [moves](std::optional<int> bound) { return bound ? *bound - moves : bound; };
            CaptureOrder longer = order;
            longer.push_back(pawn);
            const int child = static_cast<int>(run_.calls.size());
            const int value = moves + evaluate(longer, shifted(stack_.back().alpha), shifted(stack_.back().beta));

            Frame& frame = stack_.back();
            const auto keepBetter = [&](std::optional<int>& held) {
                held = maximise ? std::max(held.value_or(value), value) : std::min(held.value_or(value), value);
            };
            keepBetter(frame.best);
            if (run_.method == Method::AlphaBeta)
                keepBetter(maximise ? frame.alpha : frame.beta);
            record(Kind::Compare, child);
            if (--untried > 0 && frame.alpha && frame.beta && *frame.alpha >= *frame.beta) {
                ++counters_.cutOffs;
                return finish(Kind::CutOff, *frame.best, maximise ? Bound::AtLeast : Bound::AtMost);
            }
        }
        const int best = *stack_.back().best;
        Bound bound = Bound::Exact;
        if (counters_.cutOffs > cutOffsBefore && alpha && best <= *alpha)
            bound = Bound::AtMost;
        else if (counters_.cutOffs > cutOffsBefore && beta && best >= *beta)
            bound = Bound::AtLeast;
        return finish(Kind::Return, best, bound);
    }

    int finish(Kind kind, int value, Bound bound = Bound::Exact) {
        Call& call = run_.calls[stack_.back().call];
        call.lastStep = static_cast<int>(run_.steps.size());
        call.value = value;
        call.bound = bound;
        call.fromTable = kind == Kind::TableHit;
        call.cutOff = kind == Kind::CutOff;
        if (run_.method == Method::Memoised && kind == Kind::Return)
            table_.emplace(stateAfter(call.order), value);
        counters_.tableEntries = static_cast<int>(table_.size());
        record(kind);
        stack_.pop_back();
        return value;
    }

    void record(Kind kind, int child = 0) { run_.steps.push_back({kind, stack_, counters_, child}); }

    const GameSolution& game_;
    Evaluation run_;
    std::vector<Frame> stack_;
    Counters counters_;
    std::map<GameState, int> table_;
};

std::string timesPlus(std::string digits, int factor, int carry) {
    for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, carry /= 10) {
        carry += (*digit - '0') * factor;
        *digit = static_cast<char>('0' + carry % 10);
    }
    return carry > 0 ? std::to_string(carry) + digits : digits;
}

} // namespace

Evaluation evaluateStepwise(const GameSolution& game, Method method) {
    if (game.pawnCount() > kMostPawnsToStep)
        throw Error(Cause::TooManyPawns, {kMostPawnsToStep});
    return Evaluator(game, method).run();
}

std::size_t causeOfCutOff(const Evaluation& run, const EvaluationStep& step) {
    // It is one of the other player's, and the nearest that has not just passed the bound on.
    const bool isAlices = stateAfter(run.calls[step.stack.back().call].order).toMove() == Player::Alice;
    std::size_t place = step.stack.size() - 2;
    for (; place >= 2; place -= 2)
        if (const Frame& frame = step.stack[place]; frame.best && frame.best == (isAlices ? frame.beta : frame.alpha))
            break;
    return place;
}

GameSize gameSize(int pawns) {
    GameSize size{"1", "1", pawns * (std::int64_t{1} << pawns) / 2 + 1};
    for (int n = 1; n <= pawns; ++n) {
        size.captureOrders = timesPlus(size.captureOrders, n, 0);
        size.treeNodes = timesPlus(size.treeNodes, n, 1); // A root, and n trees of one pawn fewer.
    }
    return size;
}

} // namespace knightline
