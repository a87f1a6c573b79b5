// From bytes to text, and from text to lines, words, numbers and squares.
#pragma once

#include <knightline/error.h>

#include "core/support/progress.h"
#include "core/support/text.h"

namespace knightline {

/// UTF-8 with "\n" line ends, from UTF-8, UTF-16 or UTF-32 with or without a byte-order mark. A line that is not UTF-8
/// is read as GBK. Throws Error for binary data.
std::string decodeText(std::string_view bytes, const Progress& progress = {});

/// Takes the next word off the front of `text`; empty at the end.
std::string_view takeWord(std::string_view& text, std::string_view separators);

/// A sign, then a digit: something that was meant as a number, whatever follows.
bool startsLikeNumber(std::string_view word);
/// Throws Error unless all of the word is a whole number. A spreadsheet's "5.0" is one.
int parseWholeNumber(std::string_view word, int line);

/// A letter and a rank, such as c5.
std::optional<Square> parseChessSquare(std::string_view word);

struct TypedSquare {
    Square square;
    bool isNumeric = false;
};
/// "c5", "2,4" or "[2,4]", as a flag takes it. Throws Error.
TypedSquare parseSquare(std::string_view text);
/// Any number of them, such as "[[1,2],[3,4]]". Throws Error.
std::vector<TypedSquare> parseSquares(std::string_view text);
/// "8x8". Throws Error.
Board parseBoardSize(std::string_view text);

struct Line {
    std::string_view text; ///< Trimmed, and never empty.
    int number = 0;
};

/// Ends a line without counting one, as HTML's <br> does. Folded text has none of its own.
inline constexpr char kBreakWithinLine = '\v';

/// Goes through the lines of a text that are not blank.
class LineReader {
public:
    explicit LineReader(std::string_view text, int firstNumber = 1) : rest_(text), number_(firstNumber) {}
    /// `progress` must outlive it.
    LineReader(std::string_view text, const Progress& progress)
        : rest_(text), number_(1), reading_(progress, text.size()) {}

    std::optional<Line> next();

private:
    std::string_view rest_;
    int number_;
    ReadingProgress reading_;
};

} // namespace knightline
