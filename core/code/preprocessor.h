// As much of C's preprocessor as reading a solution needs.
#pragma once

#include "core/code/patterns.h"

namespace knightline::code {

/// Without what a judge's preprocessor leaves out: `#ifndef ONLINE_JUDGE`, `#ifdef LOCAL`, `#if 0` and the like.
/// Where the condition is harder than these, both branches stay.
std::vector<Token> withoutDisabledCode(Tokens tokens);
std::vector<Token> withoutPreprocessorLines(Tokens tokens);

} // namespace knightline::code
