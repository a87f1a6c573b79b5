#include "ui/judge/source_language.h"
#include "ui/platform/process/system.h"

#include <QtCore>

namespace knightline::ui {
namespace {

/// It follows the student's code. Writes must block, or an answer could wait behind what a method has printed.
constexpr const char* kJavaScriptDriver = R"(
;(() => {
    const pipe = process.stdout._handle;
    if (pipe && pipe.setBlocking)
        pipe.setBlocking(true);
    const values = require("fs").readFileSync(0, "utf8").trim().split("\n").map(line => JSON.parse(line));
    for (let first = 0; first < values.length; first += 3)
        process.stdout.write("\n@ANSWER@ " + String(maxMoves(...values.slice(first, first + 3))) + "\n");
})();
)";

QStringList requiredFiles(code::Tokens tokens) {
    QStringList files;
    for (const char* pattern : {"require|import ( $string", "from|import $string"})
        for (const code::Tokens found : code::findAll(tokens, pattern))
            if (const QString name = textOf(found[found[1].text == "(" ? 2 : 1].contents()); name.startsWith('.'))
                files << (name.endsWith(".js") ? name : name + ".js");
    return files;
}

Sources javaScriptSources(const SourceText& text, check::Form form) {
    const bool isModule =
        form == check::Form::WholeProgram && code::contains(text.tokens(), "^import $word|$string|{|*");
    // Beside its modules, as Node.js looks for them nowhere else.
    const QString own = kCompanionFolder +
                        (requiredFiles(text.tokens()).contains("./solution.js") ? "/your-solution.js" : "/solution.js");
    return {.files = {{own, text.utf8() + (form == check::Form::Method ? driverText(kJavaScriptDriver) : QByteArray())},
                      {"package.json", isModule ? R"({"type": "module"})" : "{}"}},
            .own = own,
            .main = own};
}

/// With a body, as the word is also common in another language's comments.
bool hasFunction(code::Tokens tokens) {
    return std::ranges::any_of(code::findAll(tokens, "function"), [](code::Tokens found) {
        found = found.subspan(code::startsWith(found, "function $word") ? 2 : 1);
        return code::startsWith(found, "(") && code::startsWith(found.subspan(code::bracketed(found).size()), "{");
    });
}

bool javaScriptReadsInput(code::Tokens tokens) {
    return code::containsAny(tokens, {". stdin", "stdin :|,|}", "readFileSync|readSync ("});
}

InstalledTool findNode(Toolbox& tools, const Progress& progress) {
    return tools.once("node", [&] {
        const QStringList paths = tools.pathsOf("node");
        if (paths.isEmpty())
            throw missingTool("node");
        InstalledTool found = InstalledTool::at(paths.front());
        if (!found.isScript() && QFileInfo(QFileInfo(found.path).canonicalFilePath()).baseName().startsWith("node"))
            return found;
        const QString real = QString::fromUtf8(tools.ask(found, {"-p", "process.execPath"}, progress).output).trimmed();
        return QFileInfo(real).isFile() ? InstalledTool::at(real) : found;
    });
}

Command buildJavaScript(const Workshop& workshop, const Sources& sources) {
    const InstalledTool node = findNode(workshop.tools, workshop.progress);
    workshop.compile(node, {"--check", sources.main});
    QStringList arguments{QStringLiteral("--max-old-space-size=%1").arg(kHeapMiB)};
    if (sources.files.contains(kJavaScriptProbesFile))
        arguments << "--require" << workshop.folder + '/' + kJavaScriptProbesFile;
    if (givesLargeStack()) // A little less than there is, or Node.js would crash where it should throw.
        arguments << QStringLiteral("--stack-size=%1").arg((kStackMiB - 8) * 1024);
    // Before version 14 it has no such flag.
    if (workshop.tools.once("node traces", [&] {
            return workshop.tools.ask(node, {"--trace-sigint", "--version"}, workshop.progress).kind ==
                   Exit::Kind::Normal;
        }))
        arguments << "--trace-sigint";
    return {node, arguments << workshop.folder + '/' + sources.main, TraceSignal::Interrupt};
}

} // namespace

const SourceLanguage& javaScriptLanguage() {
    static const SourceLanguage language{
        .name = "JavaScript",
        .endings = {"js"},
        .syntax = code::Syntax::JavaScript,
        .resemblance =
            [](code::Tokens tokens) {
                return hasFunction(tokens) ||
                               code::containsAny(tokens, {"console . log", "require (", "var|let|const $word = ("})
                           ? 3
                           : 0;
            },
        .drivesItself = javaScriptReadsInput,
        .isWholeProgram = javaScriptReadsInput,
        .namedFiles = requiredFiles,
        .sourcesFor = javaScriptSources,
        .probes = javaScriptProbes,
        .tools = {"node"},
        .findInterpreter = findNode,
        .build = buildJavaScript,
        .lineInError = R"(solution\.js:(\d+))",
        .lineInTrace = R"(solution\.js:(\d+))",
        .outOfStack = "Maximum call stack size exceeded",
        .outOfMemory = "out of memory|Array buffer allocation failed",
        .hints = {
            {R"(ReferenceError: ((?:Min|Max)?(?:PriorityQueue|Heap)|Queue|Deque|Stack|(?:Doubly)?LinkedList) is not)"
             R"(|Cannot find module '(@datastructures-js/[\w-]+)')",
             QT_TRANSLATE_NOOP("Tr", "LeetCode provides %1 from datastructures-js, and Knightline does not. Use an "
                                     "array, or write your own.")},
            {"ReferenceError: _ is not|Cannot find module 'lodash",
             QT_TRANSLATE_NOOP("Tr", "LeetCode provides lodash, and Knightline does not.")}}};
    return language;
}

} // namespace knightline::ui
