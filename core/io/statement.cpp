#include "core/io/statement.h"

#include <algorithm>

namespace knightline {
namespace {

using namespace std::string_view_literals;

// A label comes before any label that it starts with.
constexpr std::array kInputLabels{"sample input"sv, "example input"sv, "input"sv,    "example"sv,  "test case"sv,
                                  "case"sv,         "输入示例"sv,      "输入样例"sv, "样例输入"sv, "示例输入"sv,
                                  "输入"sv,         "輸入"sv,          "示例"sv,     "样例"sv};
constexpr std::array kAnswerLabels{"sample output"sv, "example output"sv, "output"sv,   "expected"sv, "explanation"sv,
                                   "constraints"sv,   "note"sv,           "hint"sv,     "输出"sv,     "輸出"sv,
                                   "样例输出"sv,      "示例输出"sv,       "预期结果"sv, "解释"sv,     "解釋"sv,
                                   "说明"sv,          "提示"sv,           "数据范围"sv};
constexpr std::string_view kMarkup = " *`>#";

template <std::size_t Count>
std::string_view labelOf(std::string_view line, const std::array<std::string_view, Count>& labels) {
    const auto* const found = std::ranges::find_if(labels, [&](std::string_view label) {
        return line.starts_with(label) && (line.size() == label.size() || !isLetter(line[label.size()]));
    });
    return found != labels.end() ? *found : "";
}

/// These start with '#', but stand where a number should: taking the row for a comment would lose a query.
constexpr std::array kSpreadsheetErrors{"#div/0!"sv, "#n/a"sv,  "#name?"sv, "#null!"sv,
                                        "#num!"sv,   "#ref!"sv, "#value!"sv};

bool isFiller(std::string_view line) {
    return line.starts_with('#') || line.starts_with("//") || line.starts_with("```") ||
           trimmed(line, " ,;\"|-=*`>").empty();
}

} // namespace

std::string_view withoutInputLabel(std::string_view line) {
    line = trimmed(line, kMarkup);
    const std::string_view label = labelOf(line, kInputLabels);
    if (label.empty())
        return line;
    line.remove_prefix(label.size());
    // In "Example 2:" and "Sample Input 2" the number belongs to the label; in "Input: 2" it is data.
    const std::size_t afterNumber = line.find_first_not_of(" #*0123456789");
    if (afterNumber == std::string_view::npos)
        return startsLikeNumber(trimmed(line, kMarkup)) && !loneNumber(trimmed(line, kMarkup)) ? trimmed(line) : "";
    if (line[afterNumber] == ':')
        line.remove_prefix(afterNumber + 1);
    return trimmed(line, kMarkup);
}

std::optional<std::string_view> loneNumber(std::string_view line) {
    const std::string_view word = takeWord(line, kFieldSeparators);
    const bool numeric = startsLikeNumber(word) && word.find_first_not_of("0123456789.", 1) == std::string_view::npos;
    return numeric && takeWord(line, kFieldSeparators).empty() ? std::optional(word) : std::nullopt;
}

std::optional<Line> DataLines::next() {
    while (std::optional<Line> line = lines_.next()) {
        if (const std::string_view error = labelOf(line->text, kSpreadsheetErrors); !error.empty())
            throw Error(Cause::NotWholeNumber, {std::string(error)}, line->number);
        const std::string_view bare = trimmed(line->text, kMarkup);
        if (!labelOf(bare, kAnswerLabels).empty()) {
            inAnswer_ = hadData_;
            continue;
        }
        const bool labelled = !labelOf(bare, kInputLabels).empty();
        if (!labelled && isFiller(line->text))
            continue;
        line->text = withoutInputLabel(line->text);
        if (labelled) {
            inAnswer_ = false;
            // Digits after "Case 2:" were meant as data, however badly they fit.
            inTitle_ = bare.find(':') == std::string_view::npos || !std::ranges::any_of(line->text, isDigit);
            linesInSection_ = 0;
        }
        if (fits_(line->text) == Fit::No && (inAnswer_ || (inTitle_ && !loneNumber(line->text))))
            continue;
        inTitle_ = false;
        hadData_ = true;
        ++linesInSection_;
        return line;
    }
    return std::nullopt;
}

void readCountedLines(Input& input, DataLines lines, Query (*readQuery)(Line)) {
    struct Count {
        int promised;
        int line;
        std::ptrdiff_t queriesBefore;
    };
    std::optional<Count> count;
    const auto settleCount = [&] {
        if (count && count->promised != std::ssize(input.queries) - count->queriesBefore)
            throw Error(Cause::CountMismatch, {count->promised, std::ssize(input.queries) - count->queriesBefore},
                        count->line);
        count.reset();
    };
    while (const std::optional<Line> line = lines.next()) {
        if (lines.inAnswer()) {
            // Only a count that is already met shows that this is no query.
            if (count && count->promised == std::ssize(input.queries) - count->queriesBefore)
                continue;
            throw Error(Cause::QueryInAnswer, {excerpt(line->text)}, line->number);
        }
        if (lines.atSectionStart())
            settleCount();
        if (const auto number = lines.atSectionStart() ? loneNumber(line->text) : std::nullopt) {
            count = Count{parseWholeNumber(*number, line->number), line->number, std::ssize(input.queries)};
            if (count->promised > kMaxQueries)
                throw Error(Cause::TooManyQueries, {kMaxQueries}, line->number);
        } else {
            addQuery(input, readQuery(*line));
        }
    }
    settleCount();
}

} // namespace knightline
