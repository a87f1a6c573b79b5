// POJ 1915 and Baekjoon 7562: a count, then three lines a query: the board's side, the knight, the target. Zero-based.
#include "core/io/statement.h"

#include <algorithm>

namespace knightline {
namespace {

std::optional<std::array<std::string_view, 2>> pairIn(std::string_view line) {
    const std::array words{takeWord(line, kFieldSeparators), takeWord(line, kFieldSeparators)};
    return std::ranges::all_of(words, startsLikeNumber) && takeWord(line, kFieldSeparators).empty()
               ? std::optional(words)
               : std::nullopt;
}

Fit fitsPair(std::string_view line) {
    return pairIn(line) ? Fit::NearMiss : Fit::No;
}

Square readPair(Line line) {
    const auto words = pairIn(line.text);
    if (!words)
        throw Error(Cause::Unexpected, {excerpt(line.text), "x y"}, line.number);
    return {parseWholeNumber((*words)[0], line.number), parseWholeNumber((*words)[1], line.number)};
}

} // namespace

bool isPoj(std::string_view text) {
    DataLines lines(text, fitsPair);
    const std::array first{lines.next(), lines.next(), lines.next()};
    return first[2] && loneNumber(first[0]->text) && loneNumber(first[1]->text) && pairIn(first[2]->text);
}

Input readPoj(std::string_view text, const Progress& progress) {
    Input input{InputKind::Poj, {}, Notation::FromZero, Mode::Path};
    DataLines lines(text, fitsPair, progress);
    readCountedLines(input, lines, [&](Line first) {
        const int side = parseWholeNumber(loneNumber(first.text).value_or(first.text), first.number);
        const std::array squares{lines.next(), lines.next()};
        if (!squares[1] || lines.inAnswer())
            throw Error(Cause::QueryIncomplete, {}, first.number);
        try {
            input.ownBoards.try_emplace(side, side, side);
        } catch (const Error& error) {
            input.blame({.line = first.number}, error);
        }
        return Query{readPair(*squares[0]), readPair(*squares[1]), {}, squares[0]->number, side};
    });
    if (!input.ownBoards.empty())
        input.board = input.ownBoards.rbegin()->second;
    return input;
}

} // namespace knightline
