// A finished search that can be read at any moment.
#pragma once

#include <knightline/search.h>

#include "core/support/zeroed_array.h"

#include <limits>

namespace knightline {

/// A moment in a search. An expansion lasts nine ticks: one to take the square, and one for each neighbour.
/// At tick 0 only the start is open.
using Tick = std::uint32_t;
inline constexpr int kTicksPerStep = 9;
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
        std::int16_t x;
        std::int16_t y;
        std::uint32_t moves;
        Tick entered;
        Tick left;
        std::uint32_t sibling; ///< Another stay of the same square, counted from 1; or 0.

        Square square() const { return {x, y}; }
        bool endsInExpansion() const { return left != kNever && neighboursVisited(left) == 0; }
    };

    /// Runs the search. Throws as Search does, and for a scenario without a target.
    SearchTrace(Scenario scenario, SearchSettings settings, const Progress& progress = {});

    const Scenario& scenario() const { return scenario_; }
    const SearchSettings& settings() const { return settings_; }
    Cost moveCost() const { return moveCost_; }
    int steps() const { return static_cast<int>(expanded_.size()); }
    /// Empty if the target is out of reach.
    const Route& route() const { return route_; }
    /// The step that takes the target visits no neighbours, so it has one tick.
    Tick lastTick() const { return route_.empty() ? endOfStep(steps()) : startOfStep(steps()); }

    /// Steps count from 1.
    Square expandedAt(int step) const { return scenario_.board.squareAt(expanded_[step - 1]); }
    Expansion expansion(int step) const;
    int openCountAfter(int step) const { return static_cast<int>(openCounts_[step]); }
    int peakOpenCount() const { return peakOpenCount_; }

    Node node(Square square, Tick tick) const;
    Node node(const Stay& stay, Tick tick) const;
    Route routeTo(Square square, Tick tick) const;
    /// The open set, in the order in which it would be expanded.
    std::vector<const Stay*> openAt(Tick tick) const;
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

    void record(const Progress& progress);
    void sortIntoPopOrder(const Progress& progress);
    const Stay* latestStay(Square square, Tick tick) const;

    Scenario scenario_;
    SearchSettings settings_;
    Cost moveCost_;
    Route route_;
    std::vector<Stay> stays_;
    std::vector<Span> spans_;
    ZeroedArray<std::uint32_t> stayOfSquare_; ///< The head of each square's sibling list.
    ZeroedArray<Tick> firstExpansion_;
    std::vector<std::uint32_t> expanded_;
    std::vector<std::uint32_t> openCounts_;
    int peakOpenCount_ = 0;
};

} // namespace knightline
