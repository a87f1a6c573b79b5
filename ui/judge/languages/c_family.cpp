// C and C++.
#include "ui/judge/languages/c_compilers.h"
#include "ui/judge/source_language.h"

#include <QtCore>

namespace knightline::ui {
namespace {

// The drivers' names are odd and their reading comes first, because a solution's macros may redefine any plain word.
constexpr const char* kCppDriver = R"(#ifndef KNIGHTLINE_USUAL_HEADERS
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#endif
using namespace std;
struct KnightlineGame {
    int knightline_x, knightline_y;
    vector<vector<int>> knightline_pawns;
    bool knightline_read() {
        knightline_pawns.clear();
        if (scanf(" %d %d [", &knightline_x, &knightline_y) != 2)
            return false;
        for (int x = 0, y = 0; scanf("[%d,%d],", &x, &y) == 2;)
            knightline_pawns.push_back({x, y});
        knightline_pawns.shrink_to_fit();
        return getchar() == ']';
    }
};
static void knightline_print(long long answer) {
    cout.flush();
    printf("\n@ANSWER@ %s\n", to_string(answer).c_str());
    fflush(stdout);
}
#define main knightline_unused_main
#include "@OWN@"
#undef main
#undef int
int main() {
    for (KnightlineGame knightline; knightline.knightline_read();) {
        Solution* knightline_solution = new Solution();
        knightline_print(knightline_solution->maxMoves(knightline.knightline_x, knightline.knightline_y,
                                                       knightline.knightline_pawns));
        delete knightline_solution;
    }
}
)";

constexpr const char* kCDriver = R"(#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
static int knightline_x, knightline_y, knightline_count, **knightline_pawns, *knightline_lengths;
static int knightline_read(void) {
    int x, y;
    if (scanf(" %d %d [", &knightline_x, &knightline_y) != 2)
        return 0;
    knightline_pawns = NULL, knightline_lengths = NULL;
    for (knightline_count = 0; scanf("[%d,%d],", &x, &y) == 2; ++knightline_count) {
        int* pawn = malloc(2 * sizeof(int));
        pawn[0] = x, pawn[1] = y;
        knightline_pawns = realloc(knightline_pawns, (knightline_count + 1) * sizeof(int*));
        knightline_lengths = realloc(knightline_lengths, (knightline_count + 1) * sizeof(int));
        knightline_pawns[knightline_count] = pawn, knightline_lengths[knightline_count] = 2;
    }
    return getchar() == ']';
}
static void knightline_print(int answer) {
    printf("\n@ANSWER@ %d\n", answer);
    fflush(stdout);
}
#define main knightline_unused_main
#include "@OWN@"
#undef main
#undef int
int main(void) {
    while (knightline_read())
        knightline_print(maxMoves(knightline_x, knightline_y, knightline_pawns, knightline_count, knightline_lengths));
    return 0;
}
)";

QStringList includedFiles(code::Tokens tokens) {
    QStringList files;
    for (const code::Tokens found : code::findAll(tokens, "^# include $string"))
        files << textOf(found[2].contents());
    return files;
}

Sources cFamilySources(const SourceText& text, check::Form form, const QString& ending, const char* driver) {
    QString own = "solution." + ending;
    if (includedFiles(text.tokens()).contains(own)) // It must not include itself.
        own.prepend("your-");
    Sources sources{.files = {{own, text.utf8()}}, .own = own, .main = own};
    if (form == check::Form::Method) {
        sources.main = "knightline_main." + ending;
        sources.files[sources.main] = driverText(driver).replace("@OWN@", own.toUtf8());
    }
    return sources;
}

bool hasMain(code::Tokens tokens) {
    return code::contains(tokens, "main (");
}

/// A template may prepare to read without reading.
bool hasMainThatReads(code::Tokens tokens) {
    return hasMain(tokens) && code::containsAny(tokens, {"cin > >", "cin . get|getline|read", "( cin", "( std : : cin",
                                                         "scanf|scanf_s|fscanf|getchar|gets|fgets|fread (",
                                                         "getchar_unlocked|getc|fgetc|getline (", "read ( 0"});
}

bool hasCppWords(code::Tokens tokens) {
    return code::containsAny(tokens, {"public :", "vector <", "std : :", "using namespace", "^# include < $word >"});
}

constexpr const char* kLineInCError =
    R"(solution\.c(?:pp)?:(\d+):\d+:\s+(?:(?:fatal )?error|required from|note: in (?:exp|inst)))";
constexpr const char* kLineInCTrace = R"(#\d+ .*solution\.c(?:pp)?:(\d+))";
constexpr Hint kArraysTooLarge{
    "relocation truncated to fit|relocation .* out of range|size of array .* (?:too large|exceeds)",
    QT_TRANSLATE_NOOP("Tr", "Its arrays are too large for the memory.")};

} // namespace

const SourceLanguage& cppLanguage() {
    static const SourceLanguage language{
        .name = "C++",
        .endings = {"cpp", "cc", "cxx"},
        .syntax = code::Syntax::CFamily,
        .resemblance =
            [](code::Tokens tokens) {
                return hasCppWords(tokens) ? 7 : code::contains(tokens, "^# include <|$string") ? 5 : 0;
            },
        .drivesItself = hasMainThatReads,
        .isWholeProgram = hasMain,
        .namedFiles = includedFiles,
        .sourcesFor = [](const SourceText& text,
                         check::Form form) { return cFamilySources(text, form, "cpp", kCppDriver); },
        .probes = cppProbes,
        .tools = {"g++", "clang++"},
        .build = [](const Workshop& workshop,
                    const Sources& sources) { return compileCpp(workshop, sources, BuildFor::Verdict); },
        .buildForMemoryCheck =
            [](const Workshop& workshop, const Sources& sources) {
                return compileCpp(workshop, sources, BuildFor::MemoryCheck);
            },
        .lineInError = kLineInCError,
        .lineInTrace = kLineInCTrace,
        .outOfMemory = "bad_alloc",
        .hints =
            {{R"(error: .*\n.*\(\s*this\s+\w)",
              QT_TRANSLATE_NOOP("Tr",
                                "A parameter that begins with “this” is C++23, which LeetCode's compiler takes. Here "
                                "it needs GCC 14 or Clang 18; or pass the lambda to itself.")},
             {R"(error: .*['‘](fold_left|fold_right|enumerate|zip|pairwise|adjacent|chunk|slide|stride|cartesian_product|to)"
              R"(|contains|print|println|flat_map|flat_set|mdspan|ranges|views|popcount|bit_width|span)['’])",
              QT_TRANSLATE_NOOP("Tr", "%1 may be a part of C++20 or C++23 that the compiler on this computer lacks. "
                                      "LeetCode's compiler may take it.")},
             {"variably-modified type|variable[ -]length array|variable-sized|internal compiler error",
              QT_TRANSLATE_NOOP("Tr",
                                "LeetCode compiles with clang, which may take it: clang allows more with an array of "
                                "variable length, as in a lambda. Use a vector, or install clang++.")},
             kArraysTooLarge}};
    return language;
}

const SourceLanguage& cLanguage() {
    static const SourceLanguage language{
        .name = "C",
        .endings = {"c"},
        .syntax = code::Syntax::CFamily,
        .resemblance =
            [](code::Tokens tokens) {
                return code::containsAny(tokens, {"^# include < stdio|stdlib|string|math|stdbool|limits . h",
                                                  "int * * positions , int"}) &&
                               !code::contains(tokens, "class $word")
                           ? 6
                           : 0;
            },
        .drivesItself = hasMainThatReads,
        .isWholeProgram = hasMain,
        .namedFiles = includedFiles,
        .sourcesFor = [](const SourceText& text,
                         check::Form form) { return cFamilySources(text, form, "c", kCDriver); },
        .probes = cProbes,
        .tools = {"gcc", "clang"},
        .build = [](const Workshop& workshop,
                    const Sources& sources) { return compileC(workshop, sources, BuildFor::Verdict); },
        .buildForMemoryCheck =
            [](const Workshop& workshop, const Sources& sources) {
                return compileC(workshop, sources, BuildFor::MemoryCheck);
            },
        .lineInError = kLineInCError,
        .lineInTrace = kLineInCTrace,
        .hints = {{R"(UT_hash_handle|HASH_[A-Z]|uthash\.h)",
                   QT_TRANSLATE_NOOP("Tr", "LeetCode provides uthash, and Knightline does not. Put uthash.h beside the "
                                           "program, and include it.")},
                  kArraysTooLarge}};
    return language;
}

} // namespace knightline::ui
