// Checking a solution in the window, and the worksheets.
#include "tests/support/check_fixture.h"
#include "tests/support/oracles.h"
#include "tests/support/painted_text.h"
#include "tests/support/window_driver.h"
#include "ui/judge/wide_long.h"
#include "ui/teaching/worksheet.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

namespace {

void runCheck(WindowDriver& d) {
    d.key(Qt::Key_F9);
    QTest::qWait(20);
    d.settle();
}

QString textOfPdf(WindowDriver& d, const QString& arguments) {
    return shell("pdftotext -layout " + arguments + " -", {}, d.scratch.path()).out;
}

} // namespace

class CheckingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePageMakesEachLongWide() {
        QCOMPARE(withWideLongs(
                     SourceText("long a = 1L; long long b; long double c; // long\nprintf(\"%5ld %lld\", LONG_MAX);",
                                code::Syntax::CFamily)),
                 "long long a = 1LL; long long b; long double c; // long\nprintf(\"%5lld %lld\", LLONG_MAX);");
    }

    void aWrongAnswerOpensOnTheBoard() {
        WindowDriver d;
        d.paste(programText("path", "py", "heuristic-overestimates"));
        QVERIFY(d.shows("code") && !d.shows("checkVerdict"));
        runCheck(d);
        QVERIFY(
            d.text("checkSummary")
                .contains(QRegularExpression(R"(^Yours says 6 from \(2, 2\) to \(1, 1\); here is a route of 4.$)")));
        QCOMPARE(d.text("mistake"), "Likely mistake: The heuristic overestimates");
        QCOMPARE(searchResults(d.model()).path->trace.route().size(), 5U);
        QVERIFY(d.model().preview && d.board()->viewport().cell > 40);
        d.press("showMistake");
        QVERIFY(searchResults(d.model()).path->trace.route().size() == 5 &&
                searchResults(d.model()).rival->trace.route().size() == 7);
        QVERIFY(d.session().setup().settings == richExample().settings);
    }

    void aDroppedFileRunsOnlyWhenAskedAndAgainByOneKey() {
        WindowDriver d;
        d.click("a8"_sq);
        const Scenario own = d.scenario();
        d.window.checker().setRunnerOptions({.wantsSandbox = false});
        const QByteArray tellsOfItsRun = "open('" + d.path("ran").toUtf8() + "', 'w')\n";
        QVERIFY(writeFile(d.path("mine.py"), tellsOfItsRun + programText("game", "py", "turns-swapped")));
        d.window.files().open(d.path("mine.py"));
        d.drop(d.path("mine.py"));
        QVERIFY(d.text("checkHint").contains("mine.py") && !QFile::exists(d.path("ran")));
        runCheck(d);
        QVERIFY(QFile::exists(d.path("ran")));
        QCOMPARE(d.text("mistake"), "Likely mistake: Turns swapped");
        const int total = PlainGame(d.scenario()).minimax();
        QVERIFY(d.text("checkSummary").endsWith(QString("Alice can force %1.").arg(total)));
        d.press("showMistake");
        QCOMPARE_LT(movesAfter(d.model(), static_cast<int>(gameResults(d.model()).order.size())), total);
        QVERIFY(writeFile(d.path("mine.py"), "class Solution:\n  def maxMoves(self, a, b, c): return c[99]"));
        runCheck(d);
        QVERIFY(d.text("checkVerdict").startsWith("Crashed") && d.text("programMessage").contains("IndexError"));
        while (d.session().document().history().index() > 1)
            d.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(d.scenario() == own);
    }

    void cancelEndsTheProgram() {
        WindowDriver d;
        const QByteArray mark = "8" + QByteArray::number(QCoreApplication::applicationPid()) + ".5";
        d.paste("import os\nos.execvp('sleep', ['sleep', '" + mark + "'])");
        QTest::keyClick(d.window.windowHandle(), Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(d.shows("cancel") && isAnyRunningWith(mark), 30'000);
        d.press("cancel");
        QTRY_VERIFY(!isAnyRunningWith(mark));
        QVERIFY(!d.shows("checkVerdict"));
    }

    void aClassRunsOutsideTheSandboxOnlyAfterAQuestion() {
        WindowDriver d;
        QVERIFY(QDir(d.scratch.path()).mkdir("class") && writeFile(d.path("class/a.py"), "print(77)"));
        d.drop(d.path("class"));
        d.trigger("tools");
        if (d.find<QCheckBox>("sandbox")->isChecked())
            QTest::keyClick(d.find("sandbox"), Qt::Key_Space);
        d.acceptDialog();

        for (const QMessageBox::StandardButton answer : {QMessageBox::No, QMessageBox::Yes}) {
            d.press("mark");
            d.answer(answer);
            QTRY_COMPARE_WITH_TIMEOUT(d.rowText("classTable", 0).contains("✗"), answer == QMessageBox::Yes, 60'000);
        }
    }

    void aToolIsPointedAtFromItsVerdictAndRemembered() {
        WindowDriver d;
        d.window.checker().setRunnerOptions({{{"gcc", d.path("gone")}}});
        d.paste("int row[1000], after[9];\n" + formulaInC("moves + 0 * ((volatile int*)row)[x]"));
        runCheck(d);
        QVERIFY(d.text("checkSummary").contains("was chosen as gcc"));
        d.press("findTool");
        const QString gcc = QStandardPaths::findExecutable("gcc");
        d.find<QLineEdit>("tool-gcc")->setText('"' + gcc + '"');
        d.acceptDialog();
        QTRY_VERIFY_WITH_TIMEOUT(d.shows("memoryWarning"), 60'000);
        QCOMPARE(d.text("checkVerdict"), "Accepted");
        QVERIFY(d.text("memoryWarning").contains("line 10"));
        QCOMPARE(d.preferences.toolPath("gcc"), gcc);
    }

    void testsAreCopiedAndAnswersPasted() {
        WindowDriver d;
        d.press("check");
        d.press("answersTab");
        d.press("copyTests");
        const QByteArray tests = QApplication::clipboard()->text().toUtf8();
        d.paste(shell("knightline-cli path --preset tutorial", tests).out);
        runCheck(d);
        QCOMPARE(d.text("mistake"), "Likely mistake: The heuristic overestimates");
        d.paste("2 4 6");
        runCheck(d);
        QCOMPARE(d.text("checkSummary"), "These 3 answers are right, but there are 100 tests. Add the rest.");
        QCOMPARE(d.text("checkVerdict"), "Right so far");
        QApplication::clipboard()->setText("7");
        d.press("pasteMoreAnswers");
        runCheck(d);
        QCOMPARE(d.text("checkSummary"), "Yours says 7 from (1, 1) to (8, 7); here is a route of 5.");
        d.paste(shell("knightline-cli path", tests).out);
        runCheck(d);
        QCOMPARE(d.text("checkSummary"), "All 100 answers are right.");
    }

    void stepsAreClickedOrPasted() {
        WindowDriver d;
        d.load({Board(), "a1"_sq, "d4"_sq});
        d.key(Qt::Key_F8);
        d.press("stepsTab");
        d.press("byHand");
        for (const Square square : {"b3"_sq, "c5"_sq})
            d.click(square);
        QVERIFY(d.text("feedback").startsWith("c5 has f = 2 + 0.63 = 2.63. d4 ties for the lowest"));
        d.press("stopTask");
        d.paste("a1\nb3\nc5\n");
        QCOMPARE(d.text("stepsReason"), "c5 has f = 2.63, but the lowest in the open list is 2. Allowed: c2, d4.");
        QCOMPARE(faultsOfPaintedText(d.window, kSmallestText), QStringList());
        d.paste("a1\nb3\nd4\n");
        QCOMPARE(d.text("stepsVerdict"), "✓ Every step is legal");
        QVERIFY(!d.session().document().isModified());
        d.paste("pop a1 g=0\npop c2 g=1\npop b3 g=5\npop d4\n");
        QCOMPARE(d.text("stepsReason"), "b3 has g = 1, not 5. Allowed: b3, d4.");
        QCOMPARE(searchResults(d.model()).path->trace.expandedAt(2), "c2"_sq);
        d.press("target");
        d.click("h8"_sq);
        QCOMPARE(d.scenario().target, "h8"_sq);
        d.press("closeCheck");
        QCOMPARE(d.text("answer"), "6 moves");
    }

    void pastedCodeIsKnownByItsCodeAndNotItsWords() {
        QVERIFY(languageOfCode("# include the start\n# heuristic function (Euclid)\nn = int(input())") ==
                &pythonLanguage());
        QVERIFY(languageOfCode(formulaInC()) == &cLanguage() && languageOfCode("1 1 2 2 # print(it)") == nullptr);
        for (const char* problem : {"path", "game"})
            for (const char* ending : {"py", "cpp", "java", "js"})
                QVERIFY(languageOfCode(programText(problem, ending, kRight)) == languageOfFile(QString("a.") + ending));
    }

    void pastedCodeHasItsLinesNumbered() {
        WindowDriver d;
        d.key(Qt::Key_F8);
        d.paste("n = int(input())\n\nprint(n)");
        QStringList numbers;
        std::ranges::transform(paintedTextOf(*d.find("lineNumbers")), std::back_inserter(numbers), &PaintedText::text);
        QCOMPARE(numbers, (QStringList{"1", "2", "3"}));
    }

    void noStepsYetCanBeColouredButNotLinkedTo() {
        WindowDriver d;
        d.key(Qt::Key_F8);
        d.press("stepsTab");
        d.paste("h8\nh7\n");
        d.key(Qt::Key_C);
        QVERIFY(searchResults(d.model()).bands->count == 1 && searchResults(d.model()).bands->low == 0);
        QVERIFY(!d.window.findChild<QAction*>("copyLink")->isEnabled());
    }

    void variantsHaveAKeyOfTheirOwn() {
        WindowDriver d;
        for (const QString topic : {"path", "game", "admissible", "table"}) {
            QCOMPARE(
                shell(
                    "knightline --lang en --worksheet s.pdf --key k.pdf --variants 3 --count 2 --seed 98765 --topic " +
                        topic,
                    {}, d.scratch.path())
                    .status,
                0);
            const QString sheet = textOfPdf(d, "s.pdf");
            QCOMPARE(sheet.count('\f'), 6);
            QCOMPARE(sheet.count("Variant 3"), 2);
            QVERIFY(!sheet.contains("98765") && !sheet.contains("Answer key") && !sheet.contains("→") &&
                    !sheet.contains("≤"));
            QVERIFY(textOfPdf(d, "-l 1 k.pdf")
                        .contains(QRegularExpression("98765.*variant.*\n *1 .*\n *2 .*\n *3 ",
                                                     QRegularExpression::DotMatchesEverythingOption)));
        }
        const std::vector<Setup> tables = makeExercises({{"table"}, 2, 98765, 3});
        QVERIFY(textOfPdf(d, "-f 7 -l 7 k.pdf")
                    .contains(QString("The total is %1,").arg(PlainGame(tables[5].scenario).minimax())));
        for (const char* flags : {"--key s.pdf", "--variants 2000", "--from-position --count 2"})
            QCOMPARE(shell(QString("knightline --worksheet s.pdf --topic path ") + flags, {}, d.scratch.path()).status,
                     2);
    }

    void thePositionOnTheBoardMakesAnExercise() {
        WindowDriver d;
        d.load({Board(5, 5), "a1"_sq, "c3"_sq}, Mode::Path, {.heuristic = "(dx+dy)/2"});
        d.trigger("worksheet");
        for (const char* topic : {"topic-path", "topic-admissible"})
            QTest::keyClick(d.find(topic), Qt::Key_Space);
        d.press("ownPosition");
        d.press("keyApart");
        d.acceptDialog();
        d.chooseFile(d.path("sheet"));
        d.chooseFile(d.path("key"));
        QVERIFY(textOfPdf(d, "sheet.pdf").contains("target on c3"));
        QCOMPARE(textOfPdf(d, "key.pdf").count("is an overestimate: 1.5 > 1."), 8);
    }
};

KNIGHTLINE_TEST(CheckingTest)
#include "checking_test.moc"
