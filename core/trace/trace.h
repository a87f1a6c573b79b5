// The record of a search, which can be read at any moment.
#pragma once

#include "core/board/rules.h"
#include "core/search/events.h"
#include "core/support/zeroed_array.h"

#include <algorithm>
#include <limits>

namespace knightline {

/// A moment in a search. An expansion lasts nine ticks: one to take the square, and one for each neighbour.
/// At tick 0 only the start is open.
using Tick = std::uint32_t;
inline constexpr int kTicksPerStep = 1 + kMostMoves;
inline constexpr Tick kNever = std::numeric_limits<Tick>::max();

constexpr Tick endOfStep(int step) {
    return static_cast<Tick>(step) * kTicksPerStep;
}
/// The tick at which a step, counted from 1, has taken its square and visited no neighbour yet.
constexpr Tick startOfStep(int step) {
    return endOfStep(step - 1) + 1;
}
constexpr int stepOf(Tick tick) {
    return static_cast<int>((tick + kTicksPerStep - 1) / kTicksPerStep);
}
/// How many of its neighbours the tick's step has visited, from 0 to 8.
constexpr int neighboursVisited(Tick tick) {
    return static_cast<int>((tick + kTicksPerStep - 1) % kTicksPerStep);
}

/// Stores times, not snapshots, so seeking costs the same in both directions. Immutable.
class SearchTrace {
public:
    /// One spell of a square in the open set. An improvement ends one stay and begins the next.
    struct Stay {
        Cost f;
        Cost g;
        std::int16_t x;
        std::int16_t y;
        std::uint32_t moves : 28;
        std::uint32_t arrival : 4; ///< Which of the rules' moves led here from the parent.
        Tick entered;
        Tick left;

        Square square() const { return {x, y}; }
        bool endsInExpansion() const { return left != kNever && neighboursVisited(left) == 0; }
    };

    struct Visit {
        Square square;
        Outcome outcome;
    };

    /// Records what `events` tells. The settings say how it orders its open list, and how h went into f.
    SearchTrace(Scenario scenario, SearchSettings settings, const EventSource& events, const Progress& progress);
    /// Runs the search. Throws as Search does, and for a scenario without a target.
    SearchTrace(const Scenario& scenario, const SearchSettings& settings, const Progress& progress = {})
        : SearchTrace(scenario, settings, eventsOf(scenario, settings), progress) {}

    const Scenario& scenario() const { return scenario_; }
    const SearchSettings& settings() const { return settings_; }
    Rules rules() const { return {scenario_.board, moveCost_, moves_}; }
    int steps() const { return static_cast<int>(steps_.size()); }
    /// Empty if the target is out of reach.
    const Route& route() const { return route_; }
    /// The step that takes the target visits no neighbours, so it has one tick.
    Tick lastTick() const { return route_.empty() ? endOfStep(steps()) : startOfStep(steps()); }

    /// Steps count from 1.
    Square expandedAt(int step) const { return scenario_.board.squareAt(steps_[step - 1].index); }
    /// What the step did with each neighbour. The one that takes the target visits none.
    std::vector<Visit> visitsOf(int step) const;
    int openCountAfter(int step) const { return openCounts_[step]; }
    int peakOpenCount() const { return peakOpenCount_; }
    int peakOpenCountUpTo(int step) const {
        return *std::max_element(openCounts_.begin(), openCounts_.begin() + step + 1);
    }

    Node node(Square square, Tick tick) const;
    Node node(const Stay& stay, Tick tick) const;
    Route routeTo(Square square, Tick tick) const;
    /// The open set, in the order in which it would be expanded.
    std::vector<const Stay*> openAt(Tick tick) const;
    /// In pop order.
    std::span<const Stay> stays() const { return stays_; }
    /// All of a square's stays, earliest first.
    std::vector<const Stay*> history(Square square) const;

    /// For painting a million squares at once: the tick at which each square of a row is first expanded, or 0.
    const Tick* firstExpansions(int y) const { return &firstExpansion_[scenario_.board.indexOf({0, y})]; }

private:
    /// When a run of stays is in use, which lets openAt() pass over most runs unread.
    struct Span {
        Tick firstEntered = kNever;
        Tick lastLeft = 0;
    };
    static constexpr std::size_t kStaysPerSpan = 64;

    struct Step {
        std::uint32_t index; ///< Of the square expanded.
        std::uint32_t visits : 4;
        std::uint32_t outcomes : 28; ///< kOutcomeBits for each visit, the first lowest.
    };
    static constexpr int kOutcomeBits = 3;

    class Recorder;
    void countOpenSquares();
    void sortIntoPopOrder(const Progress& progress);
    const Stay* latestStay(Square square, Tick tick) const;

    Scenario scenario_;
    SearchSettings settings_;
    Cost moveCost_;
    std::span<const Square> moves_;
    Route route_;
    std::vector<Stay> stays_;
    std::vector<Span> spans_;
    // Each square's stays are chained by their numbers, which count from 1.
    ZeroedArray<std::uint32_t> stayOfSquare_;
    std::vector<std::uint32_t> nextStayOfSquare_;
    ZeroedArray<Tick> firstExpansion_;
    std::vector<Step> steps_;
    std::vector<int> openCounts_;
    int peakOpenCount_ = 0;
};

} // namespace knightline
