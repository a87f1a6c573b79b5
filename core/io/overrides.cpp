#include "core/io/overrides.h"

#include "core/board/placement.h"

#include <algorithm>

namespace knightline {
namespace {

/// The flags' squares on one board.
class Placed {
public:
    Placed(const Overrides& overrides, const Board& board) : board_(board), fromTop_(overrides.origin == Origin::Top) {}

    /// A square off the board stays as it was typed, for the message.
    Square operator()(TypedSquare typed) const { return typed.isNumeric ? flipped(typed.square) : typed.square; }
    Square flipped(Square square) const {
        return fromTop_ && board_.contains(square) ? Square{square.x, board_.height() - 1 - square.y} : square;
    }
    std::optional<Square> operator()(const std::optional<TypedSquare>& typed) const {
        return typed ? std::optional((*this)(*typed)) : std::nullopt;
    }
    std::vector<Square> operator()(const std::optional<std::vector<TypedSquare>>& typed) const {
        std::vector<Square> squares;
        for (const TypedSquare square : typed.value_or(std::vector<TypedSquare>()))
            squares.push_back((*this)(square));
        return squares;
    }

private:
    const Board& board_;
    bool fromTop_;
};

void overrideBoard(Board& board, const Overrides& overrides) {
    if (overrides.size || overrides.walls) {
        Board changed = overrides.size.value_or(Board(board.width(), board.height()));
        for (const Square wall : overrides.walls ? Placed(overrides, changed)(overrides.walls) : board.walls())
            changed.setWall(wall);
        for (std::uint32_t index = 0; board.hasTerrain() && index < board.area(); ++index)
            if (const Square square = board.squareAt(index); board.terrainAt(square) > 1)
                changed.setTerrain(square, board.terrainAt(square));
        changed.setPiece(board.piece());
        board = std::move(changed);
    }
    board.setPiece(overrides.piece.value_or(board.piece()));
    // The flags alone, so that a fault in one is not blamed on a line of the file.
    const Placed placed(overrides, board);
    try {
        requirePlacement(board, placed(overrides.knight), placed(overrides.target), placed(overrides.pawns));
    } catch (const Error& error) {
        if (overrides.origin != Origin::Top || !overrides.hasNumericSquare())
            throw;
        Problem problem = error.problem();
        problem.notation = Notation::FromZero;
        for (Problem::Detail& detail : problem.details)
            if (auto* square = std::get_if<Square>(&detail))
                *square = placed.flipped(*square);
        throw Error(std::move(problem));
    }
}

} // namespace

bool Overrides::hasNumericSquare() const {
    const auto anyIn = [](const auto& list) { return list && std::ranges::any_of(*list, &TypedSquare::isNumeric); };
    return (knight && knight->isNumeric) || (target && target->isNumeric) || anyIn(pawns) || anyIn(walls);
}

Input withOverrides(Input input, const Overrides& overrides) {
    overrideBoard(input.board, overrides);
    for (auto& [key, board] : input.ownBoards)
        overrideBoard(board, overrides);
    input.notation = notationFor(input.board, input.notation);
    for (Query& query : input.queries) {
        const Board& board = input.boardOf(query);
        const Placed placed(overrides, board);
        query.knight = overrides.knight ? placed(overrides.knight) : query.knight;
        query.target = overrides.target ? placed(overrides.target) : query.target;
        if (overrides.pawns)
            query.pawns = placed(overrides.pawns);
        try {
            requirePlacement(board, query.knight, query.target, query.pawns);
        } catch (const Error& error) {
            input.blame(query, error);
        }
    }
    return input;
}

Input inputFrom(const Overrides& overrides) {
    return withOverrides({.queries = {Query{}}}, overrides);
}

} // namespace knightline
