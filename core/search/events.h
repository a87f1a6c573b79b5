// What a search did. An algorithm says it; a trace, or anything else, listens.
#pragma once

#include <knightline/search.h>
#include <limits>
#include <map>

namespace knightline {

/// In place of a g, an h or an f that a source did not give. It sorts last.
inline constexpr Cost kUnknownCost = std::numeric_limits<Cost>::max();

/// Whether the neighbour goes into the open set, with new values.
constexpr bool opens(Outcome outcome) {
    return outcome == Outcome::New || outcome == Outcome::Improved || outcome == Outcome::Reopened;
}
/// Whether the rules forbid the move.
constexpr bool isObstacle(Outcome outcome) {
    return outcome == Outcome::OffBoard || outcome == Outcome::Wall || outcome == Outcome::Corner;
}

/// The end that a search works from. On the backward front, g is the cost to the target, and a parent is nearer to it.
enum class Front : std::uint8_t { Forward, Backward };
constexpr Front opposite(Front front) {
    return front == Front::Forward ? Front::Backward : Front::Forward;
}

/// A search is the opening of its start, any number of expansions, and its end. A listener must not assume that it is
/// legal: the squares may come in any order, and may be no move apart, or off the board.
class SearchListener {
public:
    virtual ~SearchListener() = default;

    /// With its values and its parent. After the start, this follows each visit whose outcome opens().
    virtual void opened(const Node& node) = 0;
    /// It leaves the open set. Visits to its neighbours may follow.
    virtual void expanded(Square square) = 0;
    /// In place of expanded(), for a square that was not open with these values.
    virtual void expandedAs(const Node& node) { expanded(node.square); }
    virtual void visited(Square neighbour, Outcome outcome) = 0;
    /// The route is empty if there is none.
    virtual void finished(const Route& route) = 0;

    // Only from both ends.
    /// All events until the next of these are about this front.
    virtual void turnedTo(Front /*front*/) {}
    /// Both fronts have reached the square, which gives the best route so far.
    virtual void met(Square /*square*/, Cost /*cost*/) {}

    // Only depth first, where there is no open set.
    virtual void beganRound(Cost /*bound*/) {}
    /// In place of opened() and expanded(): the path is cut back to the node's parent, and goes on to the node.
    virtual void descended(const Node& /*node*/) {}
    /// Once a square, before any other event about it.
    virtual void estimated(Square /*square*/, Cost /*h*/) {}
};

/// Tells a listener a whole search.
using EventSource = std::function<void(SearchListener& listener, const Progress& progress)>;

/// The search that these settings ask for. It throws as Search does. The scenario must outlive it.
EventSource eventsOf(const Scenario& scenario, const SearchSettings& settings);

/// For some expansions, counted from 1, which of the squares that tie is taken.
using TieChoices = std::map<int, Square>;
/// The same for a best-first search, with those ties broken from outside.
EventSource eventsOf(const Scenario& scenario, const SearchSettings& settings, const TieChoices& choices);
/// The first expansions of an IDA* that is known to give up later. It ends with no route.
EventSource openingOfDeepening(const Scenario& scenario, const SearchSettings& settings, int expansions);

} // namespace knightline
