#include "core/board/placement.h"

#include <algorithm>

namespace knightline {
namespace {

void requireFree(const Board& board, Square square, Cause offBoard, Cause onWall) {
    if (!board.contains(square))
        refuse(board, offBoard, {square, board.width(), board.height()});
    if (board.isWall(square))
        refuse(board, onWall, {square});
}

} // namespace

void refuse(const Board& board, Cause cause, std::vector<Problem::Detail> details) {
    throw Error(Problem{cause, std::move(details), 0, notationFor(board)});
}

void requirePlacement(const Board& board, std::optional<Square> knight, std::optional<Square> target,
                      std::span<const Square> pawns) {
    if (knight)
        requireFree(board, *knight, Cause::KnightOffBoard, Cause::KnightOnWall);
    if (target)
        requireFree(board, *target, Cause::TargetOffBoard, Cause::TargetOnWall);
    if (pawns.size() > kMaxPawns)
        throw Error(Cause::TooManyPawns, {kMaxPawns});
    for (auto pawn = pawns.begin(); pawn != pawns.end(); ++pawn) {
        requireFree(board, *pawn, Cause::PawnOffBoard, Cause::PawnOnWall);
        if (*pawn == knight)
            refuse(board, Cause::PawnOnKnight, {*pawn});
        if (std::find(pawns.begin(), pawn, *pawn) != pawn)
            refuse(board, Cause::PawnTwice, {*pawn});
    }
}

} // namespace knightline
