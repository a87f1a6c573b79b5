// Finds the first step of a search that cannot be right.
//
// Right programs overestimate too, and pass over better ways that do not matter. So those are blamed last, and only if
// the route that was found is too long.
#include "core/board/distance.h"
#include "core/board/rules.h"
#include "core/check/judge_problem.h"
#include "core/watch/search_roles.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace knightline::watch {

namespace {

constexpr double kRounding = 1e-4;
constexpr int kNoRoute = 100'000'000;

std::optional<double> valueOf(std::optional<Cost> cost) {
    return cost ? std::optional(toDouble(*cost)) : std::nullopt;
}

class SearchJudge {
public:
    SearchJudge(const Sighting& seen, const check::Case& one, const Ending& ending, const SearchHabits& habits,
                bool seesOpening)
        : seen_(seen), record_(seen.search), ending_(ending), habits_(habits), seesOpening_(seesOpening),
          isMap_(one.map.has_value()), board_(one.map ? *one.map : check::pathProblem().scenarioOf(one).board),
          start_(record_.front().taken.square == one.goals.front() ? one.goals.front() : one.knight),
          goal_(start_ == one.knight ? one.goals.front() : one.knight), toGoal_(board_, goal_),
          shortest_(costToGoal(start_)) {}

    std::optional<FirstWrong> judge() {
        known_[start_] = {};
        for (step_ = 1; step_ <= std::ssize(record_); ++step_) {
            if (std::optional<FirstWrong> wrong = take())
                return wrong;
            if (std::optional<FirstWrong> wrong = open())
                return wrong;
        }
        --step_;
        return ending_.answer && !seen_.isCutShort ? judgeEnd() : std::nullopt;
    }

private:
    struct Known {
        int moves = 0;               ///< Of the cheapest way to it so far. On a map, each counts as its terrain does.
        std::optional<double> key{}; ///< By which it waits in the queue.
        std::vector<double> gs{};
        bool isClosed = false;
    };

    int costToGoal(Square from) const {
        return static_cast<int>(toGoal_.at(from).value_or(kNoRoute * kCostUnit) / kCostUnit);
    }
    bool isMove(Square way) const { return std::ranges::count(moves_, way) > 0; }
    const RecordedStep& step() const { return record_[step_ - 1]; }
    bool isLast() const { return step_ == std::ssize(record_); }

    FirstWrong wrong(Fault fault, Square square, std::optional<double> own = {},
                     std::optional<double> right = {}) const {
        const bool isOfPop = fault == Fault::NotLowest || fault == Fault::StoppedEarly || !seesOpening_;
        return {fault, step_, isOfPop ? seen_.lines.pop : seen_.lines.push, square, step().taken.square, own, right};
    }

    /// A cost of 5 or 10 a move is a habit, and one of 2 that ends up in the answer is a slip.
    double moveCost() const {
        const double cost = habits_.moveCost.value_or(1);
        return cost < 2.1 && ending_.answer == static_cast<std::int64_t>(cost) * shortest_ ? 1 : cost;
    }

    std::optional<FirstWrong> take() {
        const SeenSquare& taken = step().taken;
        if (!known_.contains(taken.square)) {
            hasTwoFronts_ = hasTwoFronts_ || (taken.square == goal_ && !isLast());
            if (!hasTwoFronts_) {
                if (!board_.contains(taken.square))
                    return wrong(Fault::OffBoard, taken.square);
                const auto parent =
                    std::ranges::find_if(moves_, [&](Square move) { return known_.contains(taken.square + move); });
                if (parent == moves_.end())
                    return wrong(Fault::NotAMove, taken.square);
            }
        }
        Known& known = known_[taken.square];
        if (taken.g)
            known.gs.push_back(toDouble(*taken.g));
        isStale_ = std::exchange(known.isClosed, true);
        if (isStale_ || !known.key)
            return std::nullopt;
        waiting_.erase({*known.key, taken.square});
        const double key =
            habits_.goesByEstimate ? *known.key : std::min(*known.key, valueOf(taken.f).value_or(*known.key));
        if (!hasTwoFronts_ && !waiting_.empty() && waiting_.begin()->first < key - kRounding * std::max(1.0, key)) {
            FirstWrong found = wrong(Fault::NotLowest, waiting_.begin()->second, key, waiting_.begin()->first);
            found.key = habits_.goesByEstimate ? "g + h" : taken.f ? "f" : "g";
            if (!isMap_)
                return found;
            // On a map, a plain queue is right too, if a square goes in again whenever it gets cheaper.
            notLowest_ = notLowest_ ? notLowest_ : found;
        }
        return std::nullopt;
    }

    std::optional<FirstWrong> open() {
        const Square current = step().taken.square;
        const Known parent = known_[current];
        for (const SeenSquare& next : step().opened) {
            if (!isMove(next.square - current) || board_.isWall(next.square))
                return wrong(Fault::NotAMove, next.square);
            if (!board_.contains(next.square))
                return wrong(Fault::OffBoard, next.square);
            const std::optional<double> g = valueOf(next.g);
            const double cost = moveCost() * board_.terrainAt(next.square);
            if (g && !parent.gs.empty() && std::ranges::none_of(parent.gs, [&](double before) {
                    return std::abs(before + cost - *g) < kRounding;
                }))
                return wrong(Fault::WrongG, next.square, g, parent.gs.back() + cost);
            if (g && parent.gs.empty() && step_ == 1 && std::abs(*g - cost) > kRounding)
                return wrong(Fault::WrongG, next.square, g, cost);
            note(next, parent.moves + board_.terrainAt(next.square));
        }
        return findMissed(parent.moves);
    }

    void note(const SeenSquare& next, int moves) {
        const auto [place, isNew] = known_.try_emplace(next.square, Known{moves});
        Known& known = place->second;
        known.moves = std::min(known.moves, moves);
        if (next.g)
            known.gs.push_back(toDouble(*next.g));
        const std::optional<double> key = next.f ? toDouble(*next.f + (habits_.goesByEstimate ? next.g.value_or(0) : 0))
                                          : habits_.ignoresCosts || isMap_
                                              ? std::optional(valueOf(next.g).value_or(moves))
                                              : std::nullopt;
        if (key && !known.isClosed && (!known.key || *key < *known.key)) {
            waiting_.erase({known.key.value_or(0), next.square});
            waiting_.emplace(*(known.key = key), next.square);
        }
        if (next.f && !overestimate_ && !habits_.goesByEstimate) {
            const double h = toDouble(*next.f) - valueOf(next.g).value_or(moves * moveCost());
            if (const double cost = moveCost() * costToGoal(next.square); h > cost + kRounding)
                overestimate_ = wrong(Fault::Overestimate, next.square, h, cost);
        }
    }

    std::optional<FirstWrong> findMissed(int movesToHere) {
        const Square current = step().taken.square;
        if (!seesOpening_ || isStale_ || (isLast() && mayHaveEndedWithinStep(movesToHere)))
            return std::nullopt;
        for (const Square move : moves_) {
            const Square next = current + move;
            const int moves = movesToHere + board_.terrainAt(next);
            if (!board_.isFree(next) || (next == goal_ && takesGoalUnopened()))
                continue;
            const auto known = known_.find(next);
            if (known == known_.end())
                return wrong(Fault::NeighbourMissed, next);
            if (!known->second.isClosed && known->second.moves > moves && !notImproved_ &&
                moves + costToGoal(next) == shortest_)
                notImproved_ =
                    wrong(Fault::NeighbourMissed, next, known->second.moves * moveCost(), moves * moveCost());
        }
        return std::nullopt;
    }

    /// As when it has met the target, or has given this square's g for the answer. Otherwise its queue has run empty.
    bool mayHaveEndedWithinStep(int moves) const {
        return !ending_.answer || seen_.isCutShort || hasTwoFronts_ || step().taken.square == goal_ ||
               isMove(goal_ - step().taken.square) || (step().opened.empty() && ending_.answer == moves) ||
               std::ranges::any_of(known_, [](const auto& each) { return !each.second.isClosed; });
    }

    /// As a search from both ends does.
    bool takesGoalUnopened() const { return record_.size() > 1 && (hasTwoFronts_ || record_[1].taken.square == goal_); }

    /// The moves of the route that the search has found, if it has one.
    std::optional<int> movesFound() const {
        const auto goal = known_.find(goal_);
        const Square last = step().taken.square;
        const int byLast = known_.at(last).moves + board_.terrainAt(goal_);
        if (goal != known_.end())
            return isMove(goal_ - last) ? std::min(goal->second.moves, byLast) : goal->second.moves;
        return isMove(goal_ - last) ? std::optional(byLast) : std::nullopt;
    }

    std::optional<FirstWrong> judgeEnd() const {
        if (hasTwoFronts_)
            return std::nullopt;
        const std::optional<int> found = movesFound();
        if (!found && shortest_ == kNoRoute)
            return FirstWrong{
                Fault::WrongResult, std::nullopt, 0, goal_, start_, static_cast<double>(*ending_.answer), -1};
        if (!found)
            return wrong(Fault::StoppedEarly, goal_);
        if (!seesOpening_)
            return std::nullopt;
        if (*found == shortest_)
            return FirstWrong{Fault::WrongResult, std::nullopt, 0, goal_, start_, static_cast<double>(*ending_.answer),
                              shortest_};
        if (notLowest_ || notImproved_ || overestimate_)
            return notLowest_ ? notLowest_ : notImproved_ ? notImproved_ : overestimate_;
        // An order that cannot be seen may be the cause.
        return waiting_.empty() ? std::nullopt : std::optional(wrong(Fault::StoppedEarly, goal_));
    }

    const Sighting& seen_;
    const SearchRecord& record_;
    const Ending& ending_;
    const SearchHabits& habits_;
    bool seesOpening_;
    bool isMap_;
    Board board_;
    std::vector<Square> moves_ = movesOf(board_.piece());
    Square start_;
    Square goal_;
    CostField toGoal_;
    int shortest_;

    int step_ = 0;
    bool isStale_ = false;
    bool hasTwoFronts_ = false;
    std::map<Square, Known> known_;
    std::set<std::pair<double, Square>> waiting_; ///< Those with a key.
    std::optional<FirstWrong> notLowest_;
    std::optional<FirstWrong> notImproved_;
    std::optional<FirstWrong> overestimate_;
};

} // namespace

std::optional<FirstWrong> firstWrongInSearch(const Sighting& seen, const check::Case& one, const Ending& ending,
                                             const SearchHabits& habits, bool seesOpening) {
    // Backwards, a move on a map has another cost.
    const bool startsAtAnEnd = !seen.search.empty() && (seen.search[0].taken.square == one.knight ||
                                                        (seen.search[0].taken.square == one.goals.front() && !one.map));
    return startsAtAnEnd ? SearchJudge(seen, one, ending, habits, seesOpening).judge() : std::nullopt;
}

} // namespace knightline::watch
