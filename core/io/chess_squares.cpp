// UVa 439 and SPOJ NAKANJ: lines of "e2 e4" on 8×8, with or without a count.
#include "core/io/statement.h"

#include <algorithm>

namespace knightline {
namespace {

constexpr std::string_view kBetweenSquares = " ,;\"|()->";

/// The first two words, taking "e2-e4" and "e2e4" for two, and all that follows them.
std::array<std::string_view, 3> wordsOf(std::string_view line) {
    std::string_view from = takeWord(line, kBetweenSquares);
    const bool joined = from.size() == 4 && isDigit(from[1]) && isLetter(from[2]);
    const std::string_view to = joined ? from.substr(2) : takeWord(line, kBetweenSquares);
    from.remove_suffix(joined ? 2 : 0);
    return {from, to, trimmed(line, kBetweenSquares)};
}

Query readSquares(Line line) {
    const auto [from, to, rest] = wordsOf(line.text);
    Query query{parseChessSquare(from), parseChessSquare(to), {}, line.number};
    if (!query.knight || !query.target || !isNote(rest))
        throw Error(Cause::NotTwoSquares, {excerpt(line.text)}, line.number);
    return query;
}

} // namespace

Fit fitsChessSquares(std::string_view line) {
    const std::array<std::string_view, 3> words = wordsOf(line);
    const std::optional<Square> from = parseChessSquare(words[0]);
    const std::optional<Square> to = parseChessSquare(words[1]);
    if (from && to)
        return words[2].empty() ? Fit::Yes : Fit::NearMiss;
    if (std::string_view rest = words[2]; from && parseChessSquare(takeWord(rest, kBetweenSquares))) // "a1 to h8"
        return Fit::NearMiss;
    if (words[0].size() > 1 && std::ranges::all_of(words[0], isLetter)) // "Lab A1"
        return Fit::No;
    const bool onBoard = Board().contains(from.value_or(to.value_or(Square{-1, -1})));
    return onBoard && words[0].size() <= 3 && words[1].size() <= 3 && words[2].empty() ? Fit::NearMiss : Fit::No;
}

Input readChessSquares(std::string_view text, const Progress& progress) {
    Input input{InputKind::ChessSquares, Board(8, 8), Notation::Chess, Mode::Path};
    DataLines lines(text, fitsChessSquares, progress);
    readCountedLines(input, lines, readSquares);
    return input;
}

} // namespace knightline
