#include "core/code/preprocessor.h"

#include <set>

namespace knightline::code {

namespace {

/// Whether a preprocessor's condition holds at a judge. Empty if that is not plain.
std::optional<bool> truthOf(Tokens directive, const std::set<std::string_view>& defined) {
    if (startsWith(directive, "# if 0|1") && directive.size() == 3)
        return directive[2].text == "1";
    bool isNegated = directive[1].text == "ifndef";
    std::optional<std::string_view> name;
    for (const Token& token : directive.subspan(2)) {
        if (token.text == "!")
            isNegated = !isNegated;
        else if (startsWith({&token, 1}, "defined|(|)"))
            continue;
        else if (token.kind == Token::Kind::Word && !name)
            name = token.text;
        else
            return std::nullopt;
    }
    if (!name || name->starts_with('_') || defined.contains(*name)) // The compiler's own begin with an underscore.
        return std::nullopt;
    return (*name == "ONLINE_JUDGE") != isNegated;
}

} // namespace

std::vector<Token> withoutDisabledCode(Tokens tokens) {
    struct Branch {
        std::optional<bool> isTaken;
        bool isWithinDisabled;

        bool isDisabled() const { return isWithinDisabled || isTaken == false; }
    };
    std::vector<Branch> open{{true, false}};
    std::set<std::string_view> defined;
    std::vector<Token> kept;
    for (Tokens line; !tokens.empty(); tokens = tokens.subspan(line.size())) {
        line = restOfLine(tokens);
        if (startsWith(line, "# if|ifdef|ifndef")) {
            open.push_back({truthOf(line, defined), open.back().isDisabled()});
        } else if (open.size() > 1 && startsWith(line, "# endif")) {
            open.pop_back();
        } else if (open.size() > 1 && startsWith(line, "# else|elif")) {
            open.back().isTaken = open.back().isTaken == true ? std::optional(false) : std::nullopt;
        } else if (!open.back().isDisabled()) {
            if (startsWith(line, "# define $word"))
                defined.insert(line[2].text);
            kept.insert(kept.end(), line.begin(), line.end());
        }
    }
    return kept;
}

std::vector<Token> withoutPreprocessorLines(Tokens tokens) {
    std::vector<Token> kept;
    for (; !tokens.empty(); tokens = tokens.subspan(startsWith(tokens, "^#") ? restOfLine(tokens).size() : 1))
        if (!startsWith(tokens, "^#"))
            kept.push_back(tokens.front());
    return kept;
}

} // namespace knightline::code
