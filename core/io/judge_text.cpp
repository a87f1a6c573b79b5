#include "core/io/judge_text.h"

#include "core/io/text.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace knightline {
namespace {

void addAnswer(PrintedAnswers& answers, std::string_view word) {
    std::int64_t number = 0;
    const char* const first = std::to_address(word.begin());
    if (const auto [end, error] = std::from_chars(first, first + word.size(), number);
        error == std::errc() && end == first + word.size())
        answers.numbers.push_back(number);
    else
        answers.stray = excerpt(word);
}

class MapInputReader {
public:
    MapInputReader(const check::JudgeProblem& problem, std::string_view text) : problem_(problem), lines_(text) {}

    check::Cases read() {
        const auto [width, height] = numbers<2>();
        require(std::min(width, height) >= 1 && std::max(width, height) <= problem_.facts.boardSide);
        Board map(width, height);
        map.setPiece(*problem_.facts.pieceOnMap);
        for (int y = height - 1; y >= 0; --y) {
            require(std::ssize(nextLine()) == width &&
                    line_.text.find_first_not_of(".#123456789") == std::string_view::npos);
            for (int x = 0; x < width; ++x) {
                map.setWall({x, y}, line_.text[x] == '#');
                map.setTerrain({x, y}, isDigit(line_.text[x]) ? line_.text[x] - '0' : 1);
            }
        }
        const auto [count] = numbers<1>();
        require(count >= 1 && std::cmp_less_equal(count, problem_.facts.mostCasesInAnInput));
        check::Cases cases;
        while (std::ssize(cases) < count) {
            const auto [x1, y1, x2, y2] = numbers<4>();
            require(problem_.isValid(cases.emplace_back(check::Case{{x1 - 1, y1 - 1}, {{x2 - 1, y2 - 1}}, map})));
        }
        if (const std::optional<Line> more = lines_.next())
            throw Error(Cause::NotMapInput, {}, more->number);
        return cases;
    }

private:
    void require(bool holds) const {
        if (!holds)
            throw Error(Cause::NotMapInput, {}, line_.number);
    }
    std::string_view nextLine() {
        line_ = lines_.next().value_or(Line{{}, line_.number + 1});
        return line_.text;
    }
    template <std::size_t Count>
    std::array<int, Count> numbers() {
        std::array<int, Count> all{};
        std::string_view rest = nextLine();
        for (int& number : all) {
            const std::string_view word = takeWord(rest, " ,");
            require(!word.empty() && std::ranges::all_of(word, isDigit));
            number = parseWholeNumber(word, line_.number);
        }
        require(takeWord(rest, " ,").empty());
        return all;
    }

    const check::JudgeProblem& problem_;
    LineReader lines_;
    Line line_;
};

} // namespace

check::Cases readJudgeInput(const check::JudgeProblem& problem, std::string_view bytes) {
    if (problem.facts.pieceOnMap)
        return MapInputReader(problem, foldText(decodeText(bytes))).read();
    const Input input = readInput(bytes);
    const Mode mode = problem.facts.mode;
    const Cause refusal = mode == Mode::Path ? Cause::NotKamaCoderInput : Cause::NotLeetCodeInput;
    if (input.kind != (mode == Mode::Path ? InputKind::KamaCoder : InputKind::LeetCode))
        throw Error(refusal);
    check::Cases cases;
    for (const Query& query : input.queries) {
        cases.push_back({*query.knight, mode == Mode::Path ? std::vector{*query.target} : query.pawns});
        if (!problem.isValid(cases.back()))
            throw Error(refusal, {}, query.line);
    }
    return cases;
}

PrintedAnswers readPrintedAnswers(std::string_view output) {
    PrintedAnswers answers;
    for (std::string_view word; !answers.stray && !(word = takeWord(output, " \t\r\n")).empty();)
        addAnswer(answers, word);
    return answers;
}

PrintedAnswers readPastedAnswers(std::string_view bytes) {
    const std::string text = foldText(decodeText(bytes));
    std::string_view rest = text;
    PrintedAnswers answers;
    for (std::string_view word; !answers.stray && !(word = takeWord(rest, " \n,;:[]`\"")).empty();)
        if (word != "output" && word != "输出")
            addAnswer(answers, word.ends_with(".0") ? word.substr(0, word.size() - 2) : word);
    return answers;
}

} // namespace knightline
