// Finding the data in text copied from a problem's statement.
#pragma once

#include "core/io/readers.h"

namespace knightline {

/// What may stand between the fields of a line, spreadsheets' quotes and tables' bars included.
inline constexpr std::string_view kFieldSeparators = " ,;\"|()";

/// The line's one field, if it is meant as a number.
std::optional<std::string_view> loneNumber(std::string_view line);

/// What a line begins with, in English or Chinese: "Sample Input", "输出：" and their like.
enum class Label { None, Input, Answer };
Label labelOf(std::string_view line);

/// Gives the lines that hold data, without their labels, list marks and trailing comments. It leaves out comments, the
/// prose and code of a statement, and titles above the data. A line that holds a query is no title: like any other
/// line, it is passed on, for the reader to read or refuse.
class DataLines {
public:
    using FitTest = Fit (*)(std::string_view);

    DataLines(std::string_view text, FitTest fits) : lines_(text), fits_(fits) {}
    /// `progress` must outlive it.
    DataLines(std::string_view text, FitTest fits, const Progress& progress) : lines_(text, progress), fits_(fits) {}

    std::optional<Line> next();

    // Of the line last given:
    Fit fit() const { return fit_; }
    /// Whether it is the first of the text's data, or the first after a label.
    bool atSectionStart() const { return linesInSection_ == 1; }
    bool isUnderInputLabel() const { return underInputLabel_; }
    bool followsCode() const { return inCode_; }
    /// Whether it looks like data, but stands under "Output" or "Explanation".
    bool inAnswer() const { return inAnswer_; }
    /// The nearest header above it, in its section.
    const std::optional<Line>& header() const { return header_; }

    /// For a format whose data cannot be taken for an answer.
    void endAnswer() { inAnswer_ = inCode_ = false; }

private:
    /// False for a line that has nothing more to say.
    bool followLabel(Line& line);
    void takeOffDecoration(Line& line);
    bool isProse(const Line& line);
    bool labelComesBeforeData();

    LineReader lines_;
    FitTest fits_;
    Fit fit_ = Fit::No;
    std::optional<Line> header_;
    bool inTitle_ = true;
    bool inAnswer_ = false;
    bool inCode_ = false;
    bool underInputLabel_ = false;
    bool hadData_ = false;
    int linesInSection_ = 0;
    std::optional<bool> labelComes_; ///< Holds until the next label.
};

/// Reads a query from each line, under an optional count that must then be right.
void readCountedLines(Input& input, DataLines& lines, const std::function<Query(Line)>& readQuery);

/// Whether what follows a query on its line is a remark, and neither one more field nor one more query.
bool isNote(std::string_view rest);

} // namespace knightline
