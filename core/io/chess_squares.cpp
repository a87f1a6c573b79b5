// UVa 439 and SPOJ NAKANJ: lines of "e2 e4" on 8×8, with or without a count.
#include "core/io/statement.h"

#include <algorithm>

namespace knightline {
namespace {

/// The first three words, taking "e2-e4" and "e2e4" for two.
std::array<std::string_view, 3> wordsOf(std::string_view line) {
    std::array<std::string_view, 3> words;
    for (std::string_view& word : words)
        word = takeWord(line, " ,;\"|()->");
    if (words[1].empty() && words[0].size() == 4 && isDigit(words[0][1]) && isLetter(words[0][2]))
        return {words[0].substr(0, 2), words[0].substr(2), {}};
    return words;
}

Query readSquares(Line line) {
    const std::array<std::string_view, 3> words = wordsOf(line.text);
    Query query{parseChessSquare(words[0]), parseChessSquare(words[1]), {}, line.number};
    if (!query.knight || !query.target || !words[2].empty())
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
    if (from && parseChessSquare(words[2])) // "a1 to h8"
        return Fit::NearMiss;
    if (words[0].size() > 1 && std::ranges::all_of(words[0], isLetter)) // "Lab A1"
        return Fit::No;
    const bool onBoard = Board().contains(from.value_or(to.value_or(Square{-1, -1})));
    return onBoard && words[0].size() <= 3 && words[1].size() <= 3 && words[2].empty() ? Fit::NearMiss : Fit::No;
}

Input readChessSquares(std::string_view text) {
    Input input{InputKind::ChessSquares, Board(8, 8), Notation::Chess, Mode::Path};
    readCountedLines(input, DataLines(text, fitsChessSquares), readSquares);
    return input;
}

} // namespace knightline
