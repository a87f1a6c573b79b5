// The statements of a program's functions, found from its tokens without a grammar. What is not understood is left out.
#pragma once

#include "core/code/patterns.h"

#include <string>

namespace knightline::code {

struct Function {
    int line = 0; ///< On which it begins; 0 for the code outside all functions.
    Tokens body{};
    std::vector<std::string> parameters{};
    bool isDecorated = false; ///< As by Python's @cache.
};

struct Statement {
    enum class Kind {
        Simple,    ///< The tokens are without the semicolon.
        Condition, ///< Of an `if` or a loop.
        ForEach,   ///< The tokens are the loop's variables, the word or colon, and what it goes through.
        Entry,     ///< Where a function begins. It has no tokens, and Python has none.
    };
    Kind kind;
    Tokens tokens;
    /// In bytes: a simple statement with its semicolon, or the statement that a condition or a loop governs.
    std::size_t begin = 0;
    std::size_t end = 0;
    bool needsBraces = false; ///< If another statement is to follow it.
    Function function{};
    std::vector<std::string> loopVariables{};
};

/// A statement comes before those inside it.
std::vector<Statement> statementsOfPython(Tokens tokens);
/// For C, C++, Java and JavaScript. The tokens must be without the preprocessor's lines.
std::vector<Statement> statementsInBraces(Tokens tokens, Syntax syntax);

} // namespace knightline::code
