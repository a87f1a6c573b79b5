// LeetCode 3283: "kx = 0, ky = 2, positions = [[1,1],[2,2]]", or the three values alone, on 50×50.
#include "core/check/judge_problem.h"
#include "core/io/json_text.h"
#include "core/io/statement.h"
#include "core/io/writers.h"

#include <algorithm>

namespace knightline {
namespace {

constexpr std::string_view kSeparators = " ,;=:\"`*$";
constexpr std::string_view kBrackets = "[](){}";

/// Words and single brackets, across line ends.
class Tokens {
public:
    Tokens(std::string_view text, const Progress& progress) : lines_(text, fitsLeetCode, progress) { advance(); }

    /// Passes over the words that a judge's page or a write-up has after a case. False at the end.
    bool findCase() {
        while (!atEnd() && beginsLine_ && lines_.fit() == Fit::No && !startsLikeNumber(token_) &&
               !holdsQuery(wholeLine_)) {
            line_.text = {};
            advance();
        }
        return !atEnd();
    }
    bool atEnd() const { return token_.empty(); }
    int line() const { return line_.number; }

    bool accept(std::string_view word) { return advanceIf(token_ == word); }
    bool acceptOpening() { return advanceIf(token_ == "[" || token_ == "(" || token_ == "{"); }
    bool acceptClosing() { return advanceIf(token_ == "]" || token_ == ")" || token_ == "}"); }

    void require(bool accepted, const char* expected) const {
        if (!accepted && atEnd())
            throw Error(Cause::CaseIncomplete, {}, line());
        if (!accepted)
            throw Error(Cause::Unexpected, {excerpt(token_), expected}, line());
    }

    int number() {
        if (atEnd() || kBrackets.find(token_.front()) != std::string_view::npos)
            throw Error(Cause::CaseIncomplete, {}, line());
        const int value = parseWholeNumber(token_, line());
        advance();
        return value;
    }

private:
    bool advanceIf(bool matches) {
        if (matches)
            advance();
        return matches;
    }

    void advance() {
        std::string_view& rest = line_.text;
        beginsLine_ = false;
        // A sentence's full stop after the last bracket is no token.
        while (rest.find_first_not_of(kSeparators) == std::string_view::npos || rest == ".") {
            const std::optional<Line> next = lines_.next();
            if (!next) {
                token_ = {};
                return;
            }
            line_ = *next;
            wholeLine_ = line_.text;
            beginsLine_ = true;
            lines_.endAnswer();
        }
        rest.remove_prefix(rest.find_first_not_of(kSeparators));
        token_ = rest.substr(0, std::max<std::size_t>(1, rest.find_first_of(" ,;=:\"`*$[](){}")));
        rest.remove_prefix(token_.size());
    }

    DataLines lines_;
    Line line_;
    std::string_view wholeLine_;
    std::string_view token_;
    bool beginsLine_ = false;
};

std::vector<Square> readPawns(Tokens& tokens) {
    std::vector<Square> pawns;
    tokens.require(tokens.acceptOpening(), "[[x,y],...]");
    while (!tokens.acceptClosing()) {
        tokens.require(tokens.acceptOpening(), "[x,y]");
        if (pawns.size() == kMaxPawns)
            throw Error(Cause::TooManyPawns, {kMaxPawns}, tokens.line());
        pawns.push_back({tokens.number(), tokens.number()});
        tokens.require(tokens.acceptClosing(), "]");
    }
    return pawns;
}

Query readCase(Tokens& tokens) {
    const int line = tokens.line();
    std::optional<int> x;
    std::optional<int> y;
    std::optional<std::vector<Square>> pawns;
    while (!x || !y || !pawns) {
        // Named values may come in any order; bare ones come as kx, ky, positions.
        if (!pawns && (tokens.accept("positions") || (x && y))) {
            pawns = readPawns(tokens);
        } else if (!y && (tokens.accept("ky") || x)) {
            y = tokens.number();
        } else {
            tokens.accept("kx");
            x = tokens.number();
        }
    }
    return {Square{*x, *y}, std::nullopt, std::move(*pawns), line};
}

bool assigns(std::string_view line, std::string_view name) {
    const std::string_view rest = line.starts_with(name) ? trimmed(line.substr(name.size()), " \"`*$") : "";
    return rest.starts_with('=') || rest.starts_with(':');
}

bool hasOnlyDataAndNames(std::string_view line) {
    if (std::ranges::count_if(line, [](char c) { return c == '=' || c == ':'; }) < 3)
        return false;
    for (std::string_view word; !(word = takeWord(line, " ,;=:\"`*$.+-0123456789[](){}")).empty();)
        if (word != "kx" && word != "ky" && word != "positions")
            return false;
    return true;
}

} // namespace

Fit fitsLeetCode(std::string_view line) {
    line = trimmed(line, " \"`$");
    const auto has = [line](std::string_view part) { return line.find(part) != std::string_view::npos; };
    if (assigns(line, "kx") || assigns(line, "ky") || assigns(line, "positions"))
        return has("kx") && has("ky") && has("positions") && hasOnlyDataAndNames(line) ? Fit::Yes : Fit::Part;
    const bool onlyData = line.find_first_not_of(" ,;.+-0123456789[]()") == std::string_view::npos;
    const std::size_t bracket = line.find('[');
    if (bracket == std::string_view::npos)
        return Fit::No;
    const std::string_view inside = trimmed(line.substr(bracket + 1));
    if (onlyData && (inside.empty() || !isDigit(inside.front())) && !inside.starts_with('-'))
        return startsLikeNumber(line) ? Fit::Yes : Fit::Part;
    return onlyData || has("]]") ? Fit::NearMiss : Fit::No;
}

Input readLeetCode(std::string_view text, const Progress& progress) {
    Input input{InputKind::LeetCode, Board(kLeetCodeSide, kLeetCodeSide), Notation::FromZero, Mode::Game};
    for (Tokens tokens(text, progress); tokens.findCase();)
        addQuery(input, readCase(tokens));
    return input;
}

std::optional<std::string> writeLeetCode(const Scenario& scenario) {
    if (scenario.board.wallCount() > 0 || !check::gameProblem().isValid({scenario.knight, scenario.pawns}))
        return std::nullopt;
    return "kx = " + std::to_string(scenario.knight.x) + ", ky = " + std::to_string(scenario.knight.y) +
           ", positions = " + jsonSquares(scenario.pawns) + '\n';
}

} // namespace knightline
