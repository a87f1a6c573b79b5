// A*, and with another f, BFS, Dijkstra and greedy search. The numbered comments are the lines of the window's
// pseudocode.
#pragma once

#include "core/search/bucket_queue.h"
#include "core/search/heuristic.h"
#include "core/search/route_finder.h"
#include "core/search/search_tree.h"
#include "core/search/settings.h"

namespace knightline {

class BestFirstSearch final : public RouteFinder {
public:
    BestFirstSearch(const Board& board, const SearchSettings& settings);

    Found find(Square start, Square target, const Progress& progress) override;

    /// Throws Error for an end that is off the board or on a wall.
    void begin(Square start, Square target);
    /// One round of the loop. Needs !finished(). Throws Error past a limit, or where a formula has no usable value.
    Expansion step();
    void run(const Progress& progress);
    /// In place of step(), for a search whose order is chosen from outside. The square must be open.
    Expansion expand(Square square);
    /// In place of step() once expand() has been called, which leaves the square's entry in the open list.
    Expansion stepPastExpanded();

    bool finished() const { return found_ || openCount_ == 0; }
    bool found() const { return found_; }
    int expanded() const { return expanded_; }
    int openCount() const { return openCount_; }
    const SearchTree& tree() const { return tree_; }
    Node node(Square square) const;
    /// In the order in which they would be expanded.
    std::vector<Square> openSquares() const;
    Route route() const { return found_ ? tree_.routeTo(target_) : Route{}; }

private:
    /// A way to a square.
    struct Arrival {
        Square square;
        Cost g;
        std::uint32_t moves; ///< From the start.
        std::uint32_t move;  ///< The last of them, as its place in Rules::moves().
    };

    // The numbered steps. Unless they Report, they do not say what they did with each neighbour.
    /// Flattened into one function, as a batch of queries spends all its time here.
    template <bool Reports>
    [[gnu::flatten]] Expansion expandLowest();
    template <bool Reports>
    Expansion expandSquare(const Candidate& current);
    Outcome visit(const Candidate& current, Square next, std::uint32_t moves, std::uint32_t move);
    void putInOpen(const Arrival& arrival, Outcome outcome);

    /// With nobody to report to, the neighbours that would only be skipped are left out.
    template <bool Reports>
    MoveSet movesToTry(const Candidate& current, MoveSet legal) const {
        return Reports ? rules_.allMoves() : legal & tree_.promisingMoves(current.square(), current.g);
    }
    void startAfresh(Square target);
    Candidate takeLowest();
    void close(Square square);
    void reportNowAndThen(const Progress& progress) const;
    void tellIfSkipped(Square square, Outcome outcome) const;
    void tellOpened(const Arrival& arrival, Cost h, Cost f, Outcome outcome) const;
    Cost estimateAt(Square square) const { return takesHeuristic(algorithm_) ? heuristic_(square, target_) : 0; }
    Cost priority(Cost g, Cost h) const {
        return algorithm_ == Algorithm::Greedy ? h : g + (weight_ == 1 ? h : weighted(h, weight_));
    }
    /// Improving a square leaves its old entry in the open list.
    bool isStale(const Candidate& entry) const { return tree_.find(entry.square())->g != entry.g; }

    const Rules rules_;
    const Algorithm algorithm_;
    const Revisit revisit_;
    const Heuristic heuristic_;
    const double weight_;
    SearchTree tree_;
    BucketQueue open_;
    Square target_;
    int expanded_ = 0;
    int openCount_ = 0;
    bool found_ = false;
};

} // namespace knightline
