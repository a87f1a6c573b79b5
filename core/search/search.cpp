#include <knightline/search.h>

#include "core/board/placement.h"
#include "core/search/heuristic.h"
#include "core/search/open_list.h"
#include "core/search/settings.h"
#include "core/support/progress.h"
#include "core/support/zeroed_array.h"

#include <algorithm>
#include <limits>

namespace knightline {
namespace {

/// All that is stored for a square. Zero bits mean unseen.
struct Cell {
    std::uint32_t moves : 27;
    std::uint32_t arrival : 3; ///< The knight move that led here from the parent.
    std::uint32_t state : 2;

    bool is(SquareState wanted) const { return state == static_cast<std::uint32_t>(wanted); }
};

} // namespace

class Search::State {
public:
    State(Board searched, const SearchSettings& settings)
        : board(std::move(searched)), algorithm_(settings.algorithm), tieBreak_(tieBreakOf(settings)),
          revisit_(settings.revisit), moveCost_(moveCostOf(settings)),
          mostMoves_((std::numeric_limits<Cost>::max() - toCost(kLargestValue)) / moveCost_),
          heuristic_(settings.heuristic, notationFor(board)), cells_(board.area()) {}

    void restart(Square start, Square goal) {
        requirePlacement(board, start, goal);
        for (const std::uint32_t index : seen)
            cells_[index] = {};
        seen.clear();
        open.clear();
        target = goal;
        expanded = 0;
        openCount = 0;
        found = false;
        additions_ = 0;
        add(start, 0, 0);
    }

    bool finished() const { return found || openCount == 0; }

    /// The loop body that the window shows as pseudocode.
    Expansion step() {
        if (expanded == kMaxExpansions)
            throw Error(Cause::TooManyExpansions, {kMaxExpansions});
        const Candidate current = takeFirst();
        cell(current.square()).state = static_cast<std::uint32_t>(SquareState::Closed);
        --openCount;
        ++expanded;
        found = current.square() == target;
        if (found)
            return {target};

        if (current.moves >= mostMoves_)
            throw Error(Cause::CostOverflow, {current.moves + 1});
        std::array<Outcome, 8> outcomes{};
        for (std::uint32_t move = 0; move < kKnightMoves.size(); ++move) {
            const Square next = current.square() + kKnightMoves[move];
            outcomes[move] = judge(next, current.moves + 1);
            if (outcomes[move] >= Outcome::Improved)
                add(next, current.moves + 1, move);
        }
        return {current.square(), outcomes};
    }

    Cell& cell(Square square) { return cells_[board.indexOf(square)]; }
    bool isStale(const Candidate& candidate) { return cell(candidate.square()).moves != candidate.moves; }

    Node node(Square square) {
        if (!board.contains(square) || cell(square).is(SquareState::Unseen))
            return {square};
        const Cell known = cell(square);
        const Cost g = known.moves * moveCost_;
        const Cost h = estimateAt(square);
        Node result{square, static_cast<SquareState>(known.state), static_cast<int>(known.moves), g, h, priority(g, h)};
        if (known.moves > 0)
            result.parent = square - kKnightMoves[known.arrival];
        return result;
    }

    const Board board;
    Square target;
    OpenList open;
    std::vector<std::uint32_t> seen; ///< The cells to wipe on a restart.
    int expanded = 0;
    int openCount = 0;
    bool found = false;

private:
    Cost estimateAt(Square square) const { return algorithm_ == Algorithm::Bfs ? 0 : heuristic_(square, target); }
    Cost priority(Cost g, Cost h) const { return algorithm_ == Algorithm::Greedy ? h : g + h; }

    Candidate takeFirst() {
        while (true) {
            const Candidate first = open.takeFirst();
            if (!isStale(first))
                return first;
        }
    }

    Outcome judge(Square next, std::uint32_t moves) {
        if (!board.contains(next))
            return Outcome::OffBoard;
        if (board.isWall(next))
            return Outcome::Wall;
        const Cell known = cell(next);
        if (known.is(SquareState::Unseen))
            return Outcome::New;
        const bool cheaper = moves < known.moves;
        if (known.is(SquareState::Closed))
            return cheaper && revisit_ == Revisit::Reopen ? Outcome::Reopened : Outcome::Closed;
        if (!cheaper)
            return Outcome::NoBetter;
        return revisit_ == Revisit::Never ? Outcome::Ignored : Outcome::Improved;
    }

    void add(Square square, std::uint32_t moves, std::uint32_t arrival) {
        const Cost f = priority(moves * moveCost_, estimateAt(square));
        Cell& known = cell(square);
        if (known.is(SquareState::Unseen))
            seen.push_back(board.indexOf(square));
        if (!known.is(SquareState::Open))
            ++openCount;
        known = {moves, arrival, static_cast<std::uint32_t>(SquareState::Open)};
        open.add({f, tieKey(tieBreak_, moves, additions_++), moves, static_cast<std::int16_t>(square.x),
                  static_cast<std::int16_t>(square.y)});
    }

    const Algorithm algorithm_;
    const TieBreak tieBreak_;
    const Revisit revisit_;
    const Cost moveCost_;
    const Cost mostMoves_; ///< Beyond this, g + h could overflow.
    const Heuristic heuristic_;
    ZeroedArray<Cell> cells_;
    std::uint32_t additions_ = 0;
};

Search::Search(Board board, Square start, Square target, const SearchSettings& settings)
    : state_(std::make_unique<State>(std::move(board), settings)) {
    restart(start, target);
}

Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

void Search::restart(Square start, Square target) {
    state_->restart(start, target);
}

Expansion Search::step() {
    if (finished())
        throw std::logic_error("Search::step() after the search has finished");
    return state_->step();
}

void Search::run(const Progress& progress) {
    while (!state_->finished()) {
        state_->step();
        if (state_->expanded % kReportInterval == 0)
            report(progress, std::min(1.0, state_->expanded / static_cast<double>(state_->board.area())));
    }
}

bool Search::finished() const {
    return state_->finished();
}

bool Search::found() const {
    return state_->found;
}

int Search::expanded() const {
    return state_->expanded;
}

Node Search::node(Square square) const {
    return state_->node(square);
}

int Search::openCount() const {
    return state_->openCount;
}

std::vector<Square> Search::openSquares() const {
    std::vector<Candidate> candidates = state_->open.inOrder();
    std::erase_if(candidates, [this](const Candidate& candidate) { return state_->isStale(candidate); });
    std::vector<Square> squares(candidates.size());
    std::ranges::transform(candidates, squares.begin(), &Candidate::square);
    return squares;
}

std::vector<Square> Search::closedSquares() const {
    std::vector<Square> squares;
    for (const std::uint32_t index : state_->seen)
        if (const Square square = state_->board.squareAt(index); state_->cell(square).is(SquareState::Closed))
            squares.push_back(square);
    return squares;
}

Route Search::routeTo(Square square) const {
    if (!state_->board.contains(square) || state_->cell(square).is(SquareState::Unseen))
        return {};
    Route squares;
    squares.reserve(state_->cell(square).moves + 1);
    squares.push_back(square);
    for (Cell cell = state_->cell(square); cell.moves > 0; cell = state_->cell(squares.back()))
        squares.push_back(squares.back() - kKnightMoves[cell.arrival]);
    std::ranges::reverse(squares);
    return squares;
}

Route Search::route() const {
    return found() ? routeTo(state_->target) : Route{};
}

} // namespace knightline
