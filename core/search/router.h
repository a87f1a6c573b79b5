#pragma once

#include "core/board/route_cost.h"
#include "core/search/route_finder.h"

namespace knightline {

/// The moves along a route; empty if there is no route.
inline std::optional<int> movesOf(const Route& route) {
    return route.empty() ? std::nullopt : std::optional(static_cast<int>(route.size()) - 1);
}

/// Answers many queries on one board, and takes no memory before the first. With the default settings its routes are
/// cheapest.
class Router {
public:
    /// The board must outlive the router.
    explicit Router(const Board& board, SearchSettings settings = {}) : board_(board), settings_(std::move(settings)) {}

    Found search(Square from, Square to, const Progress& progress = {}) {
        if (!finder_)
            finder_ = finderFor(board_, settings_);
        return finder_->find(from, to, progress);
    }

    Route route(Square from, Square to, const Progress& progress = {}) { return search(from, to, progress).route; }

private:
    const Board& board_;
    SearchSettings settings_;
    std::unique_ptr<RouteFinder> finder_;
};

/// What some settings answer, beside the truth. Both costs are empty if there is no route.
struct JudgedRoute {
    Found found;
    std::optional<RouteCost> cost;
    std::optional<RouteCost> cheapest;
};

class JudgedRouter {
public:
    /// The board must outlive it.
    JudgedRouter(const Board& board, const SearchSettings& settings);

    const Board& board() const { return board_; }
    Router& unjudged() { return router_; }
    JudgedRoute search(Square from, Square to, const Progress& progress = {});
    std::optional<RouteCost> cheapest(Square from, Square to, const Progress& progress = {});

private:
    const Board& board_;
    bool isAlwaysCheapest_;
    Router router_;
    Router exactRouter_;
};

} // namespace knightline
