// Finding the data in text copied from a problem's statement.
#pragma once

#include "core/io/readers.h"

namespace knightline {

/// What may stand between the fields of a line, spreadsheets' quotes and tables' bars included.
inline constexpr std::string_view kFieldSeparators = " ,;\"|()";

/// The line without a leading "Input:" or "Example 1:", in English or Chinese, and without Markdown's marks.
std::string_view withoutInputLabel(std::string_view line);

/// The line's one field, if it is meant as a number.
std::optional<std::string_view> loneNumber(std::string_view line);

/// Gives the lines that hold data. It leaves out titles above the data, comments, and the prose of the "Output" and
/// "Explanation" sections. Any other line is passed on, for the reader to refuse.
class DataLines {
public:
    DataLines(std::string_view text, Fit (*fits)(std::string_view)) : lines_(text), fits_(fits) {}

    std::optional<Line> next();
    /// Whether the line last given is the first of the text's data, or the first after a label.
    bool atSectionStart() const { return linesInSection_ == 1; }

    /// Whether the line last given looks like data, but stands in one of those sections.
    bool inAnswer() const { return inAnswer_; }
    /// For a format whose data cannot be taken for an answer.
    void endAnswer() { inAnswer_ = false; }

private:
    LineReader lines_;
    Fit (*fits_)(std::string_view);
    bool inTitle_ = true;
    bool inAnswer_ = false;
    bool hadData_ = false;
    int linesInSection_ = 0;
};

/// Reads a query from each line, under an optional count that must then be right.
void readCountedLines(Input& input, DataLines lines, Query (*readQuery)(Line));

} // namespace knightline
