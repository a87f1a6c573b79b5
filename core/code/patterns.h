// Finding things among a program's tokens.
#pragma once

#include "core/code/tokens.h"

#include <span>

namespace knightline::code {

using Tokens = std::span<const Token>;

/// A pattern has a part for each token, with spaces between: `def $word (`. A part is the token's text, `$word`,
/// `$string`, or several of these joined by `|`. With `^` in front, the token must be the first on its line.
bool startsWith(Tokens tokens, std::string_view pattern);
/// For each place that fits, the tokens from there to the end.
std::vector<Tokens> findAll(Tokens tokens, std::string_view pattern);
bool contains(Tokens tokens, std::string_view pattern);
bool containsAny(Tokens tokens, std::initializer_list<std::string_view> patterns);

/// From the opening bracket that `tokens` begin with to its partner, or to the end if it has none.
Tokens bracketed(Tokens tokens);
/// Up to the next token that is the first on its line.
Tokens restOfLine(Tokens tokens);

/// Whether a function of this name is defined with three parameters or more, in any of the languages.
bool definesMethod(Tokens tokens, std::string_view name);

} // namespace knightline::code
