// The record of a search, which can be read at any moment.
#pragma once

#include "core/board/rules.h"
#include "core/search/events.h"
#include "core/search/settings.h"
#include "core/support/zeroed_array.h"

#include <algorithm>
#include <limits>
#include <map>

namespace knightline {

/// A moment in a search. An expansion lasts nine ticks: one to take the square, and one for each neighbour.
/// Any neighbours after the eighth share its tick. At tick 0 only the start is open, and in a search from both ends,
/// the target.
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
    /// IDA* has no open set: there it is a spell on the path, which begins with the square's expansion.
    struct Stay {
        Cost f;
        Cost g;
        std::int16_t x;
        std::int16_t y;
        std::uint32_t moves : 27;
        std::uint32_t arrival : 4; ///< Which of the rules' moves led here from the parent, or kNoMove.
        std::uint32_t isBackward : 1;
        Tick entered;
        Tick left;

        Square square() const { return {x, y}; }
        Front front() const { return isBackward != 0 ? Front::Backward : Front::Forward; }
    };

    /// Where the two fronts join, from this tick until the next meeting.
    struct Meeting {
        Tick tick;
        Square square;
        Cost cost;
    };

    /// One of IDA*'s depth-first searches.
    struct Round {
        int number; ///< From 1.
        int firstStep;
        Cost bound;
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
    Rules rules() const { return rulesFor(scenario_.board, settings_); }
    /// How many a square has, with those off the board.
    int neighbourCount() const { return static_cast<int>(moves_.size()); }
    bool hasTwoFronts() const { return settings_.algorithm == Algorithm::Bidirectional; }
    bool isDepthFirst() const { return settings_.algorithm == Algorithm::Ida; }
    int steps() const { return static_cast<int>(steps_.size()); }
    /// Empty if the target is out of reach.
    const Route& route() const { return route_; }
    /// The step that takes the target visits no neighbours, so it has one tick.
    Tick lastTick() const {
        return steps_.empty() || steps_.back().visits > 0 ? endOfStep(steps()) : startOfStep(steps());
    }
    /// Fine steps are the ticks at which something happens: a piece with four moves has five an expansion.
    int fineStepOf(Tick tick) const;
    Tick tickOfFineStep(int fineStep) const;

    /// Steps count from 1.
    Square expandedAt(int step) const {
        const Step& recorded = steps_[step - 1];
        return recorded.isIrregular != 0 ? irregularSteps_.at(step).square : scenario_.board.squareAt(recorded.index);
    }
    Front frontOf(int step) const { return steps_[step - 1].isBackward != 0 ? Front::Backward : Front::Forward; }
    /// With the values that it was expanded with.
    Node expandedNode(int step) const { return node(expandedAt(step), startOfStep(step), frontOf(step)); }
    /// What the step's move offers a neighbour that the rules allow. For IDA*, which keeps no values but its path's.
    Node offerTo(Square neighbour, int step) const;
    /// The step that expands the stay's square, if one does.
    std::optional<int> expansionOf(const Stay& stay) const;
    /// What the step did with each neighbour. The one that takes the target visits none.
    std::vector<Visit> visitsOf(int step) const;
    /// Those of the tick's step that have been made by then.
    std::vector<Visit> visitsAt(Tick tick) const;
    int openCountAfter(int step) const { return openCounts_[step]; }
    int peakOpenCount() const { return peakOpenCount_; }
    int peakOpenCountUpTo(int step) const {
        return *std::max_element(openCounts_.begin(), openCounts_.begin() + step + 1);
    }

    /// Without a front, in the one that was the last to reach the square.
    const Stay* latestStay(Square square, Tick tick, std::optional<Front> front = {}) const;
    Node node(Square square, Tick tick, std::optional<Front> front = {}) const;
    Node node(const Stay& stay, Tick tick) const;
    /// From its front's end.
    Route routeTo(Square square, Tick tick, std::optional<Front> front = {}) const;
    /// The open set, in the order in which it would be expanded. For IDA*, the path from the start.
    std::vector<const Stay*> openAt(Tick tick) const;
    /// In the order of openAt().
    std::span<const Stay> stays() const { return stays_; }
    /// All of a square's stays, earliest first.
    std::vector<const Stay*> history(Square square) const;

    std::optional<Meeting> bestMeetingAt(Tick tick) const;
    /// Needs isDepthFirst(). Step 0 is in the first.
    const Round& roundOf(int step) const;
    /// Needs isDepthFirst(): how many of the first steps expand a square that has been expanded before.
    int repeatsUpTo(int step) const;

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
        std::uint32_t index : 24; ///< Of the square expanded.
        std::uint32_t visits : 4;
        std::uint32_t isBackward : 1;
        std::uint32_t isIrregular : 1; ///< Its square and its visits are in irregularSteps_.
        std::uint32_t outcomes;        ///< kOutcomeBits for each visit, the first lowest.
    };
    /// One that is off the board, or does not visit by the rules' moves in their order.
    struct IrregularStep {
        Square square;
        std::vector<Visit> visits;
    };
    static constexpr std::uint32_t kNoMove = 15;
    static constexpr int kOutcomeBits = 4;
    static Outcome outcomeIn(std::uint32_t outcomes, std::uint32_t visit) {
        return static_cast<Outcome>((outcomes >> (kOutcomeBits * visit)) % (1U << kOutcomeBits));
    }
    static constexpr std::uint32_t kSeveral = 1U << 31;

    class Recorder;
    void countOpenSquares();
    void countFineSteps();
    Square parentOf(const Stay& stay) const;
    void sortIntoPopOrder(const Progress& progress);
    void indexStays(const Progress& progress);
    /// Their places in stays_, earliest first. `only` lends its room to a square with one.
    std::span<const std::uint32_t> staysOf(Square square, std::uint32_t& only) const;

    Scenario scenario_;
    SearchSettings settings_;
    double weight_;
    std::vector<Square> moves_;
    Route route_;
    std::vector<Stay> stays_;
    std::vector<Span> spans_;
    /// 0 for no stay, the place of the only one plus 1, or for several, kSeveral plus a place in stayLists_.
    ZeroedArray<std::uint32_t> stayOfSquare_;
    std::vector<std::uint32_t> stayLists_; ///< Each is a count, and that many places in stays_.
    ZeroedArray<Tick> firstExpansion_;
    std::vector<Step> steps_;
    std::map<int, IrregularStep> irregularSteps_;
    std::map<std::pair<Tick, Square>, Square> farParents_; ///< Of the stays with kNoMove, by their entry.
    std::vector<int> fineStepsBefore_; ///< For each step, and the end. Empty if all steps but the last are alike.
    std::vector<int> openCounts_;
    int peakOpenCount_ = 0;
    std::vector<Meeting> meetings_;
    std::vector<Round> rounds_;
    std::vector<int> firstTimeSteps_;
    std::map<Square, Cost> estimates_; ///< IDA*'s, also of squares that it only cuts off.
};

} // namespace knightline
