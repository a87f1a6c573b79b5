#include "core/trace/detour.h"

#include "core/board/distance.h"
#include "core/search/router.h"
#include "core/search/settings.h"
#include "core/support/progress.h"

#include <set>
#include <utility>

namespace knightline {

std::optional<Detour> findDetour(const SearchTrace& trace, const Progress& progress) {
    const Board& board = trace.scenario().board;
    const Route& route = trace.route();
    if (route.empty() || guaranteesCheapest(trace.settings(), board))
        return std::nullopt;
    const CostField costsLeft(board, route.back(), stageOf(progress, 0, 0.5));
    const Cost least = *costsLeft.at(route.front());
    if (costOf(board, route)->units() == least)
        return std::nullopt;

    Detour detour{Router(board).route(route.front(), route.back(), stageOf(progress, 0.5, 1)),
                  {},
                  trace.steps(),
                  least,
                  std::nullopt};
    detour.cheapest = *costOf(board, detour.shortest);
    const Rules rules(board);
    Square astray = route.front();
    for (Cost spent = 0; const Square next : std::span(route).subspan(1)) {
        spent += rules.costOf(std::exchange(astray, next), next);
        detour.bestFromThere = spent + *costsLeft.at(next);
        if (detour.bestFromThere != least)
            break;
    }
    for (const SearchTrace::Stay* stay : trace.history(astray))
        detour.step = trace.expansionOf(*stay).value_or(detour.step);
    if (!isBestFirst(trace.settings().algorithm))
        return detour;

    const Tick tick = startOfStep(detour.step);
    const std::set<Square> onShortest(detour.shortest.begin(), detour.shortest.end());
    const auto isOnTrack = [&](const SearchTrace::Stay* stay) {
        const Square square = stay->square();
        if (hasUniformCosts(board))
            return stay->moves * kCostUnit + *costsLeft.at(square) == least;
        // Adding up the way to every open square would take too long.
        return onShortest.contains(square) &&
               costOf(board, trace.routeTo(square, tick))->units() + *costsLeft.at(square) == least;
    };
    const std::vector<const SearchTrace::Stay*> open = trace.openAt(tick);
    if (const auto waiting = std::ranges::find_if(open, isOnTrack); waiting != open.end())
        detour.passedOver = (*waiting)->square();
    return detour;
}

} // namespace knightline
