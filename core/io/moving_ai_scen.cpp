// Moving AI's .scen: "version 1", then a row a query: bucket, map, width, height, start x and y, goal x and y, and the
// cost of the cheapest route. y runs down.
#include "core/io/readers.h"

#include <sstream>

namespace knightline {
namespace {

constexpr std::string_view kScenSeparators = " \t,;\"";

struct ScenRow {
    std::string map;
    std::array<std::string, 7> numbers; ///< Those after the map, folded.
};

/// Read from both ends, as a map's name may hold spaces.
std::optional<ScenRow> scenRowOf(std::string_view line) {
    ScenRow row;
    if (!startsLikeNumber(foldText(takeWord(line, kScenSeparators))))
        return std::nullopt;
    for (std::size_t left = row.numbers.size(); left > 0; --left) {
        std::string& number = row.numbers[left - 1];
        line = trimmed(line, kScenSeparators);
        const std::size_t start = line.find_last_of(kScenSeparators) + 1;
        number = foldText(line.substr(start));
        if (!startsLikeNumber(number))
            return std::nullopt;
        line = line.substr(0, start);
    }
    line = trimmed(line, kScenSeparators);
    row.map = line.substr(line.find_last_of("/\\:") + 1);
    return row.map.empty() ? std::nullopt : std::optional(row);
}

bool isScenHeader(std::string_view line) {
    const std::string folded = foldText(line.substr(0, 100));
    std::string_view rest = folded;
    return takeWord(rest, kScenSeparators) == "version" && startsLikeNumber(trimmed(rest, kScenSeparators));
}

Board loadMap(const std::string& name, const MapSource& maps, int line) {
    try {
        if (const std::optional<std::string> bytes = maps ? maps(name) : std::nullopt) {
            Board board = readMovingAiMap(foldText(decodeText(*bytes)), {}).board;
            board.setPiece(PathPiece::grid8());
            return board;
        }
    } catch (const Error&) {
        throw Error(Cause::MapUnusable, {name}, line);
    }
    constexpr std::size_t kLongestName = 255;
    throw Error(Cause::MapMissing, {name.size() > kLongestName ? excerpt(name) : name}, line);
}

std::optional<double> parsePublishedCost(const std::string& word) {
    std::istringstream stream(word);
    stream.imbue(std::locale::classic());
    double cost = 0;
    return stream >> cost && stream.eof() ? std::optional(cost) : std::nullopt;
}

} // namespace

bool isMovingAiScen(std::string_view text) {
    constexpr std::size_t kOpening = 4096;
    bool hasHeader = false;
    for (LineReader lines(text.substr(0, kOpening)); const std::optional<Line> line = lines.next();) {
        const bool namesMap = foldText(line->text).find(".map") != std::string::npos;
        if (startsLikeNumber(trimmed(line->text, kScenSeparators)))
            return (hasHeader && namesMap) || ((hasHeader || namesMap) && scenRowOf(line->text));
        hasHeader = hasHeader || isScenHeader(line->text);
    }
    return false;
}

Input readMovingAiScen(std::string_view text, const MapSource& maps, const Progress& progress) {
    Input input{.kind = InputKind::MovingAiScen, .notation = Notation::FromZero, .mode = Mode::Path};
    std::map<std::string, int> keyOfMap;
    for (LineReader lines(text, progress); const std::optional<Line> line = lines.next();) {
        const std::string_view data = trimmed(line->text, kScenSeparators);
        const bool isTitle = input.queries.empty() && !startsLikeNumber(data);
        if (data.empty() || isTitle || data.starts_with('#') || data == "```" || isScenHeader(data))
            continue;
        const std::optional<ScenRow> row = scenRowOf(data);
        const std::optional<double> cost = row ? parsePublishedCost(row->numbers.back()) : std::nullopt;
        if (!cost)
            throw Error(Cause::ScenRow, {excerpt(foldText(data))}, line->number);
        const auto [entry, isNew] = keyOfMap.emplace(row->map, static_cast<int>(keyOfMap.size()) + 1);
        if (isNew)
            input.ownBoards.emplace(entry->second, loadMap(row->map, maps, line->number));
        const Board& board = input.ownBoards.at(entry->second);
        if (isNew && (input.queries.empty() || board.width() > input.board.width()))
            input.board = board;

        const auto number = [&](std::size_t index) { return parseWholeNumber(row->numbers[index], line->number); };
        if (number(0) != board.width() || number(1) != board.height())
            throw Error(Cause::MapSize, {row->map, number(0), number(1), board.width(), board.height()}, line->number);
        const auto square = [&](std::size_t index, Cause offBoard, Cause onWall) {
            // Checked here, so that a message has the numbers that the file has.
            const Square written{number(index), number(index + 1)};
            if (!board.contains(written))
                throw Error(offBoard, {written, board.width(), board.height()}, line->number);
            const Square upward{written.x, board.height() - 1 - written.y};
            if (board.isWall(upward))
                throw Error(onWall, {written}, line->number);
            return upward;
        };
        addQuery(input, {square(2, Cause::KnightOffBoard, Cause::KnightOnWall),
                         square(4, Cause::TargetOffBoard, Cause::TargetOnWall),
                         {},
                         line->number,
                         entry->second,
                         cost});
    }
    return input;
}

} // namespace knightline
