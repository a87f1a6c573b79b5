// The public face of the search, on a board of its own.
#include <knightline/search.h>

#include "core/search/best_first.h"
#include "core/search/settings.h"

namespace knightline {

class Search::State {
public:
    State(Board searched, const SearchSettings& settings) : board(std::move(searched)), search(board, settings) {
        if (!isBestFirst(settings.algorithm))
            throw Error(Cause::CannotStep);
    }

    const Board board;
    BestFirstSearch search;
};

Search::Search(Board board, Square start, Square target, const SearchSettings& settings)
    : state_(std::make_unique<State>(std::move(board), settings)) {
    restart(start, target);
}

Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

void Search::restart(Square start, Square target) {
    state_->search.begin(start, target);
}

Expansion Search::step() {
    if (finished())
        throw std::logic_error("Search::step() after the search has finished");
    return state_->search.step();
}

void Search::run(const Progress& progress) {
    state_->search.run(progress);
}

bool Search::finished() const {
    return state_->search.finished();
}

bool Search::found() const {
    return state_->search.found();
}

int Search::expanded() const {
    return state_->search.expanded();
}

Node Search::node(Square square) const {
    return state_->search.node(square);
}

int Search::openCount() const {
    return state_->search.openCount();
}

std::vector<Square> Search::openSquares() const {
    return state_->search.openSquares();
}

std::vector<Square> Search::closedSquares() const {
    std::vector<Square> squares;
    for (const SearchTree::Reached& reached : state_->search.tree().all())
        if (reached.closed)
            squares.push_back(state_->board.squareAt(reached.index));
    return squares;
}

Route Search::routeTo(Square square) const {
    const SearchTree& tree = state_->search.tree();
    return state_->board.contains(square) && tree.find(square) != nullptr ? tree.routeTo(square) : Route{};
}

Route Search::route() const {
    return state_->search.route();
}

} // namespace knightline
