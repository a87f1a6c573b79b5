#include "core/io/piece_names.h"

#include "core/io/text.h"

#include <charconv>

namespace knightline {

PathPiece parsePiece(std::string_view text) {
    const std::string folded = foldText(text);
    std::string_view rest = trimmed(folded);
    for (const PathPiece piece : {PathPiece(), PathPiece::grid4(), PathPiece::grid8()})
        if (rest == pieceName(piece))
            return piece;
    const auto takeLeg = [&rest]() -> std::optional<int> {
        const std::string_view word = takeWord(rest, " :,");
        int leg = 0;
        const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), leg);
        return error == std::errc() && end == word.data() + word.size() ? std::optional(leg) : std::nullopt;
    };
    if (takeWord(rest, " :") == "leaper") {
        const std::optional<int> a = takeLeg();
        const std::optional<int> b = takeLeg();
        if (a && b && rest.empty())
            return PathPiece::leaper(*a, *b);
    }
    throw Error(Cause::NotAPiece, {excerpt(folded), kMaxLeap});
}

std::string pieceName(PathPiece piece) {
    if (piece.kind() != PathPiece::Kind::Leaper)
        return piece == PathPiece::grid4() ? "grid4" : "grid8";
    return piece.isKnight() ? "knight"
                            : "leaper:" + std::to_string(piece.shortLeg()) + ',' + std::to_string(piece.longLeg());
}

} // namespace knightline
