// KamaCoder 127: a count, then lines of "x1 y1 x2 y2", one-based, on 1000×1000.
#include "core/check/judge_problem.h"
#include "core/io/columns.h"
#include "core/io/statement.h"
#include "core/io/writers.h"

#include <algorithm>
#include <utility>

namespace knightline {
namespace {

/// The commas and semicolons in a gap between two fields.
std::string marksIn(std::string_view gap) {
    std::string marks;
    std::ranges::copy_if(gap, std::back_inserter(marks), [](char c) { return c == ',' || c == ';'; });
    return marks;
}

std::array<int, 4> readNumbers(Line line) {
    std::array<int, 4> numbers{};
    std::array<std::string, 4> marksBefore;
    std::string_view rest = line.text;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        marksBefore[i] = marksIn(rest.substr(0, rest.find_first_not_of(kFieldSeparators)));
        const std::string_view word = takeWord(rest, kFieldSeparators);
        if (word.empty() || (i == 0 && !startsLikeNumber(word)))
            throw Error(Cause::NotFourNumbers, {excerpt(line.text)}, line.number);
        numbers[i] = parseWholeNumber(word, line.number);
    }
    if (!isNote(rest))
        throw Error(Cause::NotFourNumbers, {excerpt(line.text)}, line.number);
    // "1,1 2,2" is two squares. "1,5 2 3" and "1 2,5 3" are three numbers.
    const bool even =
        marksBefore[1] == marksBefore[3] && marksBefore[1].size() <= 1 && marksBefore[2].size() <= 1 &&
        (marksBefore[2] != "," || marksBefore[1] == "," || line.text.find(", ") != std::string_view::npos);
    if (!even)
        throw Error(Cause::UnevenSeparators, {excerpt(line.text)}, line.number);
    return numbers;
}

} // namespace

Fit fitsKamaCoder(std::string_view line) {
    const std::string_view whole = line;
    int words = 0;
    int numbers = 0;
    int leadingNumbers = 0;
    for (std::string_view word; !(word = takeWord(line, kFieldSeparators)).empty(); ++words) {
        numbers += static_cast<int>(startsLikeNumber(word) && word.find_first_of(":/-", 1) == std::string_view::npos);
        leadingNumbers += static_cast<int>(numbers == words + 1);
    }
    if (words == 4 && numbers == 4)
        return Fit::Yes;
    if (words >= 4 && leadingNumbers == 0 && Columns::namedBy({whole}))
        return Fit::Header;
    // "CS 101 2024" is a title; "1 1 x y" and "l 1 2 2" are slips.
    const bool slip = numbers == 2 ? startsLikeNumber(trimmed(whole, kFieldSeparators)) && words <= 4
                                   : numbers > 2 && 3 * numbers >= 2 * words;
    return slip || leadingNumbers >= 3 ? Fit::NearMiss : Fit::No;
}

Input readKamaCoder(std::string_view text, const Progress& progress) {
    Input input{InputKind::KamaCoder, Board(kKamaCoderSide, kKamaCoderSide), Notation::FromOne, Mode::Path};
    DataLines lines(text, fitsKamaCoder, progress);
    std::optional<Columns> columns;
    const char* headerInForce = nullptr;
    readCountedLines(input, lines, [&](Line line) {
        const std::optional<Line>& header = lines.header();
        if (const char* start = header ? &header->text.front() : nullptr; std::exchange(headerInForce, start) != start)
            columns = header ? Columns::namedBy(*header) : std::nullopt;
        const auto byName = columns ? columns->numbersIn(line) : std::nullopt;
        const auto [x1, y1, x2, y2] = byName ? *byName : readNumbers(line);
        return Query{Square{x1 - 1, y1 - 1}, Square{x2 - 1, y2 - 1}, {}, line.number};
    });
    return input;
}

std::optional<std::string> writeKamaCoder(const Scenario& scenario) {
    const Board board(kKamaCoderSide, kKamaCoderSide);
    if (!scenario.target || scenario.board.wallCount() > 0 || scenario.board.hasTerrain() ||
        !scenario.board.piece().isKnight() || !board.contains(scenario.knight) || !board.contains(*scenario.target))
        return std::nullopt;
    return check::pathProblem().inputOf({{scenario.knight, {*scenario.target}}});
}

} // namespace knightline
