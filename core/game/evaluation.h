// The textbook recursion, run for real on a small game and recorded step by step.
#pragma once

#include "core/game/play.h"

namespace knightline {

inline constexpr int kMostPawnsToStep = 6;

enum class Method { Plain, Memoised, AlphaBeta };

/// What a returned value says of the true one. Only a cut-off makes it less than exact.
enum class Bound { Exact, AtLeast, AtMost };

/// One call of alice() or bob().
struct Call {
    CaptureOrder order;
    int firstStep = 0;
    int lastStep = 0; ///< At which it returns.
    int value = 0;
    Bound bound = Bound::Exact;
    bool fromTable = false;
    bool cutOff = false;
};

/// A call's local variables. Empty stands for infinity. The bounds count moves from this call's state onward.
struct Frame {
    int call = 0;
    std::optional<int> best{};
    std::optional<int> alpha{};
    std::optional<int> beta{};
};

struct Counters {
    int calls = 0;
    int tableHits = 0;
    int tableEntries = 0;
    int cutOffs = 0;
};

struct EvaluationStep {
    enum class Kind {
        Enter,
        NoPawnsLeft, ///< Returns 0
        TableHit,    ///< Returns the stored value
        Compare,     ///< Weighs the capture that `child` has just valued
        CutOff,      ///< Returns without trying the other captures
        Return,
    };
    Kind kind{};
    std::vector<Frame> stack{}; ///< After the step, innermost last; a returning call is still on it.
    Counters counters{};
    int child = 0;
};

struct Evaluation {
    Method method{};
    std::vector<Call> calls{};           ///< In the order made. The first is the root.
    std::vector<EvaluationStep> steps{}; ///< steps[0] enters the root.

    int total() const { return calls.front().value; }
};

/// Uses only the solution's distances. Needs at most kMostPawnsToStep pawns.
Evaluation evaluateStepwise(const GameSolution& game, Method method);

/// For a step that cuts off: the place in its stack of the call whose own best gave the bound that was reached.
std::size_t causeOfCutOff(const Evaluation& run, const EvaluationStep& step);

/// How big a game is. The first two pass 64 bits, so they are decimal digits.
struct GameSize {
    std::string captureOrders;
    std::string treeNodes;
    std::int64_t states = 0;
};
GameSize gameSize(int pawns);

} // namespace knightline
