#include "ui/judge/source.h"

#include <QtCore>

namespace knightline::ui {
namespace {

// Each reads the three lines of a case, and prints the answer after %1.
constexpr const char* kPythonMain = R"(import sys, json, types
scope = sys.modules.setdefault("solution", types.ModuleType("solution")).__dict__
modules = ("string re copy math random statistics operator bisect heapq collections "
           "itertools functools sys typing builtins").split()
for name in modules:
    exec("from %s import *" % name, scope)
exec("import " + ", ".join(modules), scope)
kx, ky, positions = map(json.loads, sys.stdin.read().split())
sys.setrecursionlimit(20000)
with open(__file__[:-len("main.py")] + "solution.py", encoding="utf-8") as source:
    exec(compile(source.read(), source.name, "exec"), scope)
answer = scope["Solution"]().maxMoves(kx, ky, positions)
print("\n%1", answer)
)";

constexpr const char* kCppMain = R"(#include <bits/stdc++.h>
using namespace std;
#define main unused_main
#include "solution.cpp"
#undef main
#undef int
int main() {
    int kx = 0, ky = 0, x = 0, y = 0;
    std::vector<std::vector<int>> positions;
    if (std::scanf("%d %d [", &kx, &ky) != 2)
        return 1;
    while (std::scanf("[%d,%d],", &x, &y) == 2)
        positions.push_back({x, y});
    const long long answer = (new Solution())->maxMoves(kx, ky, positions);
    std::cout.flush();
    std::printf("\n%1 %lld\n", answer);
}
)";

constexpr const char* kCMain = R"(#include <limits.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define main unused_main
#include "solution.c"
#undef main
int main(void) {
    int kx = 0, ky = 0, count = 0, pawns[16][2], *rows[16], lengths[16];
    if (scanf("%d %d [", &kx, &ky) != 2)
        return 1;
    for (; scanf("[%d,%d],", &pawns[count][0], &pawns[count][1]) == 2; ++count)
        rows[count] = pawns[count], lengths[count] = 2;
    printf("\n%1 %lld\n", (long long)maxMoves(kx, ky, rows, count, lengths));
    return 0;
}
)";

/// LeetCode has one, and Java none.
constexpr const char* kJavaPair = R"(class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}
)";

constexpr const char* kJavaMain = R"(public class KnightlineMain {
    public static void main(String[] arguments) throws Exception {
        java.io.BufferedReader in = new java.io.BufferedReader(new java.io.InputStreamReader(System.in));
        int kx = Integer.parseInt(in.readLine()), ky = Integer.parseInt(in.readLine());
        String[] numbers = in.readLine().replace("[", "").replace("]", "").split(",");
        int[][] positions = new int[numbers.length / 2][2];
        for (int i = 0; i < numbers.length; i++)
            positions[i / 2][i % 2] = Integer.parseInt(numbers[i]);
        long answer = new Solution().maxMoves(kx, ky, positions);
        System.out.print("\n%1 ");
        System.out.println(answer);
    }
}
)";
constexpr const char* kJavaImports = "import java.util.*; import java.util.function.*; import java.util.stream.*; "
                                     "import java.math.*; ";

constexpr const char* kJavaScriptMain = R"(
;console.log("\n%1", String(maxMoves(...require("fs").readFileSync(0, "utf8").trim().split("\n").map(line => JSON.parse(line)))));
)";

bool has(const QString& code, const char* pattern) {
    return code.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

/// Roughly, which is enough to see what a program is made of.
QString withoutComments(QString code, SourceLanguage language) {
    return code.remove(QRegularExpression(language == SourceLanguage::Python ? R"(#[^\n]*|("{3}|'{3})[\s\S]*?\1)"
                                                                             : R"(//[^\n]*|/\*[\s\S]*?\*/)"));
}

/// A template may prepare to read without reading, and a Solution may have a driver that runs only on its own.
bool readsInput(const QString& code, SourceLanguage language) {
    if (language == SourceLanguage::Python)
        return !has(code, R"(\bclass\s+Solution\b)") ||
               has(code.section(QRegularExpression(R"(\nif\s+__name__)"), 0, 0),
                   R"(\b(input|read|readline|readlines)\s*\(|\bin\s+(sys\.)?stdin\b|\bopen\s*\(\s*0)");
    if (language == SourceLanguage::JavaScript)
        return has(code, R"(\bstdin\b|\breadFileSync\b)");
    return has(code, R"(\bmain\s*\()") &&
           has(code, R"(\bcin\s*>>|\b(getline|scanf|getchar|fgets|fread|cin\.get)\s*\(|System\s*\.\s*in\b)");
}

/// Java wants a public class in a file of its name.
QString javaFileName(const QString& code) {
    int depth = 0;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(R"([{}]|\bpublic\s+(?:final\s+)?class\s+(\w+))").globalMatch(code)) {
        if (match.capturedLength(1) == 0)
            depth += match.captured() == "{" ? 1 : -1;
        else if (depth == 0)
            return match.captured(1) + ".java";
    }
    return "Solution.java";
}

} // namespace

std::optional<SourceLanguage> languageOfFile(const QString& path) {
    static const QMap<QString, SourceLanguage> endings{
        {"py", SourceLanguage::Python},    {"cpp", SourceLanguage::Cpp}, {"cc", SourceLanguage::Cpp},
        {"cxx", SourceLanguage::Cpp},      {"c", SourceLanguage::C},     {"java", SourceLanguage::Java},
        {"js", SourceLanguage::JavaScript}};
    const auto found = endings.find(QFileInfo(path).suffix().toLower());
    return found != endings.end() ? std::optional(*found) : std::nullopt;
}

std::optional<SourceLanguage> languageOfCode(const QString& code) {
    if (has(code, R"(^\s*def\s+\w+\s*\()"))
        return SourceLanguage::Python;
    const bool looksLikeC =
        has(code, R"(^\s*#\s*include\s*<(stdio|stdlib|string|math|stdbool|limits)\.h>|\bpositionsSize\b)");
    if (looksLikeC && !has(code, R"(\bstd\b|\bclass\b|^\s*#\s*include\s*<\w+>)"))
        return SourceLanguage::C;
    if (has(code, R"(^\s*#\s*include\s*[<"]|\bpublic\s*:|\bvector\s*<|\bstd::)"))
        return SourceLanguage::Cpp;
    if (has(code, R"(^\s*import\s+java\.|\bstatic\s+void\s+main\b|\bpublic\s+int\s+maxMoves\b)"))
        return SourceLanguage::Java;
    if (has(code, R"(\bconsole\.log\b|\brequire\s*\(|\bfunction\b\s*\w*\s*\([^)]*\)\s*\{)"))
        return SourceLanguage::JavaScript;
    if (has(code, R"(\binput\s*\(|^import\s+\w+|^from\s+\w+\s+import\b)"))
        return SourceLanguage::Python;
    return std::nullopt;
}

bool definesMaxMoves(const QString& code) {
    return has(
        code,
        R"(\b(def|int|long|function)\s+maxMoves\s*\([^,()]*,[^,()]*,|\bmaxMoves\s*=\s*(function\b|\([^)]*\)\s*=>))");
}

SourceFiles sourceFilesFor(QString code, SourceLanguage language, Mode mode) {
    code.replace(QChar::Nbsp, ' '); // As a web page's code has them.
    const QString bare = withoutComments(code, language);
    const bool isBare = mode == Mode::Game && definesMaxMoves(bare) && !readsInput(bare, language);
    const auto main = [](const char* text) {
        return QString(text).replace("%1", QLatin1String(kAnswerMark.data(), kAnswerMark.size()));
    };
    const auto alone = [&code](const QString& name) { return SourceFiles{{{name, code}}, name}; };
    switch (language) {
    case SourceLanguage::Python:
        // It is UTF-8 by now, whatever it declares.
        code.replace(QRegularExpression(R"(\A((?:.*\n)?\s*#.*)coding[:=])"), "\\1");
        return isBare ? SourceFiles{{{"solution.py", code}, {"main.py", main(kPythonMain)}}, "main.py", true}
                      : alone("solution.py");
    case SourceLanguage::Cpp:
        return isBare ? SourceFiles{{{"solution.cpp", code}, {"main.cpp", main(kCppMain)}}, "main.cpp", true}
                      : alone("solution.cpp");
    case SourceLanguage::C:
        return isBare ? SourceFiles{{{"solution.c", code}, {"main.c", main(kCMain)}}, "main.c", true}
                      : alone("solution.c");
    case SourceLanguage::Java:
        code.remove(QRegularExpression(R"(^[ \t]*package\s+[\w.]+\s*;)", QRegularExpression::MultilineOption));
        if (!isBare)
            return alone(javaFileName(bare));
        code.remove("import javafx.util.Pair;");
        return {{{javaFileName(bare), kJavaImports + code},
                 {"KnightlineMain.java",
                  main(kJavaMain) + (has(bare, R"(\b(class|record|interface)\s+Pair\b)") ? "" : kJavaPair)}},
                "KnightlineMain.java",
                true};
    case SourceLanguage::JavaScript:
        return {{{"solution.js", isBare ? code + main(kJavaScriptMain) : code}}, "solution.js", isBare};
    }
    return {};
}

} // namespace knightline::ui
