// Wrong ways to run A*, on the open board or on a map.
#include "core/board/judges.h"
#include "core/board/rules.h"
#include "core/check/mistakes.h"
#include "core/support/progress.h"
#include "core/support/random.h"

#include <cmath>
#include <queue>
#include <unordered_map>
#include <utility>

namespace knightline::check {
namespace {

struct Estimate {
    const char* formula;
    double (*of)(double dx, double dy);
    double moveCost = 1;
};

/// Not Knightline's own A*, whose three orders among ties are too few: a heap leaves them in any order.
Working searchWithTies(const Case& one, const Estimate& estimate, Revisit revisit, int tieOrder,
                       const Progress& progress) {
    struct Reached {
        int cost;
        Square parent;
        bool isClosed = false;
    };
    const Board openBoard(kKamaCoderSide, kKamaCoderSide);
    const Board& board = one.map ? *one.map : openBoard;
    const std::vector<Square> moves = movesOf(board.piece());
    const Square target = one.goals.front();
    Random random(tieOrder);
    std::unordered_map<std::uint32_t, Reached> reached;
    using Entry = std::tuple<std::int64_t, std::int64_t, Square>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    int pushes = 0;
    const auto push = [&](Square square, int cost, Square parent) {
        reached[board.indexOf(square)] = {cost, parent};
        const double f =
            cost * estimate.moveCost + estimate.of(std::abs(square.x - target.x), std::abs(square.y - target.y));
        const std::array usualOrders{++pushes, -pushes, cost, -cost};
        // The others are random, every second one within "the larger g first".
        constexpr int kSpread = 1 << 16;
        const std::int64_t tie = tieOrder < std::ssize(usualOrders)
                                     ? usualOrders[tieOrder]
                                     : random.below(kSpread) - std::int64_t{kSpread} * (tieOrder % 2) * cost;
        open.emplace(std::llround(f * 1e7), tie, square);
    };
    push(one.knight, 0, one.knight);
    for (int taken = 1; !open.empty() && std::get<Square>(open.top()) != target; ++taken) {
        if (taken % (kReportInterval / 8) == 0)
            report(progress, 0);
        const Square square = std::get<Square>(open.top());
        open.pop();
        Reached& current = reached[board.indexOf(square)];
        if (std::exchange(current.isClosed, true))
            continue;
        for (const Square move : moves) {
            if (!board.isFree(square + move))
                continue;
            const int cost = current.cost + board.terrainAt(square + move);
            const auto known = reached.find(board.indexOf(square + move));
            if (known == reached.end() || (cost < known->second.cost && revisit != Revisit::Never &&
                                           (revisit == Revisit::Reopen || !known->second.isClosed)))
                push(square + move, cost, square);
        }
    }
    Working working{.findsNoRoute = open.empty()};
    for (Square at = target; !working.findsNoRoute && at != one.knight; at = reached[board.indexOf(at)].parent)
        working.legs.push_back({at, board.terrainAt(at)});
    std::ranges::reverse(working.legs);
    return working;
}

MistakenMethod searching(Mistake mistake, const Estimate& estimate, Revisit revisit) {
    return {mistake,
            [estimate, revisit](const Case& one, int tieOrder, const Progress& progress) {
                return searchWithTies(one, estimate, revisit, tieOrder, progress);
            },
            true, SearchSettings{.heuristic = estimate.formula, .revisit = revisit, .moveCost = estimate.moveCost}};
}

} // namespace

std::vector<MistakenMethod> mistakenSearches(std::optional<PathPiece> pieceOnMap) {
    const auto squared = [](double dx, double dy) { return dx * dx + dy * dy; };
    const Estimate manhattan{"dx+dy", [](double dx, double dy) { return dx + dy; }};
    const Estimate straight{"sqrt(dx^2+dy^2)", [](double dx, double dy) { return std::sqrt(dx * dx + dy * dy); }};
    std::vector<Estimate> tooHigh{{"dx^2+dy^2", squared}};
    std::vector<Estimate> admissible{manhattan};
    if (pieceOnMap.value_or(PathPiece()).isKnight()) {
        tooHigh.insert(tooHigh.end(),
                       {manhattan, {"max(dx,dy)", [](double dx, double dy) { return std::max(dx, dy); }}});
        admissible = {{"(dx+dy)/3", [](double dx, double dy) { return (dx + dy) / 3; }},
                      {"max(dx,dy)/2", [](double dx, double dy) { return std::max(dx, dy) / 2; }}};
        // A well-known solution for the open board counts 5 for a move.
        tooHigh.insert(tooHigh.begin(), pieceOnMap ? straight : Estimate{"dx^2+dy^2", squared, 5});
    }
    std::vector<MistakenMethod> methods;
    for (const Estimate& estimate : tooHigh)
        for (const Revisit revisit : {Revisit::Never, Revisit::Open, Revisit::Reopen})
            methods.push_back(searching(Mistake::HeuristicOverestimates, estimate, revisit));
    // On the open board, this one gets away with it as long as it improves open squares.
    if (!pieceOnMap)
        methods.push_back(searching(Mistake::HeuristicOverestimates, straight, Revisit::Never));
    for (const Estimate& estimate : admissible)
        methods.push_back(searching(Mistake::ClosedWhenPushed, estimate, Revisit::Never));
    return methods;
}

} // namespace knightline::check
