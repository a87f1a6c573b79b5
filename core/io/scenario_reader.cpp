// Knightline's own format: JSON, described in docs/developers/formats.md.
#include "core/io/piece_names.h"
#include "core/io/readers.h"
#include "core/io/scenario.h"
#include "core/io/writers.h"
#include "core/search/settings.h"

#include <algorithm>

namespace knightline {
namespace {

constexpr std::size_t kMostWarnings = 10;

[[noreturn]] void misshapen(std::string_view key, const char* example) {
    throw Error(Cause::KeyShape, {std::string(key), example});
}

const std::string& textOf(const JsonValue& json) {
    if (!json.is(JsonValue::Kind::Text))
        misshapen(json.key, "\"text\"");
    return json.text;
}

/// Any value, as a message or a setting shows it.
std::string writtenForm(const JsonValue& json) {
    return json.is(JsonValue::Kind::List) ? "[...]" : json.is(JsonValue::Kind::Object) ? "{...}" : json.text;
}

int numberOf(const JsonValue& json) {
    return parseWholeNumber(json.is(JsonValue::Kind::Text) ? '"' + json.text + '"' : writtenForm(json), 0);
}

Square squareOf(const JsonValue& json, std::string_view key, const char* example = "[2, 4]") {
    const auto isNumber = [](const JsonValue& item) { return item.is(JsonValue::Kind::Number); };
    if (!json.is(JsonValue::Kind::List) || !json.squares.empty() || json.items.size() != 2 ||
        !std::ranges::all_of(json.items, isNumber))
        misshapen(key, example);
    return {numberOf(json.items[0]), numberOf(json.items[1])};
}

template <typename Visit>
void forEachSquare(const JsonValue& json, const Visit& visit) {
    constexpr const char* kExample = "[[1, 6], [7, 1]]";
    if (!json.is(JsonValue::Kind::List))
        misshapen(json.key, kExample);
    std::ranges::for_each(json.squares, visit);
    for (const JsonValue& item : json.items)
        visit(squareOf(item, json.key, kExample));
}

/// A string for each row, from the top. `require` throws for a row with a wrong symbol.
template <typename Require, typename Place>
void readRows(const JsonValue& json, const Board& board, const char* example, const Require& require,
              const Place& place) {
    if (!json.is(JsonValue::Kind::List) || !json.squares.empty())
        misshapen(json.key, example);
    int y = board.height();
    for (const JsonValue& item : json.items) {
        const std::string row = foldText(item.text);
        if (!item.is(JsonValue::Kind::Text))
            misshapen(json.key, example);
        require(row);
        if (std::ssize(row) != board.width())
            throw Error(Cause::MapRowLength, {std::ssize(row), board.width()});
        --y;
        for (int x = 0; x < board.width() && y >= 0; ++x)
            if (row[x] != '.')
                place(Square{x, y}, row[x]);
    }
    if (y != 0)
        throw Error(Cause::MapRowCount, {std::ssize(json.items), board.height()});
}

void readWallRows(const JsonValue& json, Board& board) {
    constexpr const char* kExample = R"(["..#", "#.."])";
    const auto require = [&json](std::string_view row) {
        if (row.find_first_not_of(".#") != std::string_view::npos)
            misshapen(json.key, kExample);
    };
    readRows(json, board, kExample, require, [&board](Square square, char /*wall*/) { board.setWall(square); });
}

void readTerrainRows(const JsonValue& json, Board& board) {
    const auto require = [](std::string_view row) {
        if (const std::size_t wrong = row.find_first_not_of(".123456789"); wrong != std::string_view::npos)
            throw Error(Cause::TerrainCost, {std::string(firstCharacter(row.substr(wrong)))});
    };
    readRows(json, board, R"(["..5", "92."])", require,
             [&board](Square square, char cost) { board.setTerrain(square, cost - '0'); });
}

/// The members of one object. What is not asked for gives a warning.
class Members {
public:
    Members(const JsonValue& object, Input& input) : line_(object.line), input_(input) {
        for (const JsonValue& member : object.items)
            members_.emplace(foldText(member.key), &member);
    }

    /// Calls `read` with the member if it is there, and gives its line to any error.
    template <typename Read>
    bool optional(std::string_view key, const Read& read) {
        const auto found = members_.find(key);
        if (found == members_.end())
            return false;
        const JsonValue& member = *members_.extract(found).mapped();
        try {
            if (!member.is(JsonValue::Kind::Null))
                read(member);
        } catch (const Error& error) {
            input_.blame({.line = error.problem().line > 0 ? error.problem().line : member.line}, error);
        }
        return !member.is(JsonValue::Kind::Null);
    }

    template <typename Read>
    void required(std::string_view key, const Read& read) {
        if (!optional(key, read))
            throw Error(Cause::KeyMissing, {std::string(key)}, line_);
    }

    void warnOfTheRest() {
        for (const auto& [key, member] : members_)
            if (input_.warnings.size() < kMostWarnings)
                input_.warnings.push_back({Cause::KeyUnknown, {excerpt(key)}, member->line});
    }

private:
    std::map<std::string, const JsonValue*, std::less<>> members_;
    int line_;
    Input& input_;
};

Board readBoard(const JsonValue& json, Input& input) {
    if (!json.is(JsonValue::Kind::Object))
        misshapen("board", R"({"width": 8, "height": 8})");
    Members members(json, input);
    Square size;
    members.required("width", [&](const JsonValue& width) { size.x = numberOf(width); });
    members.required("height", [&](const JsonValue& height) { size.y = numberOf(height); });
    members.warnOfTheRest();
    return {size.x, size.y};
}

SettingTexts readSettings(const JsonValue& json, Input& input) {
    if (!json.is(JsonValue::Kind::Object))
        misshapen("search", R"({"heuristic": "euclidean"})");
    Members members(json, input);
    SettingTexts texts;
    for (const std::string_view name : kSettingNames)
        members.optional(name, [&](const JsonValue& value) { texts.emplace(name, writtenForm(value)); });
    members.warnOfTheRest();
    withSettings({}, texts); // Throws here, where the line is known.
    return texts;
}

void requireKnownVersion(const JsonValue& json) {
    const int version = numberOf(json);
    if (version > kScenarioVersion)
        throw Error(Cause::VersionTooNew, {version, kScenarioVersion});
    if (version < 1)
        misshapen("version", "1");
}

void readPosition(Members& members, Input& input) {
    members.required("board", [&](const JsonValue& json) { input.board = readBoard(json, input); });
    members.optional("wall-rows", [&](const JsonValue& json) { readWallRows(json, input.board); });
    members.optional(
        "walls", [&](const JsonValue& json) { forEachSquare(json, [&](Square wall) { input.board.setWall(wall); }); });
    members.optional("terrain-rows", [&](const JsonValue& json) { readTerrainRows(json, input.board); });
    members.optional("piece", [&](const JsonValue& json) { input.board.setPiece(parsePiece(textOf(json))); });
    Query query;
    members.required("knight", [&](const JsonValue& json) {
        query.knight = squareOf(json, "knight");
        query.line = json.line;
    });
    members.optional("target", [&](const JsonValue& json) {
        query.target = squareOf(json, "target");
        input.targetLine = json.line;
    });
    members.optional("pawns", [&](const JsonValue& json) {
        input.pawnsLine = json.line;
        forEachSquare(json, [&](Square pawn) {
            if (query.pawns.size() == kMaxPawns)
                throw Error(Cause::TooManyPawns, {kMaxPawns});
            query.pawns.push_back(pawn);
        });
    });
    input.queries.push_back(std::move(query));

    members.optional("search", [&](const JsonValue& json) { input.settings = readSettings(json, input); });
    members.optional("mode",
                     [&](const JsonValue& json) { input.mode = parseChoice(textOf(json), kModeNames, "mode"); });
    members.optional(
        "labels", [&](const JsonValue& json) { input.labels = parseChoice(textOf(json), kNotationNames, "labels"); });
    members.warnOfTheRest();
}

} // namespace

bool isScenarioKey(std::string_view key) {
    constexpr std::array<std::string_view, 15> kKeys{"format",    "version", "board",  "width",  "height",
                                                     "wall-rows", "walls",   "knight", "target", "pawns",
                                                     "search",    "mode",    "labels", "piece",  "terrain-rows"};
    const std::string folded = foldText(key);
    return std::ranges::count(kKeys, folded) + std::ranges::count(kSettingNames, folded) > 0;
}

Input readScenario(std::string_view text, int firstLine, const Progress& progress) {
    const JsonValue scenario = parseJson(text, isScenarioKey, firstLine, progress);
    Input input{.kind = InputKind::Scenario, .notation = Notation::FromZero};
    Members members(scenario, input);
    const auto requireFormat = [](const JsonValue& format) {
        if (format.text != "knightline")
            throw Error(Cause::NotAScenario);
    };
    if (!members.optional("format", requireFormat))
        throw Error(Cause::NotAScenario, {}, firstLine);
    members.required("version", requireKnownVersion);
    readPosition(members, input);
    return input;
}

Input readEmbeddedScenario(const JsonValue& scenario) {
    Input input{.kind = InputKind::Scenario, .notation = Notation::FromZero};
    Members members(scenario, input);
    members.optional("format", [](const JsonValue&) {});
    members.optional("version", [](const JsonValue& json) {
        json.is(JsonValue::Kind::Number) ? requireKnownVersion(json) : void();
    });
    readPosition(members, input);
    try {
        validate(input.scenario(input.queries.front()));
    } catch (const Error& error) {
        input.blame(input.queries.front(), error);
    }
    return input;
}

SettingTexts readSearchSettings(const JsonValue& search, std::vector<Problem>& warnings) {
    Input input;
    SettingTexts texts = readSettings(search, input);
    warnings.insert(warnings.end(), input.warnings.begin(), input.warnings.end());
    return texts;
}

} // namespace knightline
