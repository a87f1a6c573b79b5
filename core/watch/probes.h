// Adds probes to a program: calls that write down values as it runs, and change neither them nor any line's number.
#pragma once

#include "core/code/patterns.h"

#include <set>
#include <string>

namespace knightline::watch {

/// A place in the program where a probe stands. Each time that it is passed, it writes an event with a few parts.
struct Site {
    enum class Kind {
        Named,    ///< The variables that an assignment, a loop or a call has just given values to.
        Argument, ///< One argument of a call that is a statement.
        Call,     ///< After such a call: those of its arguments that are plain names.
        Store,    ///< The value that is put in an array or a map, and then the indices.
        Offer,    ///< The same for a map that keeps the first value of a key.
        Return,   ///< The value that a function returns.
    };
    Kind kind;
    int line = 0;
    int function = 0;                 ///< The line on which that begins.
    std::string name{};               ///< Of what is stored into, or called.
    std::vector<std::string> words{}; ///< The names in its statement.
};

enum class ProbesFor {
    Search, ///< All kinds of site.
    Table,  ///< Stores, offers and returns alone. Their parts end with the function's parameters and the loops'
            ///< variables.
};

/// How a language writes its probes. In these, @SITE@, @VALUE@ and @PARTS@ are replaced.
struct ProbeSpelling {
    std::string_view note;      ///< A statement, without its semicolon.
    std::string_view pass;      ///< An expression that is @VALUE@, and writes that as the first part.
    std::string_view part;      ///< One of @PARTS@, made of @VALUE@.
    std::string_view pointee{}; ///< A part for what a pointer points at, where the language must be told.
    std::string_view each{};    ///< Python's: goes through @VALUE@, and writes each item.
};

struct ProbedText {
    std::string text;
    std::vector<Site> sites; ///< An event names its site by its place here.
};

/// `tokens` are those of `text`. Statements on the `sparedLines` get no probes.
ProbedText withProbes(std::string_view text, code::Tokens tokens, code::Syntax syntax, const ProbeSpelling& spelling,
                      ProbesFor purpose, const std::set<int>& sparedLines = {});

} // namespace knightline::watch
