// Lines, words, numbers and squares in folded text.
#include "core/io/text.h"

#include <algorithm>
#include <charconv>

namespace knightline {
namespace {

/// Two whole numbers with one of the separators between them.
std::optional<Square> parsePair(std::string_view text, std::string_view separators) {
    const std::size_t split = text.find_first_of(separators);
    const std::string_view first = trimmed(text.substr(0, split));
    const std::string_view second = split == std::string_view::npos ? "" : trimmed(text.substr(split + 1));
    if (!startsLikeNumber(first) || !startsLikeNumber(second))
        return std::nullopt;
    return Square{parseWholeNumber(first, 0), parseWholeNumber(second, 0)};
}

} // namespace

std::string_view takeWord(std::string_view& text, std::string_view separators) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(word.size());
    return word;
}

bool startsLikeNumber(std::string_view word) {
    if (word.starts_with('-') || word.starts_with('+'))
        word.remove_prefix(1);
    return !word.empty() && isDigit(word.front());
}

int parseWholeNumber(std::string_view word, int line) {
    if (!startsLikeNumber(word))
        throw Error(Cause::NotWholeNumber, {excerpt(word)}, line);
    const std::string_view digits = word.substr(word.starts_with('+') ? 1 : 0);
    int number = 0;
    const char* const first = std::to_address(digits.begin());
    const auto [end, error] = std::from_chars(first, first + digits.size(), number);
    const std::string_view rest = digits.substr(end - first);
    // Not ".000", which much of the world writes for a thousand.
    if (!rest.empty() && rest != ".0" && rest != ".00")
        throw Error(Cause::NotWholeNumber, {excerpt(word)}, line);
    constexpr int kLargest = 1'000'000'000;
    if (error != std::errc() || number > kLargest || number < -kLargest)
        throw Error(Cause::NumberTooLarge, {excerpt(word)}, line);
    return number;
}

std::optional<Square> parseChessSquare(std::string_view word) {
    if (word.size() < 2 || word.size() > 5 || !isLetter(word[0]) || !std::ranges::all_of(word.substr(1), isDigit))
        return std::nullopt;
    return Square{word[0] - 'a', parseWholeNumber(word.substr(1), 0) - 1};
}

TypedSquare parseSquare(std::string_view text) {
    const std::string folded = foldText(text);
    const std::string_view word = trimmed(folded, " ()[]");
    if (const std::optional<Square> named = parseChessSquare(word))
        return {*named};
    if (const std::optional<Square> pair = parsePair(word, ","))
        return {*pair, true};
    throw Error(Cause::NotASquare, {excerpt(trimmed(folded))});
}

std::vector<TypedSquare> parseSquares(std::string_view text) {
    const std::string folded = foldText(text);
    std::vector<TypedSquare> squares;
    std::string_view rest = folded;
    for (std::string_view group; !(group = takeWord(rest, "()[];")).empty();) {
        group = trimmed(group, " ,");
        const bool named = !group.empty() && isLetter(group.front());
        if (!named && std::ranges::count(group, ',') == 1)
            squares.push_back(parseSquare(group));
        else
            for (std::string_view word; !(word = takeWord(group, named ? " ," : " ")).empty();)
                squares.push_back(parseSquare(word));
    }
    return squares;
}

Board parseBoardSize(std::string_view text) {
    const std::string folded = foldText(text);
    const std::optional<Square> size = parsePair(folded, "x*");
    if (!size)
        throw Error(Cause::NotABoardSize, {excerpt(folded)});
    return {size->x, size->y};
}

std::optional<Line> LineReader::next() {
    while (!rest_.empty()) {
        reading_.noteLeft(rest_.size());
        const std::string_view raw(
            rest_.begin(), std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == kBreakWithinLine; }));
        const int number = number_;
        number_ += static_cast<int>(rest_.substr(raw.size()).starts_with('\n'));
        rest_.remove_prefix(std::min(raw.size() + 1, rest_.size()));
        if (const std::string_view text = trimmed(raw); !text.empty())
            return Line{text, number};
    }
    return std::nullopt;
}

} // namespace knightline
