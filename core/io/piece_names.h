// Pieces as flags and files spell them: knight, leaper:A,B, grid4 and grid8.
#pragma once

#include <knightline/error.h>

namespace knightline {

/// Throws Error.
PathPiece parsePiece(std::string_view text);
std::string pieceName(PathPiece piece);

} // namespace knightline
