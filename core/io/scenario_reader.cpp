// Knightline's own format: JSON, described in docs/command-line.md.
#include "core/io/json_outline.h"
#include "core/io/readers.h"
#include "core/io/writers.h"
#include "core/search/settings.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace knightline {
namespace {

constexpr std::size_t kMostWarnings = 10;

[[noreturn]] void misshapen(std::string_view key, const char* example) {
    throw Error(Cause::KeyShape, {std::string(key), example});
}

std::string textOf(std::string_view key, std::string_view json) {
    if (!json.starts_with('"'))
        misshapen(key, "\"text\"");
    return nlohmann::json::parse(json).get<std::string>();
}

/// Takes one "[x, y]" off the front of valid JSON. Working on the text keeps millions of walls cheap.
Square takeSquare(std::string_view& json, std::string_view key, const char* example) {
    const std::size_t end = json.find(']');
    std::string_view inside = json.starts_with('[') ? json.substr(1, end - 1) : "";
    const std::string_view x = takeWord(inside, " \n,");
    const std::string_view y = takeWord(inside, " \n,");
    if (!startsLikeNumber(x) || !startsLikeNumber(y) || !trimmed(inside).empty())
        misshapen(key, example);
    json.remove_prefix(end + 1);
    return {parseWholeNumber(x, 0), parseWholeNumber(y, 0)};
}

template <typename Visit>
void forEachSquare(std::string_view json, std::string_view key, const Visit& visit) {
    constexpr const char* kExample = "[[1, 6], [7, 1]]";
    if (!json.starts_with('['))
        misshapen(key, kExample);
    for (json = json.substr(1, json.size() - 2); !(json = trimmed(json, " \n,")).empty();)
        visit(takeSquare(json, key, kExample));
}

void readWallRows(std::string_view json, Board& board) {
    constexpr const char* kExample = R"(["..#", "#.."])";
    if (!json.starts_with('['))
        misshapen("wall-rows", kExample);
    int rows = 0;
    json = json.substr(1, json.size() - 2);
    for (std::string_view word; !(word = takeWord(json, " \n,")).empty(); ++rows) {
        const std::string_view row = trimmed(word, "\"");
        if (row.size() + 2 != word.size() || row.find_first_not_of(".#") != std::string_view::npos)
            misshapen("wall-rows", kExample);
        if (std::ssize(row) != board.width())
            throw Error(Cause::MapRowLength, {std::ssize(row), board.width()});
        for (int x = 0; x < board.width() && rows < board.height(); ++x)
            if (row[x] == '#')
                board.setWall({x, board.height() - 1 - rows});
    }
    if (rows != board.height())
        throw Error(Cause::MapRowCount, {rows, board.height()});
}

/// The members of one object. What is not asked for gives a warning.
class Members {
public:
    Members(JsonMember object, Input& input)
        : members_(outlineJson(object.text, object.line)), line_(object.line), input_(input) {}

    /// Calls `read` with the member if it is there, and gives its line to any error.
    template <typename Read>
    bool optional(std::string_view key, const Read& read) {
        const auto found = members_.find(key);
        if (found == members_.end())
            return false;
        const JsonMember member = members_.extract(found).mapped();
        try {
            if (member.text != "null")
                read(member);
        } catch (const Error& error) {
            input_.blame({.line = error.problem().line > 0 ? error.problem().line : member.line}, error);
        }
        return member.text != "null";
    }

    template <typename Read>
    void required(std::string_view key, const Read& read) {
        if (!optional(key, read))
            throw Error(Cause::KeyMissing, {std::string(key)}, line_);
    }

    void warnOfTheRest() {
        for (const auto& [key, member] : members_)
            if (input_.warnings.size() < kMostWarnings)
                input_.warnings.push_back({Cause::KeyUnknown, {excerpt(foldText(key))}, member.line});
    }

private:
    std::map<std::string, JsonMember, std::less<>> members_;
    int line_;
    Input& input_;
};

Board readBoard(JsonMember json, Input& input) {
    if (!json.text.starts_with('{'))
        misshapen("board", R"({"width": 8, "height": 8})");
    Members members(json, input);
    Square size;
    members.required("width", [&](JsonMember width) { size.x = parseWholeNumber(width.text, 0); });
    members.required("height", [&](JsonMember height) { size.y = parseWholeNumber(height.text, 0); });
    members.warnOfTheRest();
    return {size.x, size.y};
}

SettingTexts readSettings(JsonMember json, Input& input) {
    if (!json.text.starts_with('{'))
        misshapen("search", R"({"heuristic": "euclidean"})");
    Members members(json, input);
    SettingTexts texts;
    for (const std::string_view name : kSettingNames)
        members.optional(name, [&](JsonMember value) {
            texts.emplace(name, value.text.starts_with('"') ? textOf(name, value.text) : value.text);
        });
    members.warnOfTheRest();
    withSettings({}, texts); // Throws here, where the line is known.
    return texts;
}

} // namespace

Input readScenario(std::string_view text, int firstLine) {
    Input input{.kind = InputKind::Scenario, .notation = Notation::FromZero};
    Members members({text, firstLine}, input);
    const auto requireFormat = [](JsonMember format) {
        if (format.text != "\"knightline\"")
            throw Error(Cause::NotAScenario);
    };
    if (!members.optional("format", requireFormat))
        throw Error(Cause::NotAScenario, {}, firstLine);
    members.required("version", [](JsonMember json) {
        const int version = parseWholeNumber(json.text, 0);
        if (version > kScenarioVersion)
            throw Error(Cause::VersionTooNew, {version, kScenarioVersion});
        if (version < 1)
            misshapen("version", "1");
    });

    members.required("board", [&](JsonMember json) { input.board = readBoard(json, input); });
    members.optional("wall-rows", [&](JsonMember json) { readWallRows(json.text, input.board); });
    members.optional("walls", [&](JsonMember json) {
        forEachSquare(json.text, "walls", [&](Square wall) { input.board.setWall(wall); });
    });
    Query query;
    members.required("knight", [&](JsonMember json) {
        query.knight = takeSquare(json.text, "knight", "[2, 4]");
        query.line = json.line;
    });
    members.optional("target", [&](JsonMember json) {
        query.target = takeSquare(json.text, "target", "[2, 4]");
        input.targetLine = json.line;
    });
    members.optional("pawns", [&](JsonMember json) {
        input.pawnsLine = json.line;
        forEachSquare(json.text, "pawns", [&](Square pawn) {
            if (query.pawns.size() == kMaxPawns)
                throw Error(Cause::TooManyPawns, {kMaxPawns});
            query.pawns.push_back(pawn);
        });
    });
    input.queries.push_back(std::move(query));

    members.optional("search", [&](JsonMember json) { input.settings = readSettings(json, input); });
    members.optional("mode", [&](JsonMember json) {
        input.mode = static_cast<Mode>(parseChoice(textOf("mode", json.text), kModeNames, "mode"));
    });
    members.optional("labels", [&](JsonMember json) {
        input.labels = static_cast<Notation>(parseChoice(textOf("labels", json.text), kNotationNames, "labels"));
    });
    members.warnOfTheRest();
    return input;
}

} // namespace knightline
