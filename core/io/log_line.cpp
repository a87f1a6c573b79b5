#include "core/io/log_line.h"

#include "core/io/text.h"

#include <algorithm>
#include <span>
#include <utility>

namespace knightline {

namespace {

/// A word, a number or one sign. Spaces and quotes are none.
struct LogToken {
    std::string_view text;
    std::optional<check::LoggedValue> number{};
};

using LogTokens = std::vector<LogToken>;

/// The digits after "e+" or "e-", as C++ and Python print a large or a small number.
std::optional<int> takeExponent(std::string_view& line) {
    if (line.size() < 3 || line[0] != 'e' || (line[1] != '+' && line[1] != '-') || !isDigit(line[2]))
        return std::nullopt;
    const int sign = line[1] == '-' ? -1 : 1;
    int exponent = 0;
    for (line.remove_prefix(2); !line.empty() && isDigit(line[0]); line.remove_prefix(1))
        exponent = std::min(99, exponent * 10 + (line[0] - '0'));
    return sign * exponent;
}

LogToken takeNumber(std::string_view& line) {
    const std::string_view whole = line;
    check::LoggedValue number;
    const bool isNegative = line.starts_with('-');
    line.remove_prefix(isNegative ? 1 : 0);
    for (bool inFraction = false; !line.empty(); line.remove_prefix(1)) {
        if (line[0] == '.' && !inFraction && line.size() > 1 && isDigit(line[1]))
            inFraction = true;
        else if (!isDigit(line[0]))
            break;
        else if (inFraction)
            number.value += (line[0] - '0') * std::pow(10.0, -++number.decimals);
        else
            number.value = number.value * 10 + (line[0] - '0');
    }
    if (const std::optional<int> exponent = takeExponent(line)) {
        constexpr int kDecimalsOfPrintf = 5; // It leaves out those that are 0.
        number = {number.value * std::pow(10.0, *exponent), std::max(number.decimals, kDecimalsOfPrintf) - *exponent};
    }
    number.value *= isNegative ? -1 : 1;
    return {whole.substr(0, whole.size() - line.size()), number};
}

bool isChinese(std::string_view text) {
    return !text.empty() && static_cast<unsigned char>(text[0]) >= 0xE4 && static_cast<unsigned char>(text[0]) <= 0xE9;
}

std::size_t lengthOfWord(std::string_view line) {
    std::size_t length = 0;
    if (isChinese(line)) {
        while (isChinese(line.substr(length)))
            length += firstCharacter(line.substr(length)).size();
        return length;
    }
    while (length < line.size() && (isLetter(line[length]) || isDigit(line[length]) || line[length] == '_'))
        ++length;
    return length;
}

LogTokens tokensOf(std::string_view line) {
    // Enough for a whole search by hand on one line. A dump of the open list may be far longer.
    constexpr std::size_t kMostTokens = 20'000;
    LogTokens tokens;
    while (tokens.size() < kMostTokens && !(line = trimmed(line, " '\"")).empty()) {
        if (isDigit(line[0]) || (line[0] == '-' && line.size() > 1 && isDigit(line[1]))) {
            tokens.push_back(takeNumber(line));
            continue;
        }
        tokens.push_back({line.substr(0, std::max(lengthOfWord(line), firstCharacter(line).size()))});
        line.remove_prefix(tokens.back().text.size());
    }
    return tokens;
}

/// "g", "g_score", "gCost" and their like.
bool namesValue(std::string_view word, char name) {
    if (!word.starts_with(name))
        return false;
    const std::string_view rest = trimmed(word.substr(1), "_");
    return rest.empty() || rest == "score" || rest == "cost" || rest == "val" || rest == "value";
}

/// Sums and products of numbers. Empty if there is a name among them.
std::optional<check::LoggedValue> valueOf(std::span<const LogToken> expression) {
    double sum = 0;
    double term = 0;
    int decimals = expression.front().number.value_or(check::LoggedValue{}).decimals;
    for (std::size_t i = 0; i < expression.size(); i += 2) {
        if (!expression[i].number)
            return std::nullopt;
        const double value = expression[i].number->value;
        const std::string_view sign = i > 0 ? expression[i - 1].text : "+";
        sum += sign == "+" ? term : 0;
        term = sign == "+" ? value : sign == "*" ? term * value : term / value;
        decimals = std::max(decimals, expression[i].number->decimals);
    }
    return check::LoggedValue{sum + term, decimals};
}

class ValueTaker {
public:
    explicit ValueTaker(LogTokens& tokens) : tokens_(tokens) {}

    /// Takes "g=2", "g: 2", "g 2" or "g(n) = 2" out. Of "f = g + h = 3", the value is the last.
    std::optional<check::LoggedValue> take(char name) {
        for (std::size_t start = 0; start + 1 < tokens_.size(); ++start) {
            if (!namesValue(textAt(start), name))
                continue;
            const std::size_t sign = afterBrackets(start + (textAt(start + 1) == "值" ? 2 : 1));
            const bool hasSign = textAt(sign) == "=" || textAt(sign) == ":";
            std::size_t first = sign + (hasSign ? 1 : 0);
            if (first >= tokens_.size() || (!hasSign && (name == 'x' || name == 'y' || !tokens_[first].number)))
                continue;
            std::size_t last = first;
            for (std::size_t next = afterBrackets(last + 1); next + 1 < tokens_.size() && isOperator(textAt(next));
                 next = afterBrackets(last + 1)) {
                last = next + 1;
                first = textAt(next) == "=" ? last : first;
            }
            const auto value = valueOf(std::span(tokens_).subspan(first, last + 1 - first));
            // What stands in the brackets stays, as it may be the square. So does a sign, so that the numbers before
            // and after do not pair up.
            tokens_[start] = {";"};
            tokens_[last] = {";"};
            tokens_.erase(tokens_.begin() + static_cast<std::ptrdiff_t>(sign),
                          tokens_.begin() + static_cast<std::ptrdiff_t>(last));
            return value;
        }
        return std::nullopt;
    }

private:
    static bool isOperator(std::string_view text) { return text == "+" || text == "*" || text == "/" || text == "="; }
    std::string_view textAt(std::size_t i) const { return i < tokens_.size() ? tokens_[i].text : ""; }

    /// Past the brackets of "g(n)" or "g[2][3]", but not past a square that follows a number.
    std::size_t afterBrackets(std::size_t i) const {
        constexpr std::size_t kLongest = 12;
        if (tokens_[i - 1].number)
            return i;
        std::size_t end = i;
        for (int depth = 0;
             end < std::min(tokens_.size(), i + kLongest) && (depth > 0 || textAt(end) == "(" || textAt(end) == "[");
             ++end)
            depth += static_cast<int>(textAt(end) == "(" || textAt(end) == "[") -
                     static_cast<int>(textAt(end) == ")" || textAt(end) == "]");
        return end;
    }

    LogTokens& tokens_;
};

std::optional<Square> squareOf(const std::optional<check::LoggedValue>& x, const std::optional<check::LoggedValue>& y,
                               int base) {
    if (!LogItem{.number = x}.isWholeNumber() || !LogItem{.number = y}.isWholeNumber())
        return std::nullopt;
    return Square{static_cast<int>(x->value) - base, static_cast<int>(y->value) - base};
}

/// "(2, 3)", "[2 3]" or "[2][3]" at the front, and how many tokens it takes.
std::optional<std::pair<Square, std::size_t>> bracketedSquare(std::span<const LogToken> tokens, int base) {
    const auto isAnyOf = [tokens](std::size_t i, std::string_view signs) {
        return i < tokens.size() && tokens[i].text.size() == 1 && signs.find(tokens[i].text) != std::string_view::npos;
    };
    const std::size_t second = isAnyOf(2, "]") && isAnyOf(3, "[") ? 4 : isAnyOf(2, ",") ? 3 : 2;
    const auto square = isAnyOf(0, "([{<") && isAnyOf(second + 1, ")]}>")
                            ? squareOf(tokens[1].number, tokens[second].number, base)
                            : std::nullopt;
    return square ? std::optional(std::pair(*square, second + 2)) : std::nullopt;
}

} // namespace

LogLine splitLogLine(std::string_view line, int base) {
    LogTokens tokens = tokensOf(line);
    ValueTaker values(tokens);
    // First f, as g and h may be part of its sum.
    const auto f = values.take('f');
    LogLine result{{}, values.take('g'), f};
    values.take('h');
    const auto x = values.take('x');
    std::optional<Square> labelled = squareOf(x, values.take('y'), base);

    bool followsLast = false;
    for (std::span<const LogToken> rest = tokens; !rest.empty();) {
        const LogToken& token = rest.front();
        const auto bracketed = bracketedSquare(rest, base);
        rest = rest.subspan(bracketed ? bracketed->second : 1);
        LogItem item{.square = bracketed ? bracketed->first : parseChessSquare(token.text), .followsLast = followsLast};
        item.number = token.number;
        if (!item.square && !item.number && (lengthOfWord(token.text) > 0 || token.text == "#"))
            item.word = token.text;
        const bool isItem = item.square || item.number || !item.word.empty();
        if (labelled && (item.square || item.number))
            result.items.push_back({.square = std::exchange(labelled, std::nullopt)});
        if (isItem)
            result.items.push_back(item);
        followsLast = isItem || (followsLast && (token.text == "," || token.text == "|"));
    }
    if (labelled)
        result.items.push_back({.square = labelled});
    return result;
}

} // namespace knightline
