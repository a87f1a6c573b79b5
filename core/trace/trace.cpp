#include "core/trace/trace.h"

#include <cmath>

namespace knightline {

int SearchTrace::fineStepOf(Tick tick) const {
    if (const int step = stepOf(tick); step > 0 && !fineStepsBefore_.empty())
        return std::min(fineStepsBefore_[step - 1] + 1 + neighboursVisited(tick), fineStepsBefore_[step]);
    return tick == 0
               ? 0
               : (stepOf(tick) - 1) * (1 + neighbourCount()) + 1 + std::min(neighboursVisited(tick), neighbourCount());
}

Tick SearchTrace::tickOfFineStep(int fineStep) const {
    if (!fineStepsBefore_.empty()) {
        const auto whole =
            static_cast<int>(std::ranges::upper_bound(fineStepsBefore_, fineStep) - fineStepsBefore_.begin()) - 1;
        return whole >= steps() ? lastTick() : endOfStep(whole) + fineStep - fineStepsBefore_[whole];
    }
    const int whole = fineStep / (1 + neighbourCount());
    return whole >= steps() ? lastTick() : std::min(lastTick(), endOfStep(whole) + fineStep % (1 + neighbourCount()));
}

std::span<const std::uint32_t> SearchTrace::staysOf(Square square, std::uint32_t& only) const {
    const std::uint32_t entry = scenario_.board.contains(square) ? stayOfSquare_[scenario_.board.indexOf(square)] : 0;
    if (entry >= kSeveral)
        return {&stayLists_[entry - kSeveral + 1], stayLists_[entry - kSeveral]};
    only = entry - 1;
    return {&only, entry != 0 ? 1U : 0U};
}

const SearchTrace::Stay* SearchTrace::latestStay(Square square, Tick tick, std::optional<Front> front) const {
    std::uint32_t only = 0;
    const std::span<const std::uint32_t> places = staysOf(square, only);
    for (auto after =
             std::ranges::upper_bound(places, tick, {}, [this](std::uint32_t place) { return stays_[place].entered; });
         after != places.begin(); --after)
        if (const Stay& stay = stays_[after[-1]]; !front || stay.front() == front)
            // Each round of IDA* starts afresh.
            return isDepthFirst() && stay.left <= startOfStep(roundOf(stepOf(tick)).firstStep) ? nullptr : &stay;
    return nullptr;
}

std::vector<const SearchTrace::Stay*> SearchTrace::history(Square square) const {
    std::uint32_t only = 0;
    std::vector<const Stay*> stays;
    for (const std::uint32_t place : staysOf(square, only))
        stays.push_back(&stays_[place]);
    return stays;
}

std::optional<int> SearchTrace::expansionOf(const Stay& stay) const {
    if (isDepthFirst())
        return std::max(1, stepOf(stay.entered));
    return stay.left != kNever && neighboursVisited(stay.left) == 0 ? std::optional(stepOf(stay.left)) : std::nullopt;
}

Node SearchTrace::node(const Stay& stay, Tick tick) const {
    const Cost h = stay.f == kUnknownCost || stay.g == kUnknownCost ? kUnknownCost
                   : settings_.algorithm == Algorithm::Greedy       ? stay.f
                   : weight_ == 1                                   ? stay.f - stay.g
                                  : std::llround(static_cast<double>(stay.f - stay.g) / weight_);
    const SquareState state = stay.left <= tick ? SquareState::Closed : SquareState::Open;
    Node result{stay.square(), state, static_cast<int>(stay.moves), stay.g, h, stay.f};
    if (stay.moves > 0)
        result.parent = parentOf(stay);
    return result;
}

Square SearchTrace::parentOf(const Stay& stay) const {
    return stay.arrival == kNoMove ? farParents_.at({stay.entered, stay.square()})
                                   : stay.square() - moves_[stay.arrival];
}

Node SearchTrace::node(Square square, Tick tick, std::optional<Front> front) const {
    const Stay* stay = latestStay(square, tick, front);
    return stay != nullptr ? node(*stay, tick) : Node{square};
}

Node SearchTrace::offerTo(Square neighbour, int step) const {
    const Node current = expandedNode(step);
    const Cost g = current.g + rules().costOf(current.square, neighbour);
    const Cost h = estimates_.at(neighbour);
    return {neighbour, SquareState::Open, current.moves + 1, g, h, g + weighted(h, weight_), current.square};
}

Route SearchTrace::routeTo(Square square, Tick tick, std::optional<Front> front) const {
    Route squares;
    for (const Stay* stay = latestStay(square, tick, front); stay != nullptr;) {
        squares.push_back(stay->square());
        if (stay->moves == 0)
            break;
        // The parent may have been reached again since. IDA* and an illegal search do so by worse ways too, which could
        // lead in a circle. Then the way counts by which the parent had been reached before.
        const Stay* parent = latestStay(parentOf(*stay), isDepthFirst() ? stay->entered : tick, stay->front());
        if (parent != nullptr && parent->entered >= stay->entered && parent->g >= stay->g)
            parent = latestStay(parentOf(*stay), stay->entered - 1, stay->front());
        stay = squares.size() < stays_.size() ? parent : nullptr;
    }
    std::ranges::reverse(squares);
    return squares;
}

std::optional<SearchTrace::Meeting> SearchTrace::bestMeetingAt(Tick tick) const {
    const auto after = std::ranges::upper_bound(meetings_, tick, {}, &Meeting::tick);
    return after != meetings_.begin() ? std::optional(after[-1]) : std::nullopt;
}

const SearchTrace::Round& SearchTrace::roundOf(int step) const {
    return std::ranges::upper_bound(rounds_, std::max(step, 1), {}, &Round::firstStep)[-1];
}

int SearchTrace::repeatsUpTo(int step) const {
    return step - static_cast<int>(std::ranges::upper_bound(firstTimeSteps_, step) - firstTimeSteps_.begin());
}

std::vector<const SearchTrace::Stay*> SearchTrace::openAt(Tick tick) const {
    std::vector<const Stay*> open;
    open.reserve(openCountAfter(std::min(stepOf(tick), steps())) + 1);
    for (std::size_t span = 0; span < spans_.size(); ++span) {
        if (spans_[span].firstEntered > tick || spans_[span].lastLeft <= tick)
            continue;
        for (std::size_t i = span * kStaysPerSpan; i < std::min(stays_.size(), (span + 1) * kStaysPerSpan); ++i)
            if (stays_[i].entered <= tick && tick < stays_[i].left)
                open.push_back(&stays_[i]);
    }
    return open;
}

std::vector<SearchTrace::Visit> SearchTrace::visitsOf(int step) const {
    const Step& recorded = steps_[step - 1];
    if (recorded.isIrregular != 0)
        return irregularSteps_.at(step).visits;
    std::vector<Visit> visits;
    visits.reserve(recorded.visits);
    for (std::uint32_t move = 0; move < recorded.visits; ++move)
        visits.push_back({expandedAt(step) + moves_[move], outcomeIn(recorded.outcomes, move)});
    return visits;
}

std::vector<SearchTrace::Visit> SearchTrace::visitsAt(Tick tick) const {
    std::vector<Visit> visits = visitsOf(stepOf(tick));
    if (tick != endOfStep(stepOf(tick)))
        visits.resize(std::min<std::size_t>(visits.size(), neighboursVisited(tick)));
    return visits;
}

} // namespace knightline
