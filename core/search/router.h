#pragma once

#include <knightline/search.h>

namespace knightline {

/// The moves along a route; empty if there is no route.
inline std::optional<int> movesOf(const Route& route) {
    return route.empty() ? std::nullopt : std::optional(static_cast<int>(route.size()) - 1);
}

/// Answers many queries on one board with one Search. With the default settings its routes are shortest.
class Router {
public:
    /// The board must outlive the router.
    explicit Router(const Board& board, SearchSettings settings = {}) : board_(board), settings_(std::move(settings)) {}

    /// The finished search, valid until the next call.
    const Search& search(Square from, Square to, const Progress& progress = {}) {
        if (search_)
            search_->restart(from, to);
        else
            search_.emplace(board_, from, to, settings_);
        search_->run(progress);
        return *search_;
    }

    Route route(Square from, Square to, const Progress& progress = {}) { return search(from, to, progress).route(); }

private:
    const Board& board_;
    SearchSettings settings_;
    std::optional<Search> search_;
};

} // namespace knightline
