#include "core/search/trace.h"

#include "core/search/settings.h"
#include "core/support/progress.h"

#include <algorithm>
#include <utility>

namespace knightline {

SearchTrace::SearchTrace(Scenario scenario, SearchSettings settings, const Progress& progress)
    : scenario_(std::move(scenario)), settings_(std::move(settings)), moveCost_(moveCostOf(settings_)),
      stayOfSquare_(scenario_.board.area()), firstExpansion_(scenario_.board.area()) {
    if (!scenario_.target)
        throw Error(Cause::NoTarget);
    record(stageOf(progress, 0, 0.7));
    sortIntoPopOrder(stageOf(progress, 0.7, 1));
}

void SearchTrace::record(const Progress& progress) {
    const Board& board = scenario_.board;
    Search search(board, scenario_.knight, *scenario_.target, settings_);
    const auto leave = [&](Square square, Tick tick) { stays_[stayOfSquare_[board.indexOf(square)] - 1].left = tick; };
    const auto enter = [&](Square square, Tick tick) {
        const Node entering = search.node(square);
        stays_.push_back({entering.f, static_cast<std::int16_t>(square.x), static_cast<std::int16_t>(square.y),
                          static_cast<std::uint32_t>(entering.moves), tick, kNever, 0});
        stayOfSquare_[board.indexOf(square)] = static_cast<std::uint32_t>(stays_.size());
    };

    enter(scenario_.knight, 0);
    openCounts_.push_back(1);
    while (!search.finished()) {
        const Expansion taken = search.step();
        const Tick tick = startOfStep(search.expanded());
        const std::uint32_t index = board.indexOf(taken.square);
        leave(taken.square, tick);
        if (firstExpansion_[index] == 0)
            firstExpansion_[index] = tick;
        for (Tick move = 0; taken.outcomes && move < kKnightMoves.size(); ++move) {
            const Outcome outcome = (*taken.outcomes)[move];
            if (outcome == Outcome::Improved)
                leave(taken.square + kKnightMoves[move], tick + 1 + move);
            if (outcome >= Outcome::Improved)
                enter(taken.square + kKnightMoves[move], tick + 1 + move);
        }
        expanded_.push_back(index);
        openCounts_.push_back(search.openCount());
        if (search.expanded() % kReportInterval == 0)
            report(progress, std::min(1.0, search.expanded() / static_cast<double>(board.area())));
    }
    route_ = search.route();
    peakOpenCount_ = static_cast<int>(std::ranges::max(openCounts_));
}

// The order of two stays does not depend on the moment. Sorted once, the open list of any tick is a filter.
void SearchTrace::sortIntoPopOrder(const Progress& progress) {
    const TieBreak tieBreak = tieBreakOf(settings_);
    const auto goesFirst = [tieBreak](const Stay& a, const Stay& b) {
        return a.f != b.f ? a.f < b.f : tieKey(tieBreak, a.moves, a.entered) < tieKey(tieBreak, b.moves, b.entered);
    };
    // Split into halves by hand down to small pieces, so that a huge sort can be cancelled between them.
    constexpr std::ptrdiff_t kPiece = 1 << 16;
    std::vector<std::pair<std::ptrdiff_t, std::ptrdiff_t>> pieces{{0, std::ssize(stays_)}};
    while (!pieces.empty()) {
        const auto [from, to] = pieces.back();
        pieces.pop_back();
        report(progress, static_cast<double>(from) / static_cast<double>(stays_.size()));
        if (to - from <= kPiece) {
            std::sort(stays_.begin() + from, stays_.begin() + to, goesFirst);
            continue;
        }
        const std::ptrdiff_t middle = (from + to) / 2;
        std::nth_element(stays_.begin() + from, stays_.begin() + middle, stays_.begin() + to, goesFirst);
        pieces.insert(pieces.end(), {{middle, to}, {from, middle}});
    }

    for (const Stay& stay : stays_)
        stayOfSquare_[scenario_.board.indexOf(stay.square())] = 0;
    spans_.resize((stays_.size() + kStaysPerSpan - 1) / kStaysPerSpan);
    for (std::uint32_t i = 0; i < stays_.size(); ++i) {
        Stay& stay = stays_[i];
        stay.sibling = std::exchange(stayOfSquare_[scenario_.board.indexOf(stay.square())], i + 1);
        Span& span = spans_[i / kStaysPerSpan];
        span = {std::min(span.firstEntered, stay.entered), std::max(span.lastLeft, stay.left)};
    }
}

const SearchTrace::Stay* SearchTrace::latestStay(Square square, Tick tick) const {
    if (!scenario_.board.contains(square))
        return nullptr;
    const Stay* latest = nullptr;
    for (std::uint32_t i = stayOfSquare_[scenario_.board.indexOf(square)]; i != 0; i = stays_[i - 1].sibling) {
        const Stay& stay = stays_[i - 1];
        if (stay.entered <= tick && (latest == nullptr || stay.entered > latest->entered))
            latest = &stay;
    }
    return latest;
}

std::vector<const SearchTrace::Stay*> SearchTrace::history(Square square) const {
    std::vector<const Stay*> stays;
    for (const Stay* stay = latestStay(square, kNever); stay != nullptr;
         stay = stay->entered == 0 ? nullptr : latestStay(square, stay->entered - 1))
        stays.push_back(stay);
    std::ranges::reverse(stays);
    return stays;
}

Node SearchTrace::node(const Stay& stay, Tick tick) const {
    const Cost g = stay.moves * moveCost_;
    const Cost h = settings_.algorithm == Algorithm::Greedy ? stay.f : stay.f - g;
    const SquareState state = stay.left <= tick ? SquareState::Closed : SquareState::Open;
    Node result{stay.square(), state, static_cast<int>(stay.moves), g, h, stay.f};
    if (stay.entered > 0) // The tick says which neighbour of its parent this square was.
        result.parent = stay.square() - kKnightMoves[neighboursVisited(stay.entered) - 1];
    return result;
}

Node SearchTrace::node(Square square, Tick tick) const {
    const Stay* stay = latestStay(square, tick);
    return stay != nullptr ? node(*stay, tick) : Node{square};
}

Route SearchTrace::routeTo(Square square, Tick tick) const {
    if (latestStay(square, tick) == nullptr)
        return {};
    Route squares;
    for (std::optional<Square> at = square; at; at = node(*at, tick).parent)
        squares.push_back(*at);
    std::ranges::reverse(squares);
    return squares;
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

Expansion SearchTrace::expansion(int step) const {
    const Square square = expandedAt(step);
    if (square == scenario_.target)
        return {square};
    const Tick start = startOfStep(step);
    const int moves = node(square, start).moves + 1;
    const auto outcomeAt = [&](Square next) {
        if (!scenario_.board.isFree(next))
            return scenario_.board.contains(next) ? Outcome::Wall : Outcome::OffBoard;
        const Node before = node(next, start);
        if (before.state == SquareState::Unseen)
            return Outcome::New;
        const bool changed = node(next, endOfStep(step)).moves != before.moves;
        if (before.state == SquareState::Closed)
            return changed ? Outcome::Reopened : Outcome::Closed;
        if (changed)
            return Outcome::Improved;
        return moves < before.moves ? Outcome::Ignored : Outcome::NoBetter;
    };
    std::array<Outcome, 8> outcomes{};
    std::ranges::transform(kKnightMoves, outcomes.begin(), [&](Square move) { return outcomeAt(square + move); });
    return {square, outcomes};
}

} // namespace knightline
