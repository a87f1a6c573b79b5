#include "core/search/best_first.h"

#include "core/board/placement.h"
#include "core/support/progress.h"

namespace knightline {

BestFirstSearch::BestFirstSearch(const Board& board, const SearchSettings& settings)
    : rules_(rulesFor(board, settings)), algorithm_(settings.algorithm), revisit_(settings.revisit),
      heuristic_(settings.heuristic, board), weight_(weightOf(settings)), tree_(rules_),
      open_(PopOrder(tieBreakOf(settings)), rules_.dearestMove()) {}

Found BestFirstSearch::find(Square start, Square target, const Progress& progress) {
    begin(start, target);
    run(progress);
    // 12. return unreachable
    return {route(), expanded_};
}

void BestFirstSearch::begin(Square start, Square target) {
    requirePlacement(rules_.board(), start, target);
    tree_.clear();
    open_.clear();
    target_ = target;
    expanded_ = openCount_ = 0;
    found_ = false;
    // 1. open = {start}
    putInOpen(start, 0, 0, 0, Outcome::New);
}

void BestFirstSearch::run(const Progress& progress) {
    // 2. while open is not empty:
    while (!finished()) {
        listener() != nullptr ? expandNext<true>() : expandNext<false>();
        if (expanded_ % kReportInterval == 0)
            report(progress, std::min(1.0, expanded_ / static_cast<double>(rules_.board().area())));
    }
}

Expansion BestFirstSearch::step() {
    return expandNext<true>();
}

Expansion BestFirstSearch::expand(Square square) {
    return expandSquare<true>({.g = tree_.find(square)->g,
                               .x = static_cast<std::int16_t>(square.x),
                               .y = static_cast<std::int16_t>(square.y)});
}

// Flattened, as a batch of queries spends all its time here.
template <bool Reports>
[[gnu::flatten]] Expansion BestFirstSearch::expandNext() {
    if (expanded_ == kMaxExpansions)
        throw Error(Cause::TooManyExpansions, {kMaxExpansions});

    // 3. cur = pop lowest f; close cur
    return expandSquare<Reports>(open_.takeFirst([this](const Candidate& entry) { return isStale(entry); }));
}

template <bool Reports>
Expansion BestFirstSearch::expandSquare(const Candidate& current) {
    tree_.close(current.square());
    --openCount_;
    ++expanded_;
    if (listener() != nullptr)
        listener()->expanded(current.square());

    // 4. if cur is the target: return route
    found_ = current.square() == target_;
    if (found_)
        return {target_};

    // 5. for each neighbour n of cur:
    const std::uint32_t moves = tree_.find(current.square())->moves + 1;
    const MoveSet legal = rules_.legalMoves(current.square());
    MoveSet toVisit = Reports ? rules_.allMoves() : legal & tree_.promisingMoves(current.square(), current.g);
    std::array<Outcome, kMostMoves> outcomes{};
    for (; toVisit != 0; toVisit &= toVisit - 1) {
        const auto move = static_cast<std::uint32_t>(std::countr_zero(toVisit));
        const Square next = current.square() + rules_.moves()[move];
        // 6. if off the board or wall: skip
        const Outcome outcome =
            !Reports || ((legal >> move) & 1) != 0 ? visit(current, moves, move) : rules_.obstacleAt(next);
        if constexpr (Reports) {
            outcomes[move] = outcome;
            if (listener() != nullptr && !opens(outcome)) // Of the others, putInOpen() has told.
                listener()->visited(next, outcome);
        }
    }
    return {current.square(), outcomes};
}

inline Outcome BestFirstSearch::visit(const Candidate& current, std::uint32_t moves, std::uint32_t move) {
    const Square next = current.square() + rules_.moves()[move];

    // 7. g = g[cur] + the move's cost
    const Cost g = extended(current.g, rules_.costOf(move, next), moves);

    Outcome outcome = Outcome::New;
    if (const SearchTree::Reached* known = tree_.find(next)) {
        // 8. if n closed: skip
        if (known->closed && !(revisit_ == Revisit::Reopen && g < known->g))
            return Outcome::Closed;
        // 9. if n open and g ≥ g[n]: skip
        if (g >= known->g)
            return Outcome::NoBetter;
        if (revisit_ == Revisit::Never)
            return Outcome::Ignored;
        outcome = known->closed ? Outcome::Reopened : Outcome::Improved;
    }
    putInOpen(next, g, moves, move, outcome);
    return outcome;
}

inline void BestFirstSearch::putInOpen(Square square, Cost g, std::uint32_t moves, std::uint32_t arrival,
                                       Outcome outcome) {
    const Cost h = estimateAt(square); // These first, as they may throw.
    const Cost f = priority(g, h);

    // 10. g[n] = g; parent[n] = cur
    tree_.reach(square, g, moves, arrival);

    // 11. put n in open with f = g + h
    open_.add(square, f, g);
    openCount_ += outcome == Outcome::Improved ? 0 : 1;

    if (listener() == nullptr)
        return;
    if (moves > 0)
        listener()->visited(square, outcome);
    const auto parent = moves > 0 ? std::optional(square - rules_.moves()[arrival]) : std::nullopt;
    listener()->opened({square, SquareState::Open, static_cast<int>(moves), g, h, f, parent});
}

Node BestFirstSearch::node(Square square) const {
    const SearchTree::Reached* known = rules_.board().contains(square) ? tree_.find(square) : nullptr;
    if (known == nullptr)
        return {square};
    const Cost h = estimateAt(square);
    return {square,
            known->closed ? SquareState::Closed : SquareState::Open,
            static_cast<int>(known->moves),
            known->g,
            h,
            priority(known->g, h),
            tree_.parentOf(square)};
}

std::vector<Square> BestFirstSearch::openSquares() const {
    std::vector<Square> squares;
    for (const Candidate& entry : open_.inOrder())
        if (!isStale(entry))
            squares.push_back(entry.square());
    return squares;
}

} // namespace knightline
