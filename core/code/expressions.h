// Taking an expression apart, as far as that is the same in all the languages.
#pragma once

#include "core/code/patterns.h"

#include <string>

namespace knightline::code {

std::size_t endOffset(const Token& token);
/// On one line, and without its comments.
std::string spelled(Tokens tokens);

/// At each `separator` that is neither in brackets nor among a template's arguments. Empty parts are left out.
std::vector<Tokens> splitAt(Tokens tokens, std::string_view separator);
/// The first token with this text that is not in brackets.
std::optional<std::size_t> findOutsideBrackets(Tokens tokens, std::string_view text);
/// Where the bracket opens that the last token closes.
std::size_t openingOfLast(Tokens tokens);
/// What is between the bracket that `tokens` begin with and its partner.
Tokens insideBrackets(Tokens tokens);

struct Assignment {
    Tokens target;
    Tokens value;
    bool isCompound; ///< As with "+=".
};
/// Its first assignment outside brackets.
std::optional<Assignment> assignmentIn(Tokens tokens);

/// It has no name in it but those of constants such as `true`.
bool isLiteral(Tokens tokens);
/// Working it out a second time changes nothing, as far as its tokens tell.
bool canBeRepeated(Tokens tokens);
/// The variables that a declaration, a parameter or a pattern such as `[x, y]` gives values to.
std::vector<std::string> namesBoundBy(Tokens target, Syntax syntax);

} // namespace knightline::code
