#include "core/code/expressions.h"

#include <algorithm>

namespace knightline::code {

namespace {

bool touch(const Token& first, const Token& second) {
    return endOffset(first) == second.offset;
}

bool isSymbolIn(const Token& token, std::string_view symbols) {
    return token.kind == Token::Kind::Symbol && symbols.find(token.text) != std::string_view::npos;
}

/// How many tokens a list such as `<int, int>` takes, or 0 if the "<" compares.
std::size_t lengthOfTemplateArguments(Tokens tokens) {
    int open = 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        open += static_cast<int>(tokens[i].text == "<") - static_cast<int>(tokens[i].text == ">");
        const bool isShift = tokens[i].text == "<" && i > 0 && tokens[i - 1].text == "<";
        if (isShift || (tokens[i].kind == Token::Kind::Symbol && !isSymbolIn(tokens[i], "<>,:*&[]?")))
            return 0;
        if (open == 0)
            return i + 1;
    }
    return 0;
}

bool isPattern(Tokens target) {
    const Tokens before = target.first(openingOfLast(target));
    return isSymbolIn(target.back(), ")]}") &&
           (before.empty() || startsWith(before.last(1), "auto|&|const|let|var|tie"));
}

} // namespace

std::size_t endOffset(const Token& token) {
    return token.offset + token.text.size();
}

std::string spelled(Tokens tokens) {
    std::string text;
    for (std::size_t i = 0; i < tokens.size(); ++i)
        text.append(i > 0 && !touch(tokens[i - 1], tokens[i]) ? " " : "").append(tokens[i].text);
    return text;
}

std::vector<Tokens> splitAt(Tokens tokens, std::string_view separator) {
    std::vector<Tokens> parts;
    std::size_t begin = 0;
    for (std::size_t i = 0; i <= tokens.size(); ++i) {
        if (i > 0 && i < tokens.size() && separator == "," && tokens[i].text == "<" &&
            tokens[i - 1].kind == Token::Kind::Word)
            i += lengthOfTemplateArguments(tokens.subspan(i));
        if (i < tokens.size() && (tokens[i].text != separator || tokens[i].depth != tokens.front().depth))
            continue;
        if (i > begin)
            parts.push_back(tokens.subspan(begin, i - begin));
        begin = i + 1;
    }
    return parts;
}

std::optional<std::size_t> findOutsideBrackets(Tokens tokens, std::string_view text) {
    const auto found = std::ranges::find_if(
        tokens, [&](const Token& each) { return each.text == text && each.depth == tokens.front().depth; });
    return found != tokens.end() ? std::optional<std::size_t>(found - tokens.begin()) : std::nullopt;
}

std::size_t openingOfLast(Tokens tokens) {
    std::size_t at = tokens.size() - 1;
    if (isSymbolIn(tokens.back(), ")]}"))
        while (at > 0 && (at + 1 == tokens.size() || tokens[at].depth > tokens.back().depth))
            --at;
    return at;
}

Tokens insideBrackets(Tokens tokens) {
    const Tokens whole = bracketed(tokens);
    return whole.size() > 2 ? whole.subspan(1, whole.size() - 2) : Tokens();
}

std::optional<Assignment> assignmentIn(Tokens tokens) {
    for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
        const Token& sign = tokens[i];
        if (sign.text != "=" || sign.depth != tokens.front().depth ||
            (touch(sign, tokens[i + 1]) && isSymbolIn(tokens[i + 1], "=>")) ||
            (touch(tokens[i - 1], sign) && isSymbolIn(tokens[i - 1], "=!<>")))
            continue;
        std::size_t end = i;
        while (end > 1 && touch(tokens[end - 1], tokens[end]) && isSymbolIn(tokens[end - 1], "+-*/%&|^?:"))
            --end;
        return Assignment{tokens.first(end), tokens.subspan(i + 1), end < i && tokens[i - 1].text != ":"};
    }
    return std::nullopt;
}

bool isLiteral(Tokens tokens) {
    return std::ranges::all_of(tokens, [](const Token& each) {
        return each.kind != Token::Kind::Word ||
               startsWith({&each, 1}, "true|false|True|False|None|null|nullptr|NULL|undefined");
    });
}

bool canBeRepeated(Tokens tokens) {
    for (std::size_t i = 1; i < tokens.size(); ++i) {
        const bool counts =
            isSymbolIn(tokens[i], "+-") && tokens[i].text == tokens[i - 1].text && touch(tokens[i - 1], tokens[i]);
        const bool calls = tokens[i].text == "(" && tokens[i - 1].kind == Token::Kind::Word &&
                           !startsWith(tokens.subspan(i - 1), "make_pair|make_tuple|tuple|frozenset");
        if (counts || calls || isSymbolIn(tokens[i], "=:"))
            return false;
    }
    return !contains(tokens, ":");
}

std::vector<std::string> namesBoundBy(Tokens target, Syntax syntax) {
    std::vector<std::string> names;
    if (const std::optional<Assignment> withDefault = assignmentIn(target))
        target = withDefault->target;
    if (target.empty())
        return names;
    const auto addAll = [&](Tokens list) {
        for (const Tokens part : splitAt(list, ","))
            std::ranges::copy(namesBoundBy(part, syntax), std::back_inserter(names));
        return names;
    };
    if (syntax == Syntax::Python && findOutsideBrackets(target, ","))
        return addAll(target);
    if (const std::optional<std::size_t> colon = findOutsideBrackets(target, ":"); colon && syntax == Syntax::Python)
        return namesBoundBy(target.first(*colon), syntax);
    if (isPattern(target))
        return addAll(insideBrackets(target.subspan(openingOfLast(target))));
    if (target.back().kind != Token::Kind::Word || startsWith(target.last(1), "_|self|void"))
        return names;
    // A member is named with all that leads to it.
    std::size_t begin = target.size() - 1;
    while (begin >= 2 && (startsWith(target.subspan(begin - 2), "- >") ||
                          (target[begin - 1].text == "." && target[begin - 2].text != "."))) {
        const std::size_t link = target[begin - 1].text == "." ? 1 : 2;
        if (begin <= link || target[begin - link - 1].kind != Token::Kind::Word)
            return names;
        begin -= link + 1;
    }
    return {spelled(target.subspan(begin))};
}

} // namespace knightline::code
