// What to change, for each known mistake.
#include "ui/judge/wording.h"
#include "ui/text/tr.h"

namespace knightline::ui {

Advice adviceOn(const check::Diagnosis& diagnosis, Mode mode) {
    using check::Mistake;
    const bool isPath = mode == Mode::Path;
    const char* const turn = "max if taken % 2 == 0 else min";
    const QString whoseTurn =
        Tr::tr("Alice moves first and takes the maximum. Bob takes the minimum, when an odd number of pawns is gone.");
    switch (diagnosis.mistake) {
    case Mistake::TurnsSwapped: return {Tr::tr("Turns swapped"), whoseTurn, "min if taken % 2 == 0 else max", turn};
    case Mistake::TurnByPawnsLeft:
        return {
            Tr::tr("Turn by the pawns left"),
            Tr::tr("Count the pawns that are gone, not those that are left: Alice moves first however many there are."),
            "alice = left % 2 == …", "alice = taken % 2 == 0"};
    case Mistake::BothMaximise: return {Tr::tr("Both maximise"), whoseTurn, "max", turn};
    case Mistake::BothMinimise: return {Tr::tr("Both minimise"), whoseTurn, "min", turn};
    case Mistake::Greedy:
        return {Tr::tr("Greedy choice"),
                Tr::tr("The farthest or nearest pawn need not be best. Try each one, and add the rest of the game."),
                "best(d[pos][i])", "best(d[pos][i] + play(i, …))"};
    case Mistake::MemoWithoutPosition:
        return {Tr::tr("Memo without the position"),
                Tr::tr("The same pawns can be gone with the knight on different squares. Put its position in the key."),
                "memo[mask]", "memo[mask][pos]"};
    case Mistake::PawnsBlock:
        return {
            Tr::tr("Pawns block the way"),
            Tr::tr("The knight may land on other pawns on its way, and does not capture them. Search an empty board."),
            "inside(n) and n not in pawns", "inside(n)"};
    case Mistake::EdgesIgnored:
        return {Tr::tr("Edges ignored"),
                Tr::tr("Your knight leaves the board, as it also does in a formula for an endless one. Keep every "
                       "square inside."),
                "visit(x, y)", isPath ? "if 1 <= x, y <= 1000: visit(x, y)" : "if 0 <= x, y < 50: visit(x, y)"};
    case Mistake::ZeroBased:
        return {Tr::tr("Counted from 0"),
                Tr::tr("This board runs from 1 to 1000. Your knight uses a row and a column 0."), "x >= 0 and y >= 0",
                "1 <= x, y <= 1000"};
    case Mistake::CountsSquares:
        return {Tr::tr("Squares counted, not moves"),
                Tr::tr("A route has one move fewer than it has squares. The start is at distance 0."),
                "dist[start] = 1", "dist[start] = 0"};
    case Mistake::HeuristicOverestimates:
        return {
            Tr::tr("The heuristic overestimates"),
            (diagnosis.search ? Tr::tr("A* with h = %1 gives the same answers.")
                                        .arg(QString::fromStdString(diagnosis.search->heuristic)) +
                                    ' '
                              : QString()) +
                Tr::tr("h must never be above the cost that is left, and a shorter way must improve an open square."),
            diagnosis.search ? "h = " + QString::fromStdString(diagnosis.search->heuristic) : "h > d",
            "h = max(dx,dy)/2; g += 1"};
    case Mistake::ClosedWhenPushed:
        return {Tr::tr("Marked when pushed"),
                Tr::tr("In A*, a shorter way to an open square can turn up later. Close a square when it is popped."),
                "if n not in seen: push(n)", "if g < best[n]: push(n)"};
    }
    return {};
}

} // namespace knightline::ui
