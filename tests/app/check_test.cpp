// The command line's checks: mistakes, folders, marks, answers and steps.
#include "core/io/judge_text.h"
#include "tests/support/check_fixture.h"
#include "tests/support/oracles.h"

using namespace knightline;
using namespace knightline::test;

class CheckTest : public QObject, CheckFixture {
    Q_OBJECT

    static Scenario lastCaseOf(const QJsonObject& result) {
        const Input input = readInput(result["input"].toString().toStdString());
        return input.scenario(input.queries.back());
    }
    static int plainAnswer(const Scenario& one) {
        return one.target ? bfsDistance(one.board, one.knight, *one.target) : PlainGame(one).minimax();
    }

private Q_SLOTS:
    void init() { takeNewFolder(); }

    void eachMistakeAndEachLanguageIsDiagnosed_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("ending");
        for (const char* problem : {"path", "game"})
            for (const char* ending : {"py", "cpp", "java", "js"})
                QTest::addRow("%s.%s", problem, ending) << problem << ending;
    }
    void eachMistakeAndEachLanguageIsDiagnosed() {
        QFETCH(QString, problem);
        QFETCH(QString, ending);
        // Every mistake in JavaScript, which is the quickest, and one in each other language.
        QStringList slips = ending == "js" ? slipsOf(problem) : slipsOf(problem).mid(ending.size(), 1);
        if (problem == "path" && ending == "cpp") // Its heap leaves ties in an order of its own.
            slips << "closed-when-pushed";
        for (const QString& slip : slips)
            write(slip + '.' + ending, programText(problem, ending, slip));
        const Finished finished = run("knightline-cli check " + problem + " . --json --time-limit 60");
        QCOMPARE(finished.status, 3);
        QCOMPARE(objectsIn(finished).size(), slips.size());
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
        verifyAll(
            "path --time-limit 30",
            {{"syntax.py", "def f(:\n", "not-compiled", "SyntaxError"},
             {"syntax.cpp", "int main() { return nonsense; }", "not-compiled", "nonsense"},
             {"syntax.java", "class A { int }", "not-compiled", "error"},
             {"nomain.java", "class A {}", "not-compiled", "no main"},
             {"syntax.js", "let let = (", "not-compiled", "SyntaxError"},
             {"empty.py", "", "not-compiled", "empty"},
             {"notes.docx", "PK", "not-compiled", "neither"},
             {"segv.c", "int main() { return *(volatile int*)0; }", "crashed", "Segmentation"},
             {"raises.py", "\n\nprint([][1])", "crashed", "line 3"},
             {"flood.py", "while True: print('again ' * 9999)", "bad-output", "16 MiB"},
             {"prompt.py", "print('\\x1b[2JEnter n:')\n" + right, "bad-output", "Enter n:"},
             {"silent.py", "pass", "bad-output", "found: 0"},
             {"tidy.py", "import os\nassert os.listdir() == []\nopen('litter', 'w')\n" + right, "accepted", "right"},
             {"[gbk 1].py",
              "# coding: gbk\r\nassert len('\xC2\xED') == 1\r\n" + QByteArray(right).replace("\n", "\r\n"), "accepted",
              "right"}});
        QVERIFY(!QFile::exists(pathOf("litter")));
        verify(objectsIn(run("knightline-cli check path --json silent.py gone.py")).value(1), "not-compiled",
               "no such file");
    }

    void nothingInAFolderIsPassedOverInSilence() {
        const QStringList others{"sol.py.txt", "hw.zip", "sol.go", ".hidden.py", "venv"};
        for (const QString& name : others)
            write("班/" + (name == "venv" ? "venv/lib/tool.py" : name), "print(1)");
        QCOMPARE(run("echo 'print(77)' >班/$(printf '\\325\\305\\310\\375').py").status, 0);
        const Finished finished = run("knightline-cli check path 班 --json");
        QCOMPARE(objectsIn(finished).size(), 1);
        QCOMPARE(objectsIn(finished).front()["program"], "班/张三.py");
        verify(objectsIn(finished).front(), "wrong", "says 77");
        for (const QString& name : others)
            QVERIFY2(finished.err.contains("skipped 班/" + name + ": "), qPrintable(finished.err));
        QVERIFY(run("rm 班/*.py; knightline-cli check path 班").err.contains("hw.zip"));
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

KNIGHTLINE_TEST(CheckTest)
#include "check_test.moc"
