// A* for a board's piece, one expansion at a time.
#pragma once

#include <knightline/board.h>
#include <knightline/error.h>

#include <memory>

namespace knightline {

inline constexpr int kMaxExpansions = 20'000'000;

/// g, h and f in billionths. As integers, values that are equal on paper tie, on every platform.
using Cost = std::int64_t;
inline constexpr Cost kCostUnit = 1'000'000'000;
constexpr double toDouble(Cost cost) {
    return static_cast<double>(cost) / static_cast<double>(kCostUnit);
}

enum class Algorithm {
    AStar,         ///< f = g + weight × h
    Bfs,           ///< f = g, oldest first; g counts moves, and is blind to their costs
    Greedy,        ///< f = h
    Dijkstra,      ///< f = g
    Bidirectional, ///< Dijkstra from both ends. Search cannot step it.
    Ida,           ///< IDA*. Search cannot step it.
};

/// Which of several squares with equal f goes first.
enum class TieBreak {
    Deep, ///< Larger g, then oldest
    Fifo, ///< Oldest
    Lifo, ///< Newest
};

/// What happens when a cheaper way to a known square turns up.
enum class Revisit {
    Open,   ///< Improve it while it is open
    Reopen, ///< Improve closed squares too
    Never,  ///< The first discovery is final
};

struct SearchSettings {
    Algorithm algorithm = Algorithm::AStar;
    /// zero, manhattan, chebyshev, euclidean, octile, knight, or a formula over dx, dy and those names.
    std::string heuristic = "knight";
    TieBreak tieBreak = TieBreak::Deep;
    Revisit revisit = Revisit::Open;
    double moveCost = 1; ///< What one plain move adds to g.
    double weight = 1;   ///< Of h, for A* and IDA*.

    friend bool operator==(const SearchSettings&, const SearchSettings&) = default;
};

enum class SquareState { Unseen, Open, Closed };

/// What a search knows of one square. Only `square` and `state` mean anything while it is unseen.
struct Node {
    Square square{};
    SquareState state = SquareState::Unseen;
    int moves = 0;
    Cost g = 0;
    Cost h = 0;
    Cost f = 0;
    std::optional<Square> parent{};

    friend bool operator==(const Node&, const Node&) = default;
};

/// What an expansion did with one neighbour.
enum class Outcome : std::uint8_t {
    OffBoard,
    Wall,
    Closed,   ///< Already expanded, and left so
    NoBetter, ///< Already open, at least as cheaply
    Ignored,  ///< A cheaper way to an open square, which Revisit::Never passes up
    Improved,
    Reopened,
    New,
    Corner, ///< A diagonal step past a wall
    OnPath, ///< IDA*: on the way to the square that is expanded
    CutOff, ///< IDA*: its f is above the bound
};

struct Expansion {
    Square square{};
    /// Clockwise, as kKnightMoves; a piece with four moves fills the first four. Empty for the target, whose neighbours
    /// are not visited.
    std::optional<std::array<Outcome, 8>> outcomes{};

    friend bool operator==(const Expansion&, const Expansion&) = default;
};

/// The stepper. It runs the same code as Knightline's own searches.
class Search {
public:
    /// Throws Error for a bad setting, or an end that is off the board or on a wall.
    Search(Board board, Square start, Square target, const SearchSettings& settings = {});
    Search(Search&&) noexcept;
    Search& operator=(Search&&) noexcept;
    ~Search();

    /// Begins another search on the same board, at a cost that does not grow with the board.
    void restart(Square start, Square target);

    /// Expands the first open square. Throws std::logic_error once finished(), and Error
    /// past kMaxExpansions or where a formula has no usable value.
    Expansion step();
    /// Steps until finished().
    void run(const Progress& progress = {});

    bool finished() const;
    bool found() const;
    int expanded() const;

    Node node(Square square) const;
    int openCount() const;
    /// In the order in which they would be expanded.
    std::vector<Square> openSquares() const;
    std::vector<Square> closedSquares() const;
    /// From the start along the parents; empty for an unseen square.
    Route routeTo(Square square) const;
    /// The answer; empty unless found().
    Route route() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

} // namespace knightline
