// Moving AI's .map: a header, then rows from the top. '.', 'G' and 'S' are free.
#include "core/io/readers.h"

namespace knightline {
namespace {

bool isHeaderLine(std::string_view line) {
    const std::string_view key = takeWord(line, " :=");
    const std::string_view value = takeWord(line, " :=");
    return trimmed(line).empty() &&
           ((key == "type" && value == "octile") || ((key == "height" || key == "width") && startsLikeNumber(value)));
}

} // namespace

// Any file of settings may say "width: 8".
Fit fitsMovingAiMap(std::string_view line) {
    return isHeaderLine(line) && (line.starts_with("type") || line.find_first_of(":=") == std::string_view::npos)
               ? Fit::Yes
               : Fit::No;
}

bool isMovingAiMap(std::string_view text) {
    bool hasHeader = false;
    for (LineReader lines(text); const std::optional<Line> line = lines.next();) {
        if (hasHeader && line->text == "map")
            return true;
        hasHeader = hasHeader || isHeaderLine(line->text);
    }
    return false;
}

Input readMovingAiMap(std::string_view text, const Progress& progress) {
    LineReader lines(text, progress);
    std::optional<int> width;
    std::optional<int> height;
    int sizeLine = 0;
    std::optional<Line> line;
    while ((line = lines.next()) && !(line->text == "map" && (width || height))) {
        std::string_view rest = line->text;
        const std::string_view key = takeWord(rest, " :=");
        if (key == "width" || key == "height") {
            (key == "width" ? width : height) = parseWholeNumber(trimmed(rest, " :="), line->number);
            sizeLine = line->number;
        }
    }
    if (!line || !width || !height)
        throw Error(Cause::MapHeader, {}, line ? line->number : sizeLine);

    Input input{.kind = InputKind::MovingAiMap, .notation = Notation::FromZero, .queries = {Query{}}};
    try {
        input.board = Board(*width, *height);
    } catch (const Error& error) {
        input.blame({.line = sizeLine}, error);
    }
    int rows = 0;
    int lastLine = line->number;
    for (; (line = lines.next()) && line->text != "```"; ++rows) { // Up to the end of a Markdown code block.
        lastLine = line->number;
        int x = 0;
        for (std::string_view rest = line->text; !rest.empty(); rest.remove_prefix(firstCharacter(rest).size()), ++x)
            if (const Square square{x, *height - 1 - rows}; input.board.contains(square))
                input.board.setWall(square, rest[0] != '.' && rest[0] != 'g' && rest[0] != 's');
        if (x != *width)
            throw Error(Cause::MapRowLength, {x, *width}, line->number);
    }
    if (rows != *height)
        throw Error(Cause::MapRowCount, {rows, *height}, lastLine);
    return input;
}

} // namespace knightline
