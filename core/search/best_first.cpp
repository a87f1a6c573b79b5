#include "core/search/best_first.h"

#include "core/board/placement.h"
#include "core/support/progress.h"

namespace knightline {

BestFirstSearch::BestFirstSearch(const Board& board, const SearchSettings& settings)
    : rules_(rulesFor(board, settings)), algorithm_(settings.algorithm), revisit_(settings.revisit),
      heuristic_(settings.heuristic, board), weight_(weightOf(settings)), tree_(rules_),
      open_(PopOrder(tieBreakOf(settings)), rules_.dearestMove()) {}

void BestFirstSearch::begin(Square start, Square target) {
    requirePlacement(rules_.board(), start, target);
    startAfresh(target);

    // 1. open = {start}
    putInOpen({start, 0, 0, 0}, Outcome::New);
}

void BestFirstSearch::run(const Progress& progress) {
    // 2. while open is not empty:
    while (!finished()) {
        listener() != nullptr ? expandLowest<true>() : expandLowest<false>();
        reportNowAndThen(progress);
    }
}

template <bool Reports>
Expansion BestFirstSearch::expandLowest() {
    // 3. cur = pop lowest f; close cur
    return expandSquare<Reports>(takeLowest());
}

template <bool Reports>
Expansion BestFirstSearch::expandSquare(const Candidate& current) {
    close(current.square());

    // 4. if cur is the target: return route
    found_ = current.square() == target_;
    if (found_)
        return {target_};

    // 5. for each neighbour n of cur:
    const std::uint32_t moves = tree_.find(current.square())->moves + 1;
    const MoveSet legal = rules_.legalMoves(current.square());
    std::array<Outcome, kMostMoves> outcomes{};
    for (MoveSet left = movesToTry<Reports>(current, legal); left != 0; left &= left - 1) {
        const auto move = static_cast<std::uint32_t>(std::countr_zero(left));
        const Square next = current.square() + rules_.moves()[move];

        // 6. if off the board or wall: skip
        const bool isBlocked = Reports && ((legal >> move) & 1) == 0;
        const Outcome outcome = isBlocked ? rules_.obstacleAt(next) : visit(current, next, moves, move);
        if constexpr (Reports) {
            outcomes[move] = outcome;
            tellIfSkipped(next, outcome);
        }
    }
    return {current.square(), outcomes};
}

inline Outcome BestFirstSearch::visit(const Candidate& current, Square next, std::uint32_t moves, std::uint32_t move) {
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
    putInOpen({next, g, moves, move}, outcome);
    return outcome;
}

inline void BestFirstSearch::putInOpen(const Arrival& arrival, Outcome outcome) {
    const Cost h = estimateAt(arrival.square); // These come first, as they may throw.
    const Cost f = priority(arrival.g, h);

    // 10. g[n] = g; parent[n] = cur
    tree_.reach(arrival.square, arrival.g, arrival.moves, arrival.move);

    // 11. put n in open with f = g + h
    open_.add(arrival.square, f, arrival.g);
    openCount_ += outcome == Outcome::Improved ? 0 : 1;
    tellOpened(arrival, h, f, outcome);
}

Found BestFirstSearch::find(Square start, Square target, const Progress& progress) {
    begin(start, target);
    run(progress);

    // 12. return unreachable
    return {route(), expanded_}; // The route is empty unless step 4 has found the target.
}

// The algorithm ends here. What follows is its bookkeeping, and the ways to step it and look at it from outside.

void BestFirstSearch::startAfresh(Square target) {
    tree_.clear();
    open_.clear();
    target_ = target;
    expanded_ = openCount_ = 0;
    found_ = false;
}

inline Candidate BestFirstSearch::takeLowest() {
    if (expanded_ == kMaxExpansions)
        throw Error(Cause::TooManyExpansions, {kMaxExpansions});
    return open_.takeFirst([this](const Candidate& entry) { return isStale(entry); });
}

inline void BestFirstSearch::close(Square square) {
    tree_.close(square);
    --openCount_;
    ++expanded_;
    if (listener() != nullptr)
        listener()->expanded(square);
}

inline void BestFirstSearch::reportNowAndThen(const Progress& progress) const {
    if (expanded_ % kReportInterval == 0)
        report(progress, std::min(1.0, expanded_ / static_cast<double>(rules_.board().area())));
}

inline void BestFirstSearch::tellIfSkipped(Square square, Outcome outcome) const {
    if (listener() != nullptr && !opens(outcome))
        listener()->visited(square, outcome);
}

inline void BestFirstSearch::tellOpened(const Arrival& arrival, Cost h, Cost f, Outcome outcome) const {
    if (listener() == nullptr)
        return;
    const bool isStart = arrival.moves == 0;
    if (!isStart)
        listener()->visited(arrival.square, outcome);
    const auto parent = isStart ? std::nullopt : std::optional(arrival.square - rules_.moves()[arrival.move]);
    listener()->opened({arrival.square, SquareState::Open, static_cast<int>(arrival.moves), arrival.g, h, f, parent});
}

Expansion BestFirstSearch::step() {
    return expandLowest<true>();
}

Expansion BestFirstSearch::expand(Square square) {
    return expandSquare<true>({.g = tree_.find(square)->g,
                               .x = static_cast<std::int16_t>(square.x),
                               .y = static_cast<std::int16_t>(square.y)});
}

Expansion BestFirstSearch::stepPastExpanded() {
    Candidate lowest = takeLowest();
    while (tree_.find(lowest.square())->closed)
        lowest = takeLowest();
    return expandSquare<true>(lowest);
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
