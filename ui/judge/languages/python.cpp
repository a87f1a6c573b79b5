#include "core/code/python_reach.h"
#include "ui/judge/source_language.h"
#include "ui/platform/process/system.h"

#include <QtCore>

namespace knightline::ui {
namespace {

/// The part of the driver that runs any program. It calls the run() of one of the two parts below.
constexpr const char* kPythonDriver = R"(
import faulthandler, os, sys, _thread
FOLDER = os.path.dirname(os.path.abspath(__file__))
# Last, so that no file beside a hand-in can stand in for a standard module.
sys.path[:] = [path for path in sys.path if path != FOLDER] + [os.path.join(FOLDER, "modules")]
with open(os.path.join(FOLDER, "solution.py"), encoding="utf-8") as file:
    SOURCE = file.read()
CODE = compile(SOURCE, "solution.py", "exec")
driver = sys.modules["__main__"]

def scope_named(name):
    sys.modules[name] = type(sys)(name)
    sys.modules[name].__file__ = os.path.join(FOLDER, "solution.py")
    return sys.modules[name].__dict__

def run_and_report():
    try:
        run()
    except Exception as error:
        import linecache, traceback
        linecache.cache["solution.py"] = (len(SOURCE), None, SOURCE.splitlines(True), "solution.py")
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename == __file__:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames, limit=-50)
        sys.exit(1)

def run_without_signals():
    """On a thread, for its larger stack, while this one says which line it is on."""
    import threading
    status = [1]
    def work():
        try:
            run_and_report()
            status[0] = 0
        except SystemExit as leaving:
            status[0] = leaving.code
    threading.stack_size(255 << 20)
    # This speaks only if one long call keeps the loop below from coming round.
    faulthandler.dump_traceback_later(1, file=2)
    threading.Thread(target=work).start()
    while True:
        others = [thread for thread in threading.enumerate()[1:] if thread.is_alive() and not thread.daemon]
        if not others:
            break
        faulthandler.dump_traceback_later(1, file=2)
        others[-1].join(0.1)
        frame = sys._current_frames().get(others[-1].ident)
        while frame and frame.f_code.co_filename != "solution.py":
            frame = frame.f_back
        if frame and frame.f_lineno:
            os.write(2, b'Timeout (0)!\n  File "solution.py", line %d in it\n' % frame.f_lineno)
    faulthandler.cancel_dump_traceback_later()
    sys.exit(status[0])

faulthandler.enable()
run_without_signals() if sys.argv.pop() == "no-signals" else run_and_report()
)";

constexpr const char* kPythonRunsProgram = R"(def run():
    # So that its answers so far are there if it is stopped.
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(line_buffering=True)
    exec(CODE, scope_named("__main__"))
)";

/// The imports are LeetCode's, in its order.
constexpr const char* kPythonCallsMethod = R"(def run():
    import json
    scope = scope_named("knightline_solution")
    modules = ("string re datetime collections heapq bisect copy math random statistics itertools functools "
               "operator io sys json builtins typing").split()
    for name in modules:
        exec("from %s import *" % name, scope)
    exec("import array, os, time, " + ", ".join(modules), scope)
    if "Sorted" in SOURCE or "sortedcontainers" in SOURCE:
        try:
            exec("import sortedcontainers; from sortedcontainers import *", scope)
        except ImportError:
            pass
    values = [json.loads(word) for word in sys.stdin.read().split()]
    sys.setrecursionlimit(200000)
    exec(CODE, scope)
    for first in range(0, len(values), 3):
        answer = scope["Solution"]().maxMoves(*values[first:first + 3])
        print("\n@ANSWER@", answer, file=sys.__stdout__, flush=True)
)";

/// What is on the PATH may be a slow wrapper, or on Windows an advertisement, so it is asked where the real one is.
InstalledTool findPython(Toolbox& tools, const Progress& progress) {
    return tools.once("python", [&] {
        const QMap<QString, QString> environment{
            {"PYTHONUTF8", "1"}, {"PYTHONIOENCODING", "utf-8"}, {"PYTHONDONTWRITEBYTECODE", "1"}, {"PYTHONPATH", ""}};
        const char* const question =
            "import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), sep='\\n')";
        for (const char* name : {"python3", "python", "py"})
            for (const QString& path : tools.pathsOf(name)) {
                const QStringList said =
                    QString::fromUtf8(tools.ask({path, {}, environment}, {"-c", question}, progress).output)
                        .remove('\r')
                        .split('\n', Qt::SkipEmptyParts);
                if (said.size() == 4 && QFileInfo(said.front()).isFile()) {
                    InstalledTool python{said.front(), {said.front()}, environment};
                    for (const QString& prefix : said.mid(1))
                        python.allowInstallation(prefix);
                    python.environment["PYTHONUSERBASE"] = said.back();
                    return python;
                }
                if (tools.isChosen(name))
                    throw missingTool("python3");
            }
        throw missingTool("python3");
    });
}

Command buildPython(const Workshop& workshop, const Sources& sources) {
    const InstalledTool python = findPython(workshop.tools, workshop.progress);
    workshop.compile(python, {"-S", "-c",
                              "import sys; sys.tracebacklimit = 0; "
                              "compile(open('solution.py', encoding='utf-8').read(), 'solution.py', 'exec')"});
    return {python,
            {workshop.folder + '/' + sources.main, givesLargeStack() ? "signals" : "no-signals"},
            TraceSignal::Abort};
}

/// "a.b" may be a/__init__.py with a/b.py, and so on.
void addFilesOfModule(QStringList& files, const QString& module) {
    // Those that solutions use. Python's own come first, so a file of such a name would not be used.
    static const QStringList standard =
        QString(
            "array bisect collections copy dataclasses datetime decimal enum fractions functools heapq io itertools "
            "json math operator os queue random re statistics string sys threading time types typing")
            .split(' ');
    QString path;
    for (const QString& part : module.split('.', Qt::SkipEmptyParts)) {
        if (path.isEmpty() && standard.contains(part))
            return;
        path += part;
        files << path + ".py" << path + "/__init__.py";
        path += '/';
    }
}

QString takeDottedName(code::Tokens& tokens) {
    QString name;
    while (code::startsWith(tokens, ".") || (code::startsWith(tokens, "$word") && tokens[0].text != "import" &&
                                             (name.isEmpty() || name.endsWith('.')))) {
        name += textOf(tokens[0].text);
        tokens = tokens.subspan(1);
    }
    return name;
}

QStringList importedFiles(code::Tokens tokens) {
    QStringList files;
    while (!tokens.empty()) {
        QString package;
        if (code::startsWith(tokens, "from")) {
            tokens = tokens.subspan(1);
            package = takeDottedName(tokens) + '.';
        } else if (!code::startsWith(tokens, "import")) {
            tokens = tokens.subspan(1);
            continue;
        }
        for (bool hasMore = code::startsWith(tokens, "import"); hasMore; hasMore = code::startsWith(tokens, ",")) {
            tokens = tokens.subspan(code::startsWith(tokens, "import (") ? 2 : 1);
            addFilesOfModule(files, package + takeDottedName(tokens));
            tokens = tokens.subspan(code::startsWith(tokens, "as $word") ? 2 : 0);
        }
    }
    return files;
}

} // namespace

const SourceLanguage& pythonLanguage() {
    constexpr const char* kPython2 = QT_TRANSLATE_NOOP(
        "Tr", "This looks like Python 2, which LeetCode calls “Python”. Knightline runs Python 3, which has no %1.");
    static const SourceLanguage language{
        .name = "Python",
        .endings = {"py"},
        .syntax = code::Syntax::Python,
        .resemblance =
            [](code::Tokens tokens) {
                return code::contains(tokens, "^def $word (")                                          ? 9
                       : code::containsAny(tokens, {"input (", "^import $word", "^from $word import"}) ? 1
                                                                                                       : 0;
            },
        .drivesItself =
            [](code::Tokens tokens) {
                return !code::contains(tokens, "class Solution") ||
                       code::pythonReadsInput(tokens, code::Start::AsModule);
            },
        .isWholeProgram = [](code::Tokens tokens) { return code::pythonReadsInput(tokens, code::Start::AsScript); },
        .namedFiles = importedFiles,
        .sourcesFor =
            [](const SourceText& text, check::Form form) {
                const char* const run = form == check::Form::Method ? kPythonCallsMethod : kPythonRunsProgram;
                return Sources{
                    .files = {{"solution.py", text.utf8()}, {"knightline_main.py", driverText(run) + kPythonDriver}},
                    .own = "solution.py",
                    .main = "knightline_main.py"};
            },
        .probes = pythonProbes,
        .tools = {"python3"},
        .findInterpreter = findPython,
        .build = buildPython,
        // The innermost frame comes last.
        .lineInError = R"((?s).*File "solution\.py", line (\d+))",
        .lineInTrace = R"(File "solution\.py", line (\d+) in)",
        .traceInErrors = R"(Timeout \([\d:.]+\)!\n(?:(?:Thread 0x|  File .*, line \S+ in |  <|  \.\.\.).*\n|\n)*)",
        .outOfStack = "RecursionError",
        .outOfMemory = "MemoryError",
        .hints =
            {{R"(name '(xrange|raw_input|unicode|long|cmp|basestring)' is not defined)", kPython2},
             {R"(has no attribute '(iteritems|iterkeys|itervalues|has_key|maxint)')", kPython2},
             {R"(No module named '(Queue|cStringIO)')", kPython2},
             {"Missing parentheses in call to 'print'",
              QT_TRANSLATE_NOOP("Tr",
                                "This looks like Python 2, which LeetCode calls “Python”. Knightline runs Python 3, "
                                "in which print needs parentheses.")},
             {R"(No module named '(sortedcontainers|numpy)'|name '(Sorted(?:List|Dict|Set|KeyList))' is not defined)",
              QT_TRANSLATE_NOOP("Tr", "LeetCode has %1, but the Python on this computer lacks it.")},
             {R"((?:attribute|name) '(cache|pairwise|bit_count|lcm|comb|isqrt)')",
              QT_TRANSLATE_NOOP("Tr",
                                "If %1 is meant to be Python's own, it needs an import, or a newer Python than the "
                                "one on this computer.")},
             {"RecursionError",
              QT_TRANSLATE_NOOP("Tr", "Python also stops at the depth that sys.setrecursionlimit sets.")}}};
    return language;
}

} // namespace knightline::ui
