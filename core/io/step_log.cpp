// What a student's search printed: a square a line, in whatever words.
#include "core/io/judge_text.h"
#include "core/io/text.h"
#include "core/support/progress.h"

#include <cmath>

namespace knightline {
namespace {

/// A word, a number or one sign. Spaces and quotes are none.
struct LogToken {
    std::string_view text;
    std::optional<check::LoggedValue> number{};

    bool isCoordinate() const { return number && number->decimals == 0 && std::abs(number->value) < 1e9; }
};
using LogTokens = std::vector<LogToken>;

LogToken takeNumber(std::string_view& line) {
    check::LoggedValue number;
    const bool isNegative = line.starts_with('-');
    std::size_t length = isNegative ? 1 : 0;
    for (bool inFraction = false; length < line.size(); ++length) {
        if (line[length] == '.' && !inFraction && length + 1 < line.size() && isDigit(line[length + 1]))
            inFraction = true;
        else if (!isDigit(line[length]))
            break;
        else if (inFraction)
            number.value += (line[length] - '0') * std::pow(10.0, -++number.decimals);
        else
            number.value = number.value * 10 + (line[length] - '0');
    }
    number.value *= isNegative ? -1 : 1;
    const LogToken token{line.substr(0, length), number};
    line.remove_prefix(length);
    return token;
}

LogTokens tokensOf(std::string_view line) {
    // A dump of the whole open list may follow the square.
    constexpr std::size_t kMostTokens = 200;
    LogTokens tokens;
    while (tokens.size() < kMostTokens && !(line = trimmed(line, " '\"")).empty()) {
        if (isDigit(line[0]) || (line[0] == '-' && line.size() > 1 && isDigit(line[1]))) {
            tokens.push_back(takeNumber(line));
            continue;
        }
        const auto isInWord = [](char c) { return isLetter(c) || isDigit(c) || c == '_'; };
        const std::size_t length = isInWord(line[0]) ? std::ranges::find_if_not(line, isInWord) - line.begin() : 1;
        tokens.push_back({line.substr(0, length)});
        line.remove_prefix(length);
    }
    return tokens;
}

/// Takes "g=2" or "g: 2" out. Of "f = 1 + 2 = 3", the value is the last.
std::optional<check::LoggedValue> takeValue(LogTokens& tokens, std::string_view name) {
    const auto textAt = [&tokens](std::size_t i) { return i < tokens.size() ? tokens[i].text : ""; };
    for (std::size_t start = 0; start + 2 < tokens.size(); ++start) {
        if (textAt(start) != name || (textAt(start + 1) != "=" && textAt(start + 1) != ":"))
            continue;
        std::size_t last = start + 2;
        while (last + 2 < tokens.size() &&
               (textAt(last + 1) == "+" || textAt(last + 1) == "=" || textAt(last + 1) == "*"))
            last += 2;
        std::optional<check::LoggedValue> value = tokens[last].number;
        if (value && textAt(last - 1) == "+" && last == start + 4 && tokens[start + 2].number)
            value->value += tokens[start + 2].number->value;
        // A sign stays, so that the numbers on either side do not pair up.
        tokens[start] = {";"};
        tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(start + 1),
                     tokens.begin() + static_cast<std::ptrdiff_t>(last + 1));
        return value;
    }
    return std::nullopt;
}

std::optional<Square> firstSquare(std::span<const LogToken> tokens, int base) {
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (const std::optional<Square> named = parseChessSquare(tokens[i].text))
            return named;
        const std::size_t second = i + (i + 1 < tokens.size() && tokens[i + 1].text == "," ? 2 : 1);
        if (second >= tokens.size() || !tokens[i].isCoordinate() || !tokens[second].isCoordinate())
            continue;
        // In "step 1 2 3" the first number is the step's.
        const bool isCount = i > 0 && (tokens[i - 1].text == "step" || tokens[i - 1].text == "#");
        if (const auto later = isCount ? firstSquare(tokens.subspan(i + 1), base) : std::nullopt)
            return later;
        // A heap's entry, such as (f, g, (x, y)).
        if (const auto inner = std::ranges::find(tokens.subspan(second), "(", &LogToken::text);
            i > 0 && tokens[i - 1].text == "(" &&
            std::ranges::find(tokens.subspan(second), ")", &LogToken::text) > inner)
            return firstSquare({inner, tokens.end()}, base);
        return Square{static_cast<int>(tokens[i].number->value) - base,
                      static_cast<int>(tokens[second].number->value) - base};
    }
    return std::nullopt;
}

std::optional<check::LoggedStep> stepIn(const Line& line, int base) {
    // The answer, printed after the steps.
    for (const std::string_view label : {"path:", "route:", "路径:", "路线:"})
        if (line.text.starts_with(label))
            return std::nullopt;
    LogTokens tokens = tokensOf(line.text);
    check::LoggedStep step{.g = takeValue(tokens, "g"), .f = takeValue(tokens, "f"), .line = line.number};
    takeValue(tokens, "h");
    const LogToken x{"", takeValue(tokens, "x")};
    const LogToken y{"", takeValue(tokens, "y")};
    tokens.insert(tokens.begin(), {x, y, LogToken{";"}});
    const std::optional<Square> square = firstSquare(tokens, base);
    if (!square)
        return std::nullopt;
    step.square = *square;
    return step;
}

} // namespace

check::StepLog readStepLog(std::string_view bytes, Notation notation, const Progress& progress) {
    const std::string text = foldText(decodeText(bytes));
    check::StepLog log;
    LineReader lines(text);
    for (int count = 0; const std::optional<Line> line = lines.next(); ++count) {
        if (count % (kReportInterval / 8) == 0)
            report(progress, static_cast<double>(line->text.data() - text.data()) / static_cast<double>(text.size()));
        if (const std::optional<check::LoggedStep> step = stepIn(*line, notation == Notation::FromOne ? 1 : 0))
            log.push_back(*step);
        if (log.size() > kMostLoggedSteps)
            throw Error(Cause::TooManySteps, {kMostLoggedSteps}, line->number);
    }
    return log;
}

} // namespace knightline
