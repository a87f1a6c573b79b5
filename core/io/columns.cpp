#include "core/io/columns.h"

#include "core/io/statement.h"

#include <algorithm>

namespace knightline {
namespace {

using namespace std::string_view_literals;

/// With a space for a delimiter, any run of separators is one. Otherwise fields may be empty, or quoted.
std::vector<std::string_view> fieldsOf(std::string_view line, char delimiter) {
    std::vector<std::string_view> fields;
    if (delimiter == ' ') {
        for (std::string_view word; !(word = takeWord(line, kFieldSeparators)).empty();)
            fields.push_back(word);
        return fields;
    }
    bool quoted = false;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= line.size(); ++i) {
        if (i == line.size() || (line[i] == delimiter && !quoted)) {
            fields.push_back(trimmed(line.substr(start, i - start), " \"*`"));
            start = i + 1;
        } else if (line[i] == '"') {
            quoted = !quoted;
        }
    }
    return fields;
}

struct Coordinate {
    int axis = 0; ///< 0 for x.
    int rank = 0; ///< Of two squares, the knight's has the lower.
};

std::optional<Coordinate> coordinateNamed(std::string_view name) {
    if (name.size() < 2 || name.size() > 20)
        return std::nullopt;
    // KamaCoder's own names.
    if (name.size() == 2 && (name[0] == 'a' || name[0] == 'b') && (name[1] == '1' || name[1] == '2'))
        return Coordinate{name[1] - '1', name[0] == 'a' ? 1 : 2};
    constexpr std::array kStarts{"0"sv, "s"sv, "k"sv, "start"sv, "from"sv, "source"sv, "knight"sv, "起点"sv};
    constexpr std::array kEnds{"2"sv, "t"sv, "e"sv, "g"sv, "end"sv, "to"sv, "goal"sv, "target"sv, "dest"sv, "终点"sv};
    const auto isAxis = [](char c) { return c == 'x' || c == 'y'; };
    if (isAxis(name.front()) == isAxis(name.back()))
        return std::nullopt;
    const int axis = (isAxis(name.front()) ? name.front() : name.back()) - 'x';
    const std::string_view which = trimmed(name.substr(isAxis(name.front()) ? 1 : 0, name.size() - 1), " _-.");
    if (which == "1" || std::ranges::count(kStarts, which) > 0)
        return Coordinate{axis, which == "1" ? 1 : 0};
    return std::ranges::count(kEnds, which) > 0 ? std::optional(Coordinate{axis, 2}) : std::nullopt;
}

struct NamedField {
    Coordinate coordinate;
    std::size_t place;
};

std::vector<NamedField> namesAmong(const std::vector<std::string_view>& fields) {
    std::vector<NamedField> names;
    for (std::size_t place = 0; place < fields.size(); ++place)
        if (const std::optional<Coordinate> coordinate = coordinateNamed(fields[place]))
            names.push_back({*coordinate, place});
    return names;
}

std::optional<std::array<std::size_t, 4>> placesOf(std::vector<NamedField> names) {
    if (names.size() != 4)
        return std::nullopt;
    std::ranges::sort(names, {},
                      [](const NamedField& name) { return std::pair(name.coordinate.rank, name.coordinate.axis); });
    for (int i = 0; i < 4; ++i)
        if (names[i].coordinate.axis != i % 2 || names[i].coordinate.rank != names[i ^ 1].coordinate.rank)
            return std::nullopt;
    if (names[0].coordinate.rank == names[2].coordinate.rank)
        return std::nullopt;
    return std::array{names[0].place, names[1].place, names[2].place, names[3].place};
}

} // namespace

std::optional<Columns> Columns::namedBy(Line header) {
    constexpr std::size_t kLongestHeader = 2000;
    if (header.text.size() > kLongestHeader || header.text.find_first_of("xyab") == std::string_view::npos)
        return std::nullopt;
    Columns columns(header);
    for (const char delimiter : "|;, "sv) {
        const std::vector<std::string_view> fields = fieldsOf(header.text, delimiter);
        const std::vector<NamedField> names = namesAmong(fields);
        columns.delimiter_ = delimiter;
        columns.count_ = fields.size();
        columns.places_ = placesOf(names);
        columns.isSentence_ = delimiter == ' ';
        // With a name mistyped, the others still show whether the usual order would be wrong.
        const bool isShuffled = delimiter == ' ' && fields.size() == 4 && names.size() >= 3 &&
                                std::ranges::any_of(names, [](const auto& name) {
                                    return static_cast<int>(name.place % 2) != name.coordinate.axis;
                                });
        if (columns.places_ || isShuffled)
            return columns;
    }
    return std::nullopt;
}

bool Columns::isRowWithHash(std::string_view line) const {
    if (!places_ || std::ranges::min(*places_) == 0 || !line.starts_with('#') || line.starts_with("# "))
        return false;
    const std::vector<std::string_view> fields = fieldsOf(line, delimiter_);
    return fields.size() > std::ranges::max(*places_) &&
           std::ranges::all_of(*places_, [&](std::size_t place) { return startsLikeNumber(fields[place]); });
}

bool Columns::areInUsualOrder() const {
    return std::ranges::is_sorted(*places_);
}

std::optional<std::array<int, 4>> Columns::numbersIn(Line row) {
    if (!places_)
        throw Error(Cause::ColumnNames, {excerpt(header_.text)}, header_.number);
    const std::size_t last = std::ranges::max(*places_);
    const std::vector<std::string_view> fields = fieldsOf(row.text, delimiter_);
    if (areInUsualOrder() && (last == 3 || (isSentence_ && fields.size() == 4)))
        return std::nullopt;
    // A spreadsheet may leave off empty fields at the end, and a note there may hold the delimiter.
    const bool hasSurplus = fields.size() > count_ && last + 1 == count_ &&
                            std::any_of(fields.begin() + std::ssize(*places_) + static_cast<std::ptrdiff_t>(count_ - 4),
                                        fields.end(), [](std::string_view field) { return !field.empty(); });
    if (fields.size() <= last || hasSurplus)
        throw Error(Cause::ColumnCount, {std::ssize(fields), static_cast<std::int64_t>(count_)}, row.number);
    isSentence_ = false;
    std::array<int, 4> numbers{};
    std::ranges::transform(*places_, numbers.begin(),
                           [&](std::size_t place) { return parseWholeNumber(fields[place], row.number); });
    return numbers;
}

} // namespace knightline
