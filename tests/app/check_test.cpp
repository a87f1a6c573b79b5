// knightline-cli on students' programs, which are really compiled and run.
#include "core/io/judge_text.h"
#include "tests/support/hand_ins.h"
#include "tests/support/oracles.h"
#include "tests/support/program.h"

using namespace knightline;
using namespace knightline::test;

class CheckTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> folder_;

    Finished run(const QString& command, const QByteArray& input = {}) {
        return shell(command, input, folder_->path());
    }
    void write(const QString& name, const QByteArray& text) { QVERIFY(writeFile(folder_->filePath(name), text)); }
    QByteArray read(const QString& name) { return contentsOf(folder_->filePath(name)); }

    static QList<QJsonObject> objectsIn(const Finished& finished) {
        QList<QJsonObject> objects;
        for (const QString& line : finished.out.split('\n', Qt::SkipEmptyParts))
            objects << QJsonDocument::fromJson(line.toUtf8()).object();
        return objects;
    }
    QJsonObject checked(const QString& arguments) {
        return objectsIn(run("knightline-cli check --json " + arguments)).value(0);
    }

    static Scenario lastCaseOf(const QJsonObject& result) {
        const Input input = readInput(result["input"].toString().toStdString());
        return input.scenario(input.queries.back());
    }
    static int plainAnswer(const Scenario& one) {
        return one.target ? bfsDistance(one.board, one.knight, *one.target) : PlainGame(one).minimax();
    }

    /// A process that has ended may linger as a zombie.
    bool isAlive(const QString& pidFile) {
        const QByteArray state = contentsOf("/proc/" + read(pidFile).trimmed() + "/stat");
        return !state.isEmpty() && !state.contains(") Z");
    }
    void writeParent() {
        write("parent.py", "import subprocess\nfor name, apart in (('child', False), ('stray', True)):\n"
                           "    pid = subprocess.Popen(['sleep', '60'], start_new_session=apart).pid\n"
                           "    with open('" +
                               folder_->path().toUtf8() +
                               "/' + name, 'w') as f: print(pid, file=f)\nwhile True: pass\n");
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void eachMistakeIsNamedInEachLanguage_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("ending");
        for (const char* problem : {"path", "game"})
            for (const char* ending : {"py", "cpp", "java", "js"})
                QTest::addRow("%s.%s", problem, ending) << problem << ending;
    }
    void eachMistakeIsNamedInEachLanguage() {
        QFETCH(QString, problem);
        QFETCH(QString, ending);
        for (const QString& slip : slipsOf(problem))
            write(slip + '.' + ending, programText(problem, ending, slip));
        const Finished finished = run("knightline-cli check " + problem + " . --json --time-limit 60");
        QCOMPARE(finished.status, 3);
        QCOMPARE(objectsIn(finished).size(), slipsOf(problem).size());
        for (const QJsonObject& result : objectsIn(finished)) {
            const QString slip = QFileInfo(result["program"].toString()).baseName();
            QVERIFY2(result["verdict"] == (slip == kRight ? "accepted" : "wrong") &&
                         result["mistake"].toString(kRight) == slip,
                     QJsonDocument(result).toJson());
            if (slip == kRight)
                continue;
            const Scenario one = lastCaseOf(result);
            QCOMPARE(result["expected"].toInt(), plainAnswer(one));
            QCOMPARE_LE(one.pawns.size(), 4U);
            if (problem == "path" && slip != "closed-when-pushed")
                for (const int coordinate : {one.knight.x, one.knight.y, one.target->x, one.target->y})
                    QCOMPARE_LT(std::min(coordinate, 999 - coordinate), 4);
            if (ending == "js" || (ending == "py" && problem == "path"))
                QCOMPARE(run((ending == "js" ? "node " : "python3 ") + slip + '.' + ending,
                             result["input"].toString().toUtf8())
                             .out.trimmed()
                             .toInt(),
                         result["got"].toInt());
            QCOMPARE_NE(result["got"], result["expected"]);
        }
    }

    void theCodePanelsHoldRightSolutions() {
        for (const auto& [arguments, count] : {std::pair{"path astar.*", 3}, {"game memoised.* bottom-up.*", 6}}) {
            const Finished finished = shell(QString("knightline-cli check --time-limit 60 --json ") + arguments, {},
                                            SOURCE_DIR "/resources/code");
            QVERIFY2(finished.status == 0, qPrintable(finished.out + finished.err));
            QCOMPARE(objectsIn(finished).size(), count);
        }
    }

    void troubleGetsItsVerdictAndStopsNobodyElse() {
        const QByteArray right = programText("path", "py", kRight);
        const QList<std::tuple<QString, QByteArray, QString, QString>> handIns{
            {"syntax.py", "def f(:\n", "not-compiled", "SyntaxError"},
            {"syntax.cpp", "int main() { return nonsense; }", "not-compiled", "nonsense"},
            {"syntax.java", "class A { int }", "not-compiled", "error"},
            {"nomain.java", "class A {}", "not-compiled", "no main"},
            {"syntax.js", "let let = (", "not-compiled", "SyntaxError"},
            {"empty.py", "", "not-compiled", "empty"},
            {"notes.docx", "PK", "not-compiled", "neither"},
            {"segv.c", "int main() { return *(volatile int*)0; }", "crashed", "Segmentation"},
            {"raises.py", "\n\nprint([][1])", "crashed", "line 3"},
            {"memory.py", "x = bytearray(2 << 30)", "crashed", "1024 MiB"},
            {"loop.py", "while True: pass", "too-slow", "endless loop"},
            {"flood.py", "while True: print('again ' * 9999)", "bad-output", "16 MiB"},
            {"prompt.py", "print('\\x1b[2JEnter n:')\n" + right, "bad-output", "Enter n:"},
            {"silent.py", "pass", "bad-output", "found: 0"},
            {"tidy.py", "import os\nassert os.listdir() == []\nopen('litter', 'w')\n" + right, "accepted", "right"},
            {"[gbk 1].py", "# coding: gbk\r\nassert len('\xC2\xED') == 1\r\n" + QByteArray(right).replace("\n", "\r\n"),
             "accepted", "right"}};
        QString names;
        for (const auto& [name, text, verdict, words] : handIns) {
            write(name, text);
            names += " '" + name + "'";
        }
        const QList<QJsonObject> results =
            objectsIn(run("knightline-cli check path --json --time-limit 3" + names + " gone.py"));
        QCOMPARE(results.size(), handIns.size() + 1);
        for (qsizetype i = 0; const auto& [name, text, verdict, words] : handIns) {
            const QJsonObject& result = results[i++];
            const QString said = result["summary"].toString() + result["message"].toString();
            QVERIFY2(result["program"] == name && result["verdict"] == verdict && said.contains(words) &&
                         !said.contains('\x1b'),
                     QJsonDocument(result).toJson());
        }
        QVERIFY(!QFile::exists(folder_->filePath("litter")));
    }

    void solutionsAreRunAsTheirAuthorsWroteThem() {
        // Each says 3 to everything, which shows that it was called.
        const QByteArray python = "class Solution:\n def maxMoves(self, x, y, p): return 3\n";
        QVERIFY(QDir(folder_->path()).mkpath("venv/lib"));
        write("venv/lib/tool.py", python);
        write("three.h", "#define THREE 3\n");
        const QList<std::pair<QString, QByteArray>> handIns{
            {"template.py",
             "import sys\ninput = sys.stdin.readline\n\x27\x27\x27no input() here\x27\x27\x27\n" + python},
            {"driver.py", python + "if __name__ == '__main__':\n n, m = input().split()\n"},
            {"data.py",
             "from dataclasses import dataclass\n@dataclass\nclass Node:\n parent: 'Node' = None\n" + python},
            {"bare.c", "#include \"three.h\"\nint maxMoves(int x, int y, int** positions, int positionsSize, int* "
                       "sizes) { return THREE; }"},
            {"pair.java",
             "class Solution { public int maxMoves(int x, int y, int[][] p) { return new Pair<>(3, 4).getKey(); } }"},
            {"arrow.js", "var maxMoves = (x, y, p) => 3 // no line end"}};
        for (const auto& [name, text] : handIns)
            write(name, text);
        const QList<QJsonObject> results = objectsIn(run("knightline-cli check game . --json"));
        QCOMPARE(results.size(), handIns.size());
        for (const QJsonObject& result : results)
            QVERIFY2(result["got"] == 3, QJsonDocument(result).toJson());
    }

    void aMissingToolIsNamed() {
        for (const auto& [file, tool] :
             {std::pair{"a.py", "python3"}, {"a.cpp", "g++"}, {"a.java", "java"}, {"a.js", "node"}}) {
            write(file, "x");
            QVERIFY(run(QString("PATH=" PROGRAM_DIR " knightline-cli check path ") + file)
                        .out.contains(tool + QString(" was not found")));
        }
    }

    void anExecutableIsRunAsItIs() {
        write("solver", "#!/usr/bin/env python3\n" + programText("path", "py", kRight));
        QCOMPARE(run("chmod +x solver && knightline-cli check path solver").status, 0);
    }

    void aSlowProgramIsNotCalledWrong() {
        write("slow.py", programText("game", "py", kRight)
                             .replace("        memo = {}", "        while n > 8: pass\n        memo = {}"));
        const QJsonObject result = checked("game slow.py --time-limit 2");
        QCOMPARE(result["verdict"], "too-slow");
        QVERIFY(result["summary"].toString().contains("right with up to 8 pawns, and runs out of time with 9"));
    }

    void childrenEndWithTheProgram() {
        writeParent();
        QCOMPARE(checked("path parent.py --time-limit 2")["verdict"], "too-slow");
        QVERIFY(!read("stray").isEmpty());
        QTRY_VERIFY(!isAlive("child") && !isAlive("stray"));
        QCOMPARE(run("rm stray; mkdir tmp; TMPDIR=$PWD/tmp knightline-cli check path parent.py & while [ ! -s stray ]; "
                     "do sleep 0.1; done; kill $!; wait $!; ls tmp")
                     .out,
                 "");
        QTRY_VERIFY(!isAlive("child") && !isAlive("stray"));
    }

    void marksKeepNamesAsText() {
        write("=1+1.py", programText("path", "py", "edges-ignored"));
        write("马, \"b\".py", "print(");
        QCOMPARE(run("knightline-cli check path *.py --csv marks.csv").status, 3);
        QVERIFY(read("marks.csv").startsWith("\xEF\xBB\xBFprogram,verdict,mistake,input,expected,got,summary\r\n"));
        QVERIFY(read("marks.csv").contains("\r\n\"'=1+1.py\",wrong,edges-ignored,\"1\n1 1 2 2\",4,2,"));
        QVERIFY(read("marks.csv").contains("\r\n\"马, \"\"b\"\".py\",not-compiled,,"));
        QCOMPARE(run("knightline-cli check path =1+1.py --csv ./=1+1.py").status, 2);
        QVERIFY(read("=1+1.py").startsWith("import"));
    }

    void pastedAnswersAreDiagnosed() {
        QCOMPARE(run("knightline-cli tests path > in; knightline-cli path in > right; wc -l < in").out, "101\n");
        QCOMPARE(run("knightline-cli check path --input in --answers right").status, 0);
        QCOMPARE_NE(run("knightline-cli tests path --seed 2").out.toUtf8(), read("in"));
        for (const QString& slip : slipsOf("path").mid(1, 4)) {
            write("a.py", programText("path", "py", slip));
            run("python3 a.py < in | sed 's/$/\\r/' | iconv -t UTF-16 > answers");
            QCOMPARE(checked("path --input in --answers answers")["mistake"].toString(), slip);
        }
        run("knightline-cli tests game > in");
        for (const QString& slip : slipsOf("game")) {
            write("a.py", "from typing import *\nfrom collections import *\n" +
                              programText("game", "py", slip).replace("print(", "(") +
                              "v = [eval(x) for x in open(0)]\nprint('Output:', [Solution().maxMoves(*v[i:i + 3]) for "
                              "i in range(0, len(v), 3)])\n");
            run("python3 a.py < in > answers");
            QCOMPARE(checked("game --input in --answers answers")["mistake"].toString(kRight), slip);
        }
        QCOMPARE(checked("game --input in --answers right")["verdict"], "bad-output");
    }

    void badUsageIsStatusTwo() {
        write("in", "1 1 2 2");
        for (const char* arguments :
             {"check", "check path", "check chess in", "check path gone.py", "check path .",
              "check path in --time-limit 0", "check path in --time-limit nan", "check path --input in",
              "check game --input in --answers in", "check path in --csv no/marks.csv", "check path in --csv .",
              "tests", "tests path --seed -1", "check-steps in", "check-steps in --steps gone",
              "check-steps in --steps in --algorithm ida"}) {
            const Finished finished = run(QString("knightline-cli ") + arguments);
            QVERIFY2(finished.status == 2 && finished.out.isEmpty() && !finished.err.isEmpty(), arguments);
        }
    }

    void stepsAreInTheFilesNotation() {
        write("in", "1 1 4 4");
        const QString command = "knightline-cli check-steps in --steps - --json";
        QCOMPARE(run(command, "1 1\n3 2\n4 4\n").status, 0);
        const Finished finished = run(command, "(1, 1)\n(4, 4)\n");
        QCOMPARE(finished.status, 3);
        QCOMPARE(finished.out,
                 R"({"legal": false, "step": 2, "fault": "not-open", "square": [3,3], "allowed": [[1,2],[2,1]]})"
                 "\n");
    }
};

QTEST_GUILESS_MAIN(CheckTest)
#include "check_test.moc"
