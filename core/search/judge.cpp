#include "core/search/judge.h"

#include "core/board/placement.h"
#include "core/search/heuristic.h"
#include "core/search/router.h"
#include "core/search/settings.h"
#include "core/support/progress.h"

#include <tuple>

namespace knightline {
namespace {

class Judge {
public:
    Judge(const Board& board, const SearchSettings& settings)
        : board_(board), heuristic_(settings.heuristic, notationFor(board)), moveCost_(moveCostOf(settings)),
          byOffset_(board.area(), -1) {}

    void judgeTarget(Square target, const Progress& progress) {
        const DistanceField distances(board_, target, stageOf(progress, 0, 0.4));
        verdict.consistent = verdict.consistent && !exceeds(estimate(target, target), 0, moveCost_);
        for (std::uint32_t index = 0; index < board_.area(); ++index) {
            if (index % kReportInterval == 0)
                report(progress, 0.4 + 0.6 * index / static_cast<double>(board_.area()));
            const Square square = board_.squareAt(index);
            if (board_.isWall(square))
                continue;
            const Cost h = estimate(square, target);
            if (const std::optional<int> distance = distances.at(square); distance && exceeds(h, *distance, moveCost_))
                record({square, target, h, *distance});
            for (const Square move : kKnightMoves)
                if (verdict.consistent && board_.isFree(square + move))
                    verdict.consistent = h - estimate(square + move, target) <= moveCost_ + 1;
        }
    }

    Verdict verdict;

private:
    /// h depends on the offset alone, so a formula is evaluated once for each.
    Cost estimate(Square square, Square target) {
        Cost& known = byOffset_[board_.indexOf({std::abs(square.x - target.x), std::abs(square.y - target.y)})];
        if (known < 0)
            known = heuristic_(square, target);
        return known;
    }

    void record(const Overestimate& found) {
        const auto rank = [](const Overestimate& o) { return std::tuple(o.distance, o.knight, o.target); };
        ++verdict.overestimates;
        if (!verdict.counterexample || rank(found) < rank(*verdict.counterexample))
            verdict.counterexample = found;
    }

    const Board& board_;
    Heuristic heuristic_;
    Cost moveCost_;
    std::vector<Cost> byOffset_;
};

} // namespace

std::optional<LongerRoute> longerRouteOn(const Board& board, const SearchSettings& settings, const Progress& progress) {
    std::optional<LongerRoute> nearest;
    Router router(board, settings);
    for (std::uint32_t from = 0; from < board.area(); ++from) {
        report(progress, from / static_cast<double>(board.area()));
        const Square knight = board.squareAt(from);
        if (board.isWall(knight))
            continue;
        const DistanceField distances(board, knight);
        for (std::uint32_t to = 0; to < board.area(); ++to) {
            const Square target = board.squareAt(to);
            const std::optional<int> shortest = distances.at(target);
            if (!shortest || (nearest && *shortest >= nearest->shortest))
                continue;
            if (const int moves = *movesOf(router.route(knight, target)); moves > *shortest)
                nearest = LongerRoute{{board, knight, target}, moves, *shortest};
        }
    }
    return nearest;
}

Verdict judgeHeuristic(const Board& board, const SearchSettings& settings, std::optional<Square> target,
                       const Progress& progress) {
    requirePlacement(board, std::nullopt, target);
    if (!target && board.area() > kMaxSquaresForAllPairs)
        throw Error(Cause::TooManyPairs, {kMaxSquaresForAllPairs});
    Judge judge(board, settings);
    if (target)
        judge.judgeTarget(*target, progress);
    for (std::uint32_t index = 0; !target && index < board.area(); ++index) {
        report(progress, index / static_cast<double>(board.area()));
        if (!board.isWall(board.squareAt(index)))
            judge.judgeTarget(board.squareAt(index), {});
    }
    return judge.verdict;
}

std::optional<LongerRoute> findLongerRoute(const SearchSettings& settings, const Progress& progress, int largestSide) {
    if (guaranteesShortest(settings))
        return std::nullopt;
    std::vector<Board> boards;
    for (int height = 1; height <= largestSide; ++height)
        for (int width = 1; width <= largestSide; ++width)
            boards.emplace_back(width, height);
    std::ranges::stable_sort(boards, {}, [](const Board& board) {
        return std::pair(board.area(), std::abs(board.width() - board.height()));
    });
    const auto workOn = [](const Board& board) { return std::pow(static_cast<double>(board.area()), 3); };
    double allWork = 0;
    for (const Board& board : boards)
        allWork += workOn(board);

    double done = 0;
    for (const Board& board : boards) {
        const Progress stage = stageOf(progress, done / allWork, (done + workOn(board)) / allWork);
        done += workOn(board);
        // With a consistent heuristic A* is right, unless it passes up improvements. That is quick to see.
        const bool provablyRight = settings.algorithm == Algorithm::AStar && settings.revisit != Revisit::Never &&
                                   judgeHeuristic(board, settings, std::nullopt).consistent;
        if (auto found = provablyRight ? std::nullopt : longerRouteOn(board, settings, stage))
            return found;
    }
    return std::nullopt;
}

} // namespace knightline
