// What to change, for each known mistake and for slowness. A test applies each piece of code to its wrong program.
#include "ui/judge/advice.h"

#include "ui/text/tr.h"

namespace knightline::ui {
namespace {

/// All of it is needed: with a weaker h, or with ties going the other way, Python runs out of time.
constexpr const char* kQuickSearch = "h = max((max(dx,dy)+1)//2, (dx+dy+2)//3)\n"
                                     "if g < best.get(n, inf):\n"
                                     "  best[n] = g\n"
                                     "  heappush(heap, (g + h, -g, n))";
constexpr const char* kWholeKey = "key = (pos, mask)";

QString quickSearchText() {
    return Tr::tr("Use the h below, add 1 a move, let a shorter way improve a square, and break a tie in f toward the "
                  "larger g.");
}

Advice adviceOnSearch(const QString& title, const QString& cause, const check::JudgeProblem& problem) {
    if (!problem.facts.pieceOnMap)
        return {title, cause + ' ' + quickSearchText(), kQuickSearch};
    return {title, cause + ' ' + Tr::tr("Use the h below, and let a cheaper way improve a square."),
            QString(problem.facts.pieceOnMap->isKnight() ? "h = (dx + dy) / 3" : "h = dx + dy") +
                "\nif g < best.get(n, inf):\n  best[n] = g\n  heappush(heap, (g + h, n))"};
}

Advice adviceOnSlowness(const check::Report& report) {
    if (report.account.onlyWaited || report.failsOnlyAfterOthers)
        return {};
    const bool isSmall = report.failedAt <= report.problem->facts.quickSize;
    if (report.problem->facts.pieceOnMap)
        return {{},
                Tr::tr("The usual causes are expanding a square again for each entry that it has in the queue, and "
                       "looking through a whole list for the lowest cost.")};
    if (report.problem->facts.mode == Mode::Game)
        return isSmall
                   ? Advice{}
                   : Advice{{},
                            Tr::tr("The usual causes are a memo that is missing or never hit, and a search for "
                                   "distances inside the recursion. Find the distances once, and remember each value "
                                   "under its position and mask."),
                            kWholeKey};
    if (isSmall && report.input.size() > 1)
        return {{},
                Tr::tr("The usual causes are clearing or searching the whole board for each query, and an h that does "
                       "not lead toward the target.")};
    if (report.rightUpTo == 0)
        return {};
    return {
        {},
        Tr::tr("The usual causes are a weak or missing heuristic, and ties that go to the squares near the start.") +
            ' ' + quickSearchText(),
        kQuickSearch};
}

} // namespace

Advice adviceOn(check::Mistake mistake, const check::JudgeProblem& problem) {
    using check::Mistake;
    const char* const turn = "pick = max if taken % 2 == 0 else min";
    const QString whoseTurn =
        ' ' +
        Tr::tr("Alice moves first and takes the maximum. Bob takes the minimum, when an odd number of pawns is gone.");
    const QString inside = problem.facts.notation == Notation::FromOne
                               ? QStringLiteral("inside = 1 <= x <= %1 and 1 <= y <= %1").arg(problem.facts.boardSide)
                               : QStringLiteral("inside = 0 <= x < %1 and 0 <= y < %1").arg(problem.facts.boardSide);
    switch (mistake) {
    case Mistake::TurnsSwapped:
        return {
            Tr::tr("Turns swapped"),
            Tr::tr("Yours behaves like a game in which Bob moves first. The usual causes are max and min exchanged, "
                   "and a first call with the wrong turn.") +
                whoseTurn,
            turn};
    case Mistake::TurnByPawnsLeft:
        return {
            Tr::tr("Turn by the pawns left"),
            Tr::tr("Yours behaves like a program that tells the turn from the pawns that are left. The usual cause is "
                   "counting the bits of a mask that holds those.") +
                whoseTurn,
            turn};
    case Mistake::BothMaximise:
        return {Tr::tr("Both maximise"),
                Tr::tr("Yours behaves like a game in which both players take the maximum. The usual causes are a turn "
                       "that never changes, and a test of it that is always true.") +
                    whoseTurn,
                turn};
    case Mistake::BothMinimise:
        return {Tr::tr("Both minimise"),
                Tr::tr("Yours behaves like a game in which both players take the minimum. The usual causes are a turn "
                       "that never changes, and a test of it that is always false.") +
                    whoseTurn,
                turn};
    case Mistake::Greedy:
        return {
            Tr::tr("Greedy choice"),
            Tr::tr("Yours behaves like players who take the farthest or the nearest pawn. The usual cause is "
                   "comparing the distances alone. Try each pawn, and add the rest of the game before you compare."),
            "value = pick(d[pos][i] + play(i, mask | 1 << i) for i in left)"};
    case Mistake::MemoWithoutPosition:
        return {Tr::tr("Memo without the position"),
                Tr::tr("Yours behaves like a memo that forgets where the knight stands. The usual causes are a key "
                       "without the position, and rows that are all one list, as [[-1]*n]*m makes them. Give each "
                       "position and mask a place of its own."),
                kWholeKey};
    case Mistake::PawnsBlock:
        return {Tr::tr("Pawns block the way"),
                Tr::tr("Yours behaves like a knight that goes round other pawns. The usual causes are pawns marked as "
                       "visited, and a search that goes no further from a pawn. Search an empty board."),
                inside};
    case Mistake::EdgesIgnored:
        return {
            Tr::tr("Edges ignored"),
            Tr::tr("Yours behaves like a knight that may leave the board. The usual causes are a missing test of the "
                   "bounds, a board that is too large, and a formula for an endless board. Keep every square inside."),
            inside};
    case Mistake::ZeroBased:
        return {Tr::tr("Counted from 0"),
                Tr::tr("Yours behaves like a knight that may use a row and a column 0. The usual cause is testing the "
                       "bounds as an array's, where this board runs from 1 to 1000."),
                inside};
    case Mistake::TerrainIgnored:
        return {Tr::tr("Terrain ignored"),
                Tr::tr("Yours behaves like a search that counts moves. The usual cause is a BFS, which is blind to "
                       "costs. Add what the square costs, and take the lowest g first."),
                "heappush(heap, (g + cost[n], n))"};
    case Mistake::RowsUpsideDown:
        return {Tr::tr("Rows upside down"),
                Tr::tr("Yours behaves as if the map's first row were y = 1. The rows are given from the top, and y "
                       "counts upward."),
                "cell = rows[height - y][x - 1]"};
    case Mistake::PaysOnLeaving:
        return {Tr::tr("Pays on leaving"),
                Tr::tr("Yours behaves like a search that pays for the square that it leaves. A move costs what the "
                       "square that it enters does."),
                "heappush(heap, (g + cost[n], n))"};
    case Mistake::CountsSquares:
        return {Tr::tr("Squares counted, not moves"),
                Tr::tr("Yours behaves like a count of a route's squares, which is one more than its moves. The usual "
                       "causes are a start at distance 1, and the length of a list that holds both ends."),
                "dist[start] = 0"};
    case Mistake::HeuristicOverestimates:
        return adviceOnSearch(
            Tr::tr("The heuristic overestimates"),
            Tr::tr("Yours behaves like an A* whose h can be above the cost that is left. The usual causes are a "
                   "distance that is not scaled to the piece's moves, and an open square that is never improved."),
            problem);
    case Mistake::ClosedWhenPushed:
        return adviceOnSearch(
            Tr::tr("Marked when pushed"),
            Tr::tr("Yours behaves like an A* that never improves an open square. The usual causes are marking a "
                   "square when it is pushed, as BFS does, and comparing with the wrong g."),
            problem);
    }
    return {};
}

Advice adviceOn(const check::Report& report) {
    if (report.diagnosis)
        return adviceOn(report.diagnosis->mistake, *report.problem);
    if (report.verdict == check::Verdict::TooSlow)
        return adviceOnSlowness(report);
    if (report.verdict == check::Verdict::Wrong && !report.varies && !report.failsOnlyAfterOthers &&
        !report.account.ignoredInput)
        return {
            {},
            Tr::tr("No known mistake explains all its answers. Watch it run on this case to see where it goes wrong.")};
    return {};
}

} // namespace knightline::ui
