// A board drawn in characters, the top row first, perhaps under a line with its size.
#include "core/io/statement.h"

#include <algorithm>
#include <utility>

namespace knightline {
namespace {

constexpr std::string_view kGround = ".#*";
constexpr std::string_view kSymbols = ".#*kshtgep";

/// Without spaces, and with the dots that a word processor joins or centres.
std::string squaresIn(std::string_view line) {
    std::string squares;
    for (; !line.empty(); line.remove_prefix(firstCharacter(line).size())) {
        const std::string_view c = firstCharacter(line);
        squares += c == "…" ? "..." : c == "·" ? "." : c == " " ? "" : c;
    }
    return squares;
}

bool isAllSymbols(std::string_view squares) {
    return squares.find_first_not_of(kSymbols) == std::string_view::npos;
}

/// With a slip, too: such a row must not pass for a title.
bool isRow(std::string_view squares, std::size_t width) {
    const auto ground =
        std::ranges::count_if(squares, [](char c) { return kGround.find(c) != std::string_view::npos; });
    if (squares.size() == width && squares.find('.') != std::string_view::npos)
        return true;
    if (!isAllSymbols(squares))
        return 2 * ground > std::ssize(squares) && squares.find('.') != std::string_view::npos;
    // "Test" is all symbols.
    return squares.size() == width || std::ssize(squares) - ground < 3 || squares.find('.') != std::string_view::npos;
}

/// Of the first line that can only be a row; 0 if there is none.
std::size_t widthOfDrawing(std::string_view text) {
    LineReader lines(text);
    // Blank lines between the rows, and a title, may come first.
    for (std::optional<Line> line; (line = lines.next()) && line->number <= 3 * kMaxBoardSide;)
        if (const std::string squares = squaresIn(line->text);
            isAllSymbols(squares) && squares.find_first_of(kGround) != std::string::npos &&
            squares.find_first_of("kshtgep") != std::string::npos &&
            (squares.find('.') != std::string::npos || std::ranges::count_if(squares, isLetter) < 3))
            return squares.size();
    return 0;
}

/// "3 2", "3x2" or "8"
std::optional<Square> sizeIn(Line line) {
    if (line.text.find_first_not_of("0123456789 ,x*") != std::string_view::npos)
        return std::nullopt;
    const std::array words{takeWord(line.text, " ,x*"), takeWord(line.text, " ,x*"), takeWord(line.text, " ,x*")};
    if (words[0].empty() || !words[2].empty())
        return std::nullopt;
    return Square{parseWholeNumber(words[0], line.number),
                  parseWholeNumber(words[words[1].empty() ? 0 : 1], line.number)};
}

struct Drawing {
    std::vector<Line> rows;
    std::optional<Square> size;
    int sizeLine = 0;
};

Drawing findDrawing(std::string_view text) {
    const std::size_t width = widthOfDrawing(text);
    Drawing drawing;
    LineReader lines(text);
    while (const std::optional<Line> line = lines.next()) {
        if (labelOf(line->text) == Label::Answer && !drawing.rows.empty())
            break;
        if (isRow(squaresIn(line->text), width) && !line->text.starts_with("```")) {
            if (drawing.rows.size() == kMaxBoardSide)
                throw Error(Cause::BoardSize, {static_cast<std::int64_t>(width), kMaxBoardSide + 1, kMaxBoardSide},
                            line->number);
            drawing.rows.push_back(*line);
        } else if (line->text.starts_with('#') || line->text.starts_with("//") || line->text.starts_with("```")) {
            continue;
        } else if (!drawing.rows.empty() || holdsQuery(line->text)) {
            throw Error(Cause::NotARow, {excerpt(line->text)}, line->number);
        } else if (const std::optional<Square> size = sizeIn(*line)) {
            drawing.size = size;
            drawing.sizeLine = line->number;
        }
    }
    return drawing;
}

void readRow(Line row, int y, Input& input) {
    const std::string squares = squaresIn(row.text);
    if (!isAllSymbols(squares))
        throw Error(Cause::NotARow, {excerpt(row.text)}, row.number);
    if (std::ssize(squares) != input.board.width())
        throw Error(Cause::MapRowLength, {std::ssize(squares), input.board.width()}, row.number);
    Query& query = input.queries.front();
    for (int x = 0; x < input.board.width(); ++x) {
        const char c = squares[x];
        const bool isKnight = c == 'k' || c == 's';
        if (c == '#' || c == '*') {
            input.board.setWall({x, y});
        } else if (c == 'p') {
            if (query.pawns.size() == kMaxPawns)
                throw Error(Cause::TooManyPawns, {kMaxPawns}, row.number);
            query.pawns.push_back({x, y});
        } else if (c != '.' && std::exchange(isKnight ? query.knight : query.target, Square{x, y})) {
            throw Error(isKnight ? Cause::KnightTwice : Cause::TargetTwice, {}, row.number);
        }
    }
}

} // namespace

bool isDrawnBoard(std::string_view text) {
    return widthOfDrawing(text) > 0;
}

Input readDrawnBoard(std::string_view text, const Progress& progress) {
    const auto [rows, size, sizeLine] = findDrawing(text);
    if (rows.empty())
        throw Error(Cause::NoQueries);
    Input input{.kind = InputKind::DrawnBoard, .queries = {Query{.line = rows.front().number}}};
    const Square drawn{static_cast<int>(std::min<std::size_t>(widthOfDrawing(text), 1'000'000)),
                       static_cast<int>(rows.size())};
    try {
        input.board = Board(drawn.x, drawn.y);
    } catch (const Error& error) {
        input.blame(input.queries.front(), error);
    }
    input.notation = notationFor(input.board);
    for (int row = 0; row < drawn.y; ++row) {
        report(progress, static_cast<double>(row) / drawn.y);
        readRow(rows[row], drawn.y - 1 - row, input);
    }
    // Judges differ on whether the width or the height comes first.
    if (size && *size != drawn && *size != Square{drawn.y, drawn.x})
        throw Error(Cause::DrawnSize, {size->x, size->y, drawn.x, drawn.y}, sizeLine);
    return input;
}

} // namespace knightline
