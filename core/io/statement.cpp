#include "core/io/statement.h"

#include "core/io/columns.h"

#include <algorithm>

namespace knightline {
namespace {

using namespace std::string_view_literals;

// A word comes before any word that it starts with.
constexpr std::array kQualifiers{""sv,          "sample "sv,        "example "sv, "test "sv, "your "sv,     "actual "sv,
                                 "standard "sv, "last executed "sv, "样例"sv,     "示例"sv,  "测试"sv,      "预期"sv,
                                 "期望"sv,      "你的"sv,           "实际"sv,     "标准"sv,  "最后执行的"sv};
constexpr std::array kInputWords{"input"sv, "输入示例"sv, "输入样例"sv, "输入"sv, "輸入"sv};
constexpr std::array kAnswerWords{"output"sv, "输出"sv, "輸出"sv};
constexpr std::array kCaseLabels{"example"sv, "test case"sv, "case"sv, "示例"sv, "样例"sv};
constexpr std::array kRemarkLabels{"expected"sv, "explanation"sv, "constraints"sv, "note"sv, "hint"sv, "stdout"sv,
                                   "预期结果"sv, "解释"sv,        "解釋"sv,        "说明"sv, "提示"sv, "数据范围"sv};
constexpr std::string_view kMarkup = " *`>#";

/// The length of the word that begins the line, or 0.
template <std::size_t Count>
std::size_t leadingWord(std::string_view line, const std::array<std::string_view, Count>& words) {
    const auto* const found = std::ranges::find_if(words, [&](std::string_view word) {
        return line.starts_with(word) && (line.size() == word.size() || !isLetter(line[word.size()]));
    });
    return found != words.end() ? found->size() : 0;
}

struct FoundLabel {
    Label kind = Label::None;
    std::string_view rest{};
};

FoundLabel findLabel(std::string_view line) {
    line = trimmed(line, kMarkup);
    line.remove_prefix(line.starts_with("- ") || line.starts_with('[') ? 1 : 0);
    line = trimmed(line, kMarkup);
    if (line.empty() || isDigit(line.front()))
        return {};
    for (const std::string_view qualifier : kQualifiers) {
        if (!line.starts_with(qualifier))
            continue;
        const std::string_view rest = line.substr(qualifier.size());
        if (leadingWord(rest, kAnswerWords) > 0)
            return {Label::Answer};
        if (const std::size_t length = leadingWord(rest, kInputWords))
            return {Label::Input, rest.substr(length)};
    }
    if (const std::size_t length = leadingWord(line, kCaseLabels))
        return {Label::Input, line.substr(length)};
    return {leadingWord(line, kRemarkLabels) > 0 ? Label::Answer : Label::None};
}

bool hasColon(std::string_view afterLabel) {
    return trimmed(afterLabel, " #*0123456789").starts_with(':');
}

/// In "Example 2:" and "Sample Input 2" the number belongs to the label; in "Input: 2" it is data.
std::string_view dataAfterLabel(std::string_view rest) {
    const std::size_t afterNumber = rest.find_first_not_of(" #*]0123456789");
    if (afterNumber == std::string_view::npos) {
        rest = trimmed(rest, " #*]");
        return startsLikeNumber(rest) && !loneNumber(rest) ? rest : "";
    }
    return trimmed(rest.substr(rest[afterNumber] == ':' ? afterNumber + 1 : 0), kMarkup);
}

/// These start with '#', but stand where a number should: taking the row for a comment would lose a query.
constexpr std::array kSpreadsheetErrors{"#div/0!"sv, "#n/a"sv,  "#name?"sv, "#null!"sv,
                                        "#num!"sv,   "#ref!"sv, "#value!"sv};

bool isComment(std::string_view line) {
    return line.starts_with('#') || line.starts_with("//");
}

bool isRule(std::string_view line) {
    return line.starts_with("```") || trimmed(line, " ,;:\"|-=*`>/").empty();
}

bool looksLikeCode(std::string_view line) {
    constexpr std::array kPlainFences{"text"sv, "txt"sv, "plain"sv, "plaintext"sv, "none"sv, "csv"sv, "json"sv};
    if (line.starts_with("```"))
        return !trimmed(line, " `").empty() && leadingWord(trimmed(line, " `"), kPlainFences) == 0;
    constexpr std::array kKeywords{"class"sv, "def"sv, "import"sv, "package"sv, "using"sv};
    const bool callsOrIndexes = std::ranges::adjacent_find(line, [](char before, char bracket) {
                                    return isLetter(before) && (bracket == '(' || bracket == '[');
                                }) != line.end();
    return callsOrIndexes || line.ends_with('{') || leadingWord(line, kKeywords) > 0;
}

/// "1. ", "2) ", "(3) ", "- "
std::string_view withoutListMark(std::string_view line) {
    if (line.starts_with("- ") || line.starts_with("+ "))
        return trimmed(line.substr(1), kMarkup);
    if (line.starts_with("•"))
        return trimmed(line.substr("•"sv.size()), kMarkup);
    const std::size_t start = line.starts_with('(') ? 1 : 0;
    const std::size_t end = line.find_first_not_of("0123456789", start);
    const bool numbered = end != std::string_view::npos && end > start && end + 1 < line.size() &&
                          ".):"sv.find(line[end]) != std::string_view::npos &&
                          (line[end + 1] == ' ' || isLetter(line[end + 1]));
    return numbered ? trimmed(line.substr(end + 1), kMarkup) : line;
}

int numbersIn(std::string_view line) {
    int numbers = 0;
    for (std::string_view word; !(word = takeWord(line, kFieldSeparators)).empty();)
        numbers += static_cast<int>(startsLikeNumber(word));
    return numbers;
}

} // namespace

std::optional<std::string_view> loneNumber(std::string_view line) {
    const std::string_view word = takeWord(line, kFieldSeparators);
    const bool numeric = startsLikeNumber(word) && word.find_first_not_of("0123456789.", 1) == std::string_view::npos;
    return numeric && takeWord(line, kFieldSeparators).empty() ? std::optional(word) : std::nullopt;
}

Label labelOf(std::string_view line) {
    return findLabel(line).kind;
}

bool holdsQuery(std::string_view line) {
    if (fitsFen(line) == Fit::Yes ||
        (line.find("[[") != std::string_view::npos && line.find("kx") != std::string_view::npos))
        return true;
    int numbers = 0;
    int squares = 0;
    for (std::string_view word; !(word = takeWord(line, " ,;\"|()[]>*`")).empty();) {
        if (word == "to" || word == "-" || word == "=" || word == "→" || word == "到")
            continue;
        word = trimmed(word.substr(word.rfind(':') + 1), ".-");
        const std::optional<Square> square = parseChessSquare(word);
        numbers = !word.empty() && std::ranges::all_of(word, isDigit) ? numbers + 1 : 0;
        squares = square && Board().contains(*square) ? squares + 1 : 0;
        if (numbers == 4 || squares == 2 || fitsChessSquares(word) == Fit::Yes)
            return true;
    }
    return false;
}

bool isNote(std::string_view rest) {
    std::string_view words = rest;
    const std::string_view first = takeWord(words, kFieldSeparators);
    return !startsLikeNumber(first) && !parseChessSquare(first) && !holdsQuery(rest);
}

bool DataLines::followLabel(Line& line) {
    if (const auto columns =
            header_ && !inAnswer_ && line.text.starts_with('#') ? Columns::namedBy(*header_) : std::nullopt;
        columns && columns->isRowWithHash(line.text)) {
        line.text.remove_prefix(1);
        return true;
    }
    // In a table, "example" and "note" are what a row is called.
    const bool isRow =
        header_ && !inAnswer_ && line.text.find(':') == std::string_view::npos && numbersIn(line.text) >= 4;
    const auto [label, rest] = isRow || fits_(line.text) == Fit::Header ? FoundLabel{} : findLabel(line.text);
    if (label == Label::Answer && hadData_) {
        inAnswer_ = true;
        return false;
    }
    // After an example, "input = read()", "case 1:" and "Input is short" begin no other.
    const bool isWord = inAnswer_ && label == Label::Input && fits_(dataAfterLabel(rest)) == Fit::No &&
                        (hasColon(rest) ? inCode_ && line.text.starts_with("case") : !dataAfterLabel(rest).empty());
    if (label != Label::Input || isWord) {
        inCode_ = inCode_ || ((inTitle_ || inAnswer_) && !isComment(line.text) && looksLikeCode(line.text));
        const std::string_view bare = trimmed(line.text, " #/");
        if (isComment(line.text) && !inAnswer_ && fits_(bare) == Fit::Header)
            header_ = Line{bare, line.number};
        return !isComment(line.text) && !isRule(line.text);
    }
    line.text = dataAfterLabel(rest);
    inAnswer_ = inCode_ = false;
    underInputLabel_ = true;
    // Digits after "Case 2:" were meant as data, however badly they fit.
    inTitle_ = !hasColon(rest) || !std::ranges::any_of(line.text, isDigit);
    linesInSection_ = 0;
    header_.reset();
    labelComes_.reset();
    return true;
}

void DataLines::takeOffDecoration(Line& line) {
    line.text = trimmed(line.text, kMarkup);
    const std::string_view data =
        trimmed(line.text.substr(0, std::min(line.text.find('#'), line.text.find("//"))), kMarkup);
    if (data.size() < line.text.size() &&
        leadingWord(line.text.substr(line.text.find_first_of("#/")), kSpreadsheetErrors) == 0 &&
        (fits_(withoutListMark(data)) >= Fit::NearMiss || loneNumber(data)))
        line.text = data;
    fit_ = fits_(line.text);
    // Not in a table, where the number is a field.
    const std::string_view item =
        header_ && fit_ != Fit::No && !line.text.starts_with('-') ? line.text : withoutListMark(line.text);
    if (item.size() < line.text.size() && fits_(item) >= Fit::NearMiss) {
        line.text = item;
        fit_ = fits_(item);
    }
}

bool DataLines::labelComesBeforeData() {
    for (LineReader ahead = lines_; !labelComes_;) {
        const std::optional<Line> line = ahead.next();
        if (line && labelOf(line->text) == Label::Input)
            labelComes_ = true;
        else if (!line || (!isComment(line->text) && fits_(trimmed(line->text, kMarkup)) == Fit::Yes))
            labelComes_ = false;
    }
    return *labelComes_;
}

bool DataLines::isProse(const Line& line) {
    if (fit_ == Fit::Yes || (!inTitle_ && !inAnswer_))
        return false;
    if (inAnswer_)
        return fit_ == Fit::No || inCode_;
    // Above a statement's example, anything may be said. Above plain data, only a title.
    const bool isLone = loneNumber(line.text).has_value();
    if (fit_ == Fit::No && !isLone)
        return !(holdsQuery(line.text) || (header_ && numbersIn(line.text) >= 3)) || labelComesBeforeData();
    if (fit_ == Fit::Part && inCode_ && !underInputLabel_)
        return true;
    return (inCode_ || (isLone && !underInputLabel_)) && labelComesBeforeData();
}

std::optional<Line> DataLines::next() {
    while (std::optional<Line> line = lines_.next()) {
        if (const std::size_t error = leadingWord(line->text, kSpreadsheetErrors))
            throw Error(Cause::NotWholeNumber, {std::string(line->text.substr(0, error))}, line->number);
        if (!followLabel(*line))
            continue;
        takeOffDecoration(*line);
        if (fit_ == Fit::Header && !inAnswer_)
            header_ = line;
        if (fit_ == Fit::Header || line->text.empty() || isProse(*line))
            continue;
        inTitle_ = false;
        hadData_ = true;
        ++linesInSection_;
        return line;
    }
    return std::nullopt;
}

void readCountedLines(Input& input, DataLines& lines, const std::function<Query(Line)>& readQuery) {
    struct Count {
        int promised;
        int line;
        std::ptrdiff_t queriesBefore;
    };
    std::optional<Count> count;
    const auto isMet = [&] { return count && count->promised == std::ssize(input.queries) - count->queriesBefore; };
    const auto settleCount = [&] {
        if (count && !isMet())
            throw Error(Cause::CountMismatch, {count->promised, std::ssize(input.queries) - count->queriesBefore},
                        count->line);
        count.reset();
    };
    while (const std::optional<Line> line = lines.next()) {
        // Only a count that is already met shows that what follows is no query.
        if (isMet() && (lines.inAnswer() || std::ranges::none_of(line->text, isDigit)))
            continue;
        if (lines.inAnswer())
            throw Error(Cause::QueryInAnswer, {excerpt(line->text)}, line->number);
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
