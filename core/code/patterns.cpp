#include "core/code/patterns.h"

#include "core/support/text.h"

#include <algorithm>

namespace knightline::code {
namespace {

bool fits(const Token& token, std::string_view part) {
    if (part.starts_with('^')) {
        if (!token.indent)
            return false;
        part.remove_prefix(1);
    }
    while (!part.empty()) {
        const std::string_view choice = takeUpTo(part, '|');
        if (choice == "$word"     ? token.kind == Token::Kind::Word
            : choice == "$string" ? token.kind == Token::Kind::String
                                  : token.text == choice)
            return true;
    }
    return false;
}

} // namespace

bool startsWith(Tokens tokens, std::string_view pattern) {
    for (; !pattern.empty(); tokens = tokens.subspan(1))
        if (tokens.empty() || !fits(tokens.front(), takeUpTo(pattern, ' ')))
            return false;
    return true;
}

std::vector<Tokens> findAll(Tokens tokens, std::string_view pattern) {
    std::vector<Tokens> found;
    for (; !tokens.empty(); tokens = tokens.subspan(1))
        if (startsWith(tokens, pattern))
            found.push_back(tokens);
    return found;
}

bool contains(Tokens tokens, std::string_view pattern) {
    return !findAll(tokens, pattern).empty();
}

bool containsAny(Tokens tokens, std::initializer_list<std::string_view> patterns) {
    return std::ranges::any_of(patterns, [tokens](std::string_view pattern) { return contains(tokens, pattern); });
}

Tokens bracketed(Tokens tokens) {
    const auto partner = std::ranges::find(tokens.subspan(1), tokens.front().depth, &Token::depth);
    return partner == tokens.end() ? tokens : Tokens(tokens.begin(), partner + 1);
}

Tokens restOfLine(Tokens tokens) {
    return {tokens.begin(),
            std::ranges::find_if(tokens.subspan(1), [](const Token& token) { return token.indent.has_value(); })};
}

bool definesMethod(Tokens tokens, std::string_view name) {
    static constexpr std::size_t kLongestHead = 200;
    return std::ranges::any_of(findAll(tokens, name), [](Tokens head) {
        head = head.first(std::min(head.size(), kLongestHead));
        const std::size_t before = startsWith(head, "$word = function $word (") ? 4
                                   : startsWith(head, "$word = function (")     ? 3
                                   : startsWith(head, "$word = (")              ? 2
                                                                                : 1;
        if (!startsWith(head.subspan(before), "("))
            return false;
        const Tokens parameters = bracketed(head.subspan(before));
        const Tokens body = head.subspan(before + parameters.size());
        return findAll(parameters, ",").size() >= 2 &&
               (startsWith(body, "{|:|const|noexcept|throws") || startsWith(body, "-|= >"));
    });
}

} // namespace knightline::code
