#include "core/search/reopening.h"

#include "core/search/best_first.h"
#include "core/search/heuristic_check.h"
#include "core/search/longer_route.h"
#include "core/support/progress.h"
#include "core/support/random.h"

namespace knightline {
namespace {

constexpr int kLargestSideToReopen = 8;
constexpr std::size_t kMostSquaresToReopen = 256;

std::optional<Reopening> earliestReopeningOn(const Board& board, const SearchSettings& settings,
                                             const Progress& progress) {
    std::optional<Reopening> earliest;
    BestFirstSearch search(board, settings);
    const std::vector<Square> moves = movesOf(board.piece());
    for (std::uint32_t to = 0; to < board.area(); ++to) {
        report(progress, to / static_cast<double>(board.area()));
        const Square target = board.squareAt(to);
        if (board.isWall(target) || !checkHeuristic(board, settings, target).steepMove)
            continue;
        for (std::uint32_t from = 0; from < board.area(); ++from) {
            const Square knight = board.squareAt(from);
            if (board.isWall(knight))
                continue;
            search.begin(knight, target);
            while (!search.finished() && (!earliest || search.expanded() + 1 < earliest->step)) {
                const Expansion expansion = search.step();
                for (std::size_t move = 0; expansion.outcomes && move < moves.size(); ++move)
                    if ((*expansion.outcomes)[move] == Outcome::Reopened)
                        earliest =
                            Reopening{{board, knight, target}, expansion.square + moves[move], search.expanded()};
            }
        }
    }
    return earliest;
}

std::vector<Board> boardsToReopenOn(const Board& own) {
    std::vector<Board> boards = openBoardsUpTo(kLargestSideToReopen, own.piece());
    const Board largest = boards.back();
    if (own.area() <= kMostSquaresToReopen)
        boards.insert(boards.begin(), own);
    Random random(1);
    constexpr int kSeededBoards = 24;
    for (int i = 0; i < kSeededBoards; ++i) {
        Board& board = boards.emplace_back(largest);
        for (std::size_t marked = 0; marked < board.area() / 4; ++marked) {
            const Square square = random.squareOn(board);
            i < kSeededBoards / 2 ? board.setWall(square) : board.setTerrain(square, random.between(2, 3));
        }
    }
    return boards;
}

} // namespace

std::optional<Reopening> findReopening(const Board& board, SearchSettings settings, const Progress& progress) {
    settings.algorithm = Algorithm::AStar;
    settings.revisit = Revisit::Reopen;
    const std::vector<Board> boards = boardsToReopenOn(board);
    const double share = 1 / static_cast<double>(boards.size());
    for (double done = 0; const Board& tried : boards) {
        if (auto found = earliestReopeningOn(tried, settings, stageOf(progress, done, done + share)))
            return found;
        done += share;
    }
    return std::nullopt;
}

} // namespace knightline
