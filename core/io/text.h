// Turning text as people save it into one plain form that the readers can rely on.
#pragma once

#include <knightline/error.h>

#include <span>

namespace knightline {

/// UTF-8 with "\n" line ends, from UTF-8, UTF-16 or UTF-32 with or without a byte-order mark. A line in an older
/// encoding keeps its ASCII, and what GBK has of punctuation and labels. Throws Error for binary data.
std::string decodeText(std::string_view bytes);

/// Lower case, with ASCII for full-width and typographic forms, one kind of space, and nothing invisible.
std::string foldText(std::string_view utf8);

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
/// For folded text.
constexpr bool isLetter(char c) {
    return c >= 'a' && c <= 'z';
}

std::string_view trimmed(std::string_view text, std::string_view padding = " \n");
std::string_view firstCharacter(std::string_view utf8);
/// Short enough for a message.
std::string excerpt(std::string_view utf8);

/// Takes the next word off the front of `text`; empty at the end.
std::string_view takeWord(std::string_view& text, std::string_view separators);

/// A sign, then a digit: something that was meant as a number, whatever follows.
bool startsLikeNumber(std::string_view word);
/// Throws Error unless all of the word is a whole number. A spreadsheet's "5.0" is one.
int parseWholeNumber(std::string_view word, int line);

/// A letter and a rank, such as c5.
std::optional<Square> parseChessSquare(std::string_view word);
/// "c5" or "2,4", as a flag takes it. Throws Error.
Square parseSquare(std::string_view text);
/// "8x8". Throws Error.
Board parseBoardSize(std::string_view text);

struct Line {
    std::string_view text; ///< Trimmed, and never empty.
    int number = 0;
};

/// Goes through the lines of a text that are not blank.
class LineReader {
public:
    explicit LineReader(std::string_view text, int firstNumber = 1) : rest_(text), number_(firstNumber - 1) {}
    std::optional<Line> next();

private:
    std::string_view rest_;
    int number_;
};

} // namespace knightline
