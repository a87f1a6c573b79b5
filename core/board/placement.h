// The rules of where pieces may stand.
#pragma once

#include <knightline/error.h>

#include <span>

namespace knightline {

/// Throws an Error whose squares are named in the way that suits this board.
[[noreturn]] void refuse(const Board& board, Cause cause, std::vector<Problem::Detail> details);

/// validate() for the parts of a position, so that many queries can share one board.
void requirePlacement(const Board& board, std::optional<Square> knight, std::optional<Square> target,
                      std::span<const Square> pawns = {});

} // namespace knightline
