#include "core/game/distance_matrix.h"

#include "core/board/distance.h"
#include "core/board/placement.h"
#include "core/board/rules.h"
#include "core/support/progress.h"

namespace knightline {

DistanceMatrix::DistanceMatrix(const Scenario& scenario, const Progress& progress)
    : pawnCount_(static_cast<int>(scenario.pawns.size())) {
    validate(scenario);
    const Board board = boardForGame(scenario.board);
    for (int from = kStart; from + 1 < pawnCount_; ++from) {
        const Square source = from == kStart ? scenario.knight : scenario.pawns[from];
        std::optional<DistanceField> field;
        if (!hasDistanceFormula(board))
            field.emplace(board, source, stageOf(progress, (from + 1.0) / pawnCount_, (from + 2.0) / pawnCount_));
        for (int to = from + 1; to < pawnCount_; ++to) {
            const Square pawn = scenario.pawns[to];
            const std::optional<int> moves = field ? field->at(pawn) : openBoardDistance(board, source, pawn);
            if (!moves)
                refuse(board, Cause::PawnUnreachable, {pawn});
            moves_[from + 1][to + 1] = moves_[to + 1][from + 1] = *moves;
            longest_ = std::max(longest_, *moves);
        }
    }
}

} // namespace knightline
