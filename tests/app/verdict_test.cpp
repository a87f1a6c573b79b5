// That each sentence of a verdict is true, and that programs run as on the judges' sites.
#include "tests/support/check_fixture.h"

using namespace knightline::test;

namespace {

/// It says 3 to the first game, which is wrong, and so shows that it was called.
const QByteArray kPythonSays3 = "class Solution:\n def maxMoves(self, x, y, p): return 3\n";
const QString kWasCalled = "^Yours says 3;";

/// Each @PLACE@ takes a right line, a wrong one, or the advice.
const QByteArray kSearchToCure = R"(from heapq import heappush, heappop
from math import inf
for _ in range(int(input())):
    sx, sy, tx, ty = map(int, input().split())
    start = (sx, sy)
    best = dist = {}
    @START@
    heap = [(0, 0, start)]
    while (here := heappop(heap)[2]) != (tx, ty):
        for a, b in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
            n = x, y = here[0] + a, here[1] + b
            @INSIDE@
            if inside:
                g, dx, dy = best[here] + 1, abs(x - tx), abs(y - ty)
                @PUSH@
    print(best[here])
)";

const QByteArray kMapToCure = R"(from heapq import heappush, heappop
from math import inf
width, height = map(int, input().split())
rows = [input().replace(".", "1") for _ in range(height)]
costs = {(x + 1, height - y): int(c) for y in range(height) for x, c in enumerate(rows[y]) if c != "#"}
for _ in range(int(input())):
    sx, sy, tx, ty = map(int, input().split())
    best, heap = {(sx, sy): 0}, [(0, (sx, sy))]
    while heap and (here := heappop(heap)[1]) != (tx, ty):
        for a, b in @MOVES@:
            n = x, y = here[0] + a, here[1] + b
            if n in costs:
                g, dx, dy = best[here] + costs[n], abs(x - tx), abs(y - ty)
                @PUSH@
    print(best.get((tx, ty), -1))
)";

const QByteArray kGameToCure = R"(class Solution:
    def maxMoves(self, kx, ky, positions):
        pawns, memo = [tuple(p) for p in positions], {}
        def search(start):
            dist, queue = {}, [start]
            @START@
            for here in queue:
                if all(p in dist for p in pawns):
                    break
                for a, b in ((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)):
                    n = x, y = here[0] + a, here[1] + b
                    @INSIDE@
                    if inside and n not in dist:
                        dist[n] = dist[here] + 1
                        queue.append(n)
            return [dist.get(p, 99) for p in pawns]
        d = [search(p) for p in pawns + [(kx, ky)]]
        def play(pos, mask):
            @KEY@
            if key not in memo:
                left = [i for i in range(len(pawns)) if not mask >> i & 1]
                if not left:
                    return 0
                taken = len(pawns) - len(left)
                @PICK@
                @VALUE@
                memo[key] = value
            return memo[key]
        return play(len(pawns), 0)
)";

/// Fills each place with its lines, indented as the place is.
QByteArray filled(QByteArray text, const QMap<QByteArray, QByteArray>& parts) {
    for (const auto& [place, lines] : parts.asKeyValueRange())
        if (const qsizetype at = text.indexOf('@' + place + '@'); at >= 0)
            text.replace(at, place.size() + 2,
                         QByteArray(lines).replace('\n', '\n' + QByteArray(at - text.lastIndexOf('\n', at) - 1, ' ')));
    return text;
}

QByteArray programWith(const QString& problem, const QByteArray& place, const QByteArray& lines) {
    const bool isPath = problem == "path";
    return filled(
        filled(isPath ? kSearchToCure : kGameToCure, {{place, lines}}),
        {{"START", "dist[start] = 0"},
         {"INSIDE", isPath ? "inside = 0 < min(n) and max(n) < 1001" : "inside = -1 < min(n) and max(n) < 50"},
         {"PUSH", "h = max(-(-max(dx, dy) // 2), -(-(dx + dy) // 3))\nh += (h + dx + dy) % 2\n"
                  "if g < best.get(n, inf): best[n] = g; heappush(heap, (g + h, -g, n))"},
         {"KEY", "key = mask * 16 + pos"},
         {"PICK", "pick = (max, min)[taken & 1]"},
         {"VALUE", "value = pick([play(i, mask + 2**i) + d[pos][i] for i in left])"}});
}

} // namespace

class VerdictTest : public QObject, CheckFixture {
    Q_OBJECT

private Q_SLOTS:
    void init() { takeNewFolder(); }

    void eachPieceOfAdviceCuresItsProgram_data() {
        QTest::addColumn<QString>("problem");
        QTest::newRow("path") << "path";
        QTest::newRow("game") << "game";
    }
    void eachPieceOfAdviceCuresItsProgram() {
        QFETCH(QString, problem);
        using Slips = QMap<QString, std::pair<QByteArray, QByteArray>>;
        const QByteArray marks = "\nif n not in best: best[n] = g; heappush(heap, (round(g + h, 6), -g, n))";
        const Slips slips =
            problem == "path"
                ? Slips{{"edges-ignored", {"INSIDE", "inside = True"}},
                        {"zero-based", {"INSIDE", "inside = 0 <= min(n) and max(n) <= 1000"}},
                        {"counts-squares", {"START", "dist[start] = 1"}},
                        {"heuristic-overestimates", {"PUSH", "h = dx * dx + dy * dy" + marks}},
                        {"closed-when-pushed", {"PUSH", "h = (dx + dy) / 3" + marks}},
                        {"too-slow",
                         {"PUSH", "if g < best.get(n, inf): best[n] = g; heappush(heap, (g + max(dx, dy) / 2, g, n))"}}}
                : Slips{{"turns-swapped", {"PICK", "pick = (min, max)[taken & 1]"}},
                        {"turn-by-pawns-left", {"PICK", "pick = (max, min)[len(left) & 1]"}},
                        {"both-maximise", {"PICK", "pick = max"}},
                        {"both-minimise", {"PICK", "pick = min"}},
                        {"greedy",
                         {"VALUE",
                          "i = pick(left, key=lambda i: d[pos][i])\nvalue = d[pos][i] + play(i, mask | 1 << i)"}},
                        {"memo-without-position", {"KEY", "key = mask"}},
                        {"pawns-block",
                         {"INSIDE", "inside = 0 <= min(n) and max(n) < 50 and (here == start or here not in pawns)"}},
                        {"edges-ignored", {"INSIDE", "inside = True"}},
                        {"counts-squares", {"START", "dist[start] = 1"}},
                        {"too-slow", {"KEY", "key = object()"}}};
        QCOMPARE(slips.size(), slipsOf(problem).size()); // One for slowness in place of the right program.
        for (const auto& [name, slip] : slips.asKeyValueRange())
            write("wrong/" + name + ".py", programWith(problem, slip.first, slip.second));
        const QList<QJsonObject> results =
            objectsIn(run("knightline-cli check " + problem + " wrong --json --time-limit 3"));
        QCOMPARE(results.size(), slips.size());
        for (const QJsonObject& result : results) {
            const QString name = QFileInfo(result["program"].toString()).baseName();
            QCOMPARE(result["mistake"].toString(result["verdict"].toString()), name);
            verify(result, result["verdict"].toString(),
                   name == "too-slow" ? "usual causes" : "behaves like.*usual cause");
            // Several get the same advice, and so become the same program.
            const QByteArray cured = programWith(problem, slips[name].first,
                                                 result["summary"].toString().section("In Python:\n", 1).toUtf8());
            write("cured/" + QString::number(qHash(cured)) + ".py", cured);
        }
        const Finished cured = run("knightline-cli check " + problem + " cured");
        QVERIFY2(cured.status == 0, qPrintable(cured.out));
    }

    void aWrongSearchOnAMapIsNamedAndCured() {
        const QByteArray leaps = "((1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2))";
        const QByteArray improves = "\nif g < best.get(n, inf): best[n] = g; heappush(heap, (g + h, n))";
        const QByteArray marks = "\nif n not in best: best[n] = g; heappush(heap, (g + h, n))";
        using Row = std::tuple<QString, QByteArray, QByteArray, QString>;
        for (const auto& [problem, moves, push, mistake] :
             {Row{"map", leaps, "h = dx + dy" + improves, "heuristic-overestimates"},
              Row{"map-grid4", "((0, 1), (1, 0), (0, -1), (-1, 0))", "h = dx + dy" + marks, "closed-when-pushed"}}) {
            write("a.py", filled(kMapToCure, {{"MOVES", moves}, {"PUSH", push}}));
            const QJsonObject result = objectsIn(run("knightline-cli check " + problem + " a.py --json")).value(0);
            QCOMPARE(result["mistake"].toString(), mistake);
            write("a.py",
                  filled(kMapToCure, {{"MOVES", moves},
                                      {"PUSH", result["summary"].toString().section("In Python:\n", 1).toUtf8()}}));
            QCOMPARE(run("knightline-cli check " + problem + " a.py").status, 0);
        }
    }

    void aWrongAnswerComesBeforeSlowness() {
        // Both are wrong on the second test, and hang on a later one. Only the first has flushed by then.
        const QByteArray hangs = "(x == 4 ? ({ for (volatile int i = 1; i;); 0; }) : moves + (x == 5))";
        verifyAll(
            "path --time-limit 1",
            {{"flushes.c", formulaInC(hangs).replace("int n,", "setbuf(stdout, 0); int n,"), "wrong", "^Yours says"},
             {"buffers.c", formulaInC(hangs), "wrong", "^Yours says"}});
    }

    void aStoppedProgramHasItsLine() {
        verifyAll(
            "path --time-limit 0.5",
            {{"loop.py", "x = 0\n\nwhile True: x += 1", "too-slow", "^(?!.*endless).*line 3\\."},
             {"prints.py", "while True: print(1)", "bad-output", "lines, where the answers take 1.*line 1\\."},
             {"call.py", "def f():\n  return sum(range(10**12))\nf()", "too-slow", "line 2\\."},
             {"thread.py", "import threading\ndef f():\n  while 1: pass\nthreading.Thread(target=f).start()",
              "too-slow", "line 3\\."},
             {"sleeps.py", "import time\ntime.sleep(99)", "too-slow", "waiting for 1.5 s.*line 2\\."},
             {"loop.c", "int main() {\n\n  for (volatile int i = 1; i;);\n}", "too-slow", "line 3\\."},
             {"loop.js", "let x = 0;\nwhile (true) x++;", "too-slow", "line 2\\."},
             {"Loop.java",
              "class Loop { public static void main(String[] a) {\n\n\nfor (long i = 0; ; i++) a = a.clone();\n} }",
              "too-slow", "line 4\\."}});
    }

    void theLimitIsOnTheCpuTimeOfEachGame() {
        const QByteArray right = programText("game", "py", kRight).replace("        memo = {}", "        memo = {}; @");
        const auto doing = [&right](const QByteArray& statement) {
            return QByteArray(right)
                .replace("@", statement)
                .replace("        pawns = [", "        if len(positions) > 6: return -7\n        pawns = [");
        };
        // Each goes wrong only after the small games, which take more than the limit in all.
        verifyAll("game --time-limit 0.7", {{"works.py",
                                             "def work(end):\n  while time.process_time() < end: pass\n" +
                                                 doing("work(time.process_time() + 0.03)"),
                                             "wrong", "says -7"},
                                            {"waits.py", doing("time.sleep(1.2 * (kx == 25))"), "wrong", "says -7"}});
    }

    void answersThatVaryAreNotExplained() {
        write("varies.c",
              "#include <sys/random.h>\nint luck() { unsigned char c; getrandom(&c, 1, 0); return c < 8; }\n" +
                  formulaInC("moves + luck()"));
        const QJsonObject result = checked("path varies.c");
        verify(result, "wrong", "^(?!.*leaves behind).*results vary");
        QVERIFY(result["mistake"].isNull());
    }

    void allGamesShareAProcess() {
        const auto remembers = [](const QString& ending, const QByteArray& before, const QByteArray& after) {
            return programText("game", ending, kRight).replace(before, after);
        };
        verifyAll(
            "game",
            {{"memo.py", remembers("py", "        memo = {}", "        memo = KEPT").prepend("KEPT = {}\n"), "wrong",
              "right on this game alone.*one process"},
             {"memo.java",
              remembers("java", "memo = new int[1 << n][n + 1];", "")
                  .replace("int[][] d, memo;", "int[][] d; static int[][] memo = new int[1 << 15][16];"),
              "wrong", "right on this game alone"},
             {"second.js", "let calls = 0;\nvar maxMoves = (x, y, p) => calls++ ? null.boom : 4;", "crashed", "boom"}});
        QCOMPARE(checked("game memo.py")["input"].toString().count('\n'), 6);
    }

    void theCauseOfACrashIsNamed() {
        verifyAll(
            "path",
            {{"deep.py", "def f(n): return f(n + 1)\nf(0)", "crashed", "out of stack"},
             {"deep.js", "const f = n => 1 + f(n); f(0);", "crashed", "out of stack"},
             {"deep.c",
              "int f(volatile int* p) {\n volatile int a[999]; a[0] = *p; return f(a) + a[0]; }\nint main() { int x = "
              "0; return f(&x); }",
              "crashed", "out of stack"},
             {"memory.py", "x = b'x' * (2 << 30)", "crashed", "1024 MiB of memory"},
             {"Heap.java",
              "class Heap { public static void main(String[] a) { System.out.println(new long[1 << 28].length); } }",
              "crashed", "out of memory"},
             {"huge.c", "int a[1 << 30], b[1 << 30];\nint main(int n) { return a[n]++ + b[n]++; }", "not-compiled",
              "too large for the memory"},
             {"file.py", "\nprint(open('in.txt').read())", "crashed",
              "not read standard input.*line 2 it opens the file 'in.txt'"},
             {"out.c", formulaInC().replace("int n,", "freopen(\"out.txt\", \"w\", stdout); int n,"), "bad-output",
              "^(?!.*did not read).*out.txt.*standard output"},
             {"maybe.py", "if input() == '': open('in.txt')\nprint('debug')", "bad-output", "^(?!.*in.txt)"},
             {"deaf.py", "print(7)", "wrong", "not read standard input"}});
    }

    void programsGetWhatAJudgeGives() {
        verifyAll(
            "path",
            {{"macro.c",
              formulaInC().replace("int n,", "\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\nint n,"),
              "accepted", "right.$"},
             {"stack.c", formulaInC("(big[x] = moves)").replace("int n,", "volatile int big[60000000]; int n,"),
              "accepted", "right.$"},
             {"untouched.c", "volatile int big[400000000];\n" + formulaInC("(big[x] = moves)"), "accepted", "right.$"},
             {"lucky.c", "int row[1000], after[9];\n" + formulaInC("moves + 0 * ((volatile int*)row)[x]"), "accepted",
              "right. AddressSanitizer stops it on line 10.*outside an array"},
             {"Deep.java",
              "class Deep { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }\n public static void "
              "main(String[] a) { System.out.println(f(2000000)); } }",
              "wrong", "says 2000000"},
             {"deep.js", "const f = n => n && 1 + f(n - 1); console.log(f(500000));", "wrong", "says 500000"},
             {"stdin.js", "console.log(require('fs').readFileSync('/dev/stdin', 'utf8').split('\\n').length + 70);",
              "wrong", "^Yours says 73(?!.*did not read)"},
             {"sized.py", "import os\nprint(os.read(0, os.fstat(0).st_size).count(10) + 70)", "wrong", "says 72"},
             {"unlucky.c", "int row[1000], after[9];\n" + formulaInC("moves + 1 + 0 * ((volatile int*)row)[x]"),
              "wrong", "^(?!.*luck).*line 10"},
             {"module.js", "import fs from 'fs';\nconsole.log(77);", "wrong", "says 77"}});
    }

    void solutionsAreRunAsTheirAuthorsWroteThem() {
        const QByteArray cpp =
            "class Solution { public: int maxMoves(int x, int y, vector<vector<int>>& p) { return 3; } };\n";
        verifyAll(
            "game",
            {{"template.py",
              "import sys\ninput = sys.stdin.readline\n'''no input() here'''\ndef ints(): return input().split()\n" +
                  kPythonSays3,
              "wrong", kWasCalled},
             {"driver.py", kPythonSays3 + "if __name__ == '__main__':\n n, m = input().split()\n", "wrong", kWasCalled},
             {"helper.py", "def read(x): return x\nassert read(1), 'bad input (empty)'\n" + kPythonSays3, "wrong",
              kWasCalled},
             {"whole.py", kPythonSays3 + "def main(): print(len(input()) + 7)\nmain()\n", "wrong",
              "says 8.*as a whole program"},
             {"data.py",
              "from dataclasses import dataclass\n@dataclass\nclass Node:\n parent: 'Node' = None\n" + kPythonSays3,
              "wrong", kWasCalled},
             {"imports.py",
              "assert array.array('i') is not None and pow(2, 3, 5) == 3 and inf and Counter()is not None\n" +
                  kPythonSays3,
              "wrong", kWasCalled},
             {"bare.c", "int maxMoves(int x, int y, int** p, int n, int* sizes) { assert(isdigit('1')); return 3; }",
              "wrong", kWasCalled},
             {"local.cpp", cpp + "#ifdef LOCAL\nint main() { int n; cin >> n; }\n#endif\n#define x first", "wrong",
              kWasCalled},
             {"rare.cpp", "valarray<int> rare(3);\n" + cpp, "wrong", kWasCalled},
             {"named.cpp", "int expected = 3;\n" + QByteArray(cpp).replace("3", "expected"), "wrong", kWasCalled},
             {"brace.java",
              "class Aid { String s = \"{\"; char c = '{'; }\npublic class Solution { public int maxMoves(int x, int "
              "y, int[][] p) { return new Pair<>(3, 4).getKey(); } }",
              "wrong", kWasCalled},
             {"arrow.js",
              "const quote = /[\"/]/, stdin = 'process.stdin';\nvar maxMoves = (x, y, p) => 3 // no line end", "wrong",
              kWasCalled}});
    }

    void whatTheSiteHasAndWeLackIsNamed() {
        verifyAll(
            "game",
            {{"two.py", QByteArray(kPythonSays3).replace("3", "len(xrange(3))"), "crashed", "Python 2.*xrange"},
             {"print.py", "print 'hello'\n" + kPythonSays3, "not-compiled", "Python 2"},
             {"none.py", QByteArray(kPythonSays3).replace("return 3", "pass"), "bad-output", "returned 'None'"},
             {"misnamed.py", QByteArray(kPythonSays3).replace("maxMoves", "max_moves"), "bad-output",
              "no method maxMoves"},
             {"queue.js", "function maxMoves(x, y, p) { return new MinPriorityQueue(); }", "crashed",
              "LeetCode provides MinPriorityQueue"},
             {"lodash.js", "function maxMoves(x, y, p) { return _.max(p); }", "crashed", "LeetCode provides lodash"},
             {"hash.c",
              "struct e { UT_hash_handle hh; };\nint maxMoves(int x, int y, int** p, int n, int* s) { return 3; }",
              "not-compiled", "LeetCode provides uthash"},
             {"new.java",
              "class Solution { public int maxMoves(int x, int y, int[][] p) { return new Object().getLast(); } }",
              "not-compiled", "getLast may need a newer Java"}});
    }
};

KNIGHTLINE_TEST(VerdictTest)
#include "verdict_test.moc"
