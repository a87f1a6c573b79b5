#include "core/io/judge_text.h"

#include "core/io/json_text.h"
#include "core/io/text.h"

#include <charconv>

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

} // namespace

std::string writeJudgeInput(Mode mode, const check::Cases& cases) {
    const auto pair = [](Square square, char between) {
        return std::to_string(square.x) + between + std::to_string(square.y);
    };
    std::string text = mode == Mode::Path ? std::to_string(cases.size()) + '\n' : "";
    for (const check::Case& one : cases)
        text += mode == Mode::Path
                    ? pair(one.knight + Square{1, 1}, ' ') + ' ' + pair(one.goals.front() + Square{1, 1}, ' ') + '\n'
                    : pair(one.knight, '\n') + '\n' + jsonSquares(one.goals) + '\n';
    return text;
}

check::Cases judgeCasesOf(Mode mode, const Input& input) {
    const Cause refusal = mode == Mode::Path ? Cause::NotKamaCoderInput : Cause::NotLeetCodeInput;
    if (input.kind != (mode == Mode::Path ? InputKind::KamaCoder : InputKind::LeetCode))
        throw Error(refusal);
    check::Cases cases;
    for (const Query& query : input.queries) {
        cases.push_back({*query.knight, mode == Mode::Path ? std::vector{*query.target} : query.pawns});
        if (!check::isValid(mode, cases.back()))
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
