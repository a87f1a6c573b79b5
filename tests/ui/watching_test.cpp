// Writing a program in the window, and watching it run.
#include "tests/support/hand_ins.h"
#include "tests/support/oracles.h"
#include "tests/support/painted_text.h"
#include "tests/support/window_driver.h"
#include "ui/controls/code_editor.h"
#include "ui/game/model.h"
#include "ui/look/look.h"
#include "ui/path/model.h"

#include <QStandardPaths>

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class WatchingTest : public QObject {
    Q_OBJECT

    static void finish(WindowDriver& d) {
        for (int round = 0; round < 2; ++round) { // The run, and then the view of it.
            QTest::qWait(20);
            d.settle();
        }
    }
    static void run(WindowDriver& d, Qt::Key key = Qt::Key_F7) {
        d.key(key);
        finish(d);
    }
    static CodeEditor& editor(WindowDriver& d) { return *static_cast<CodeEditor*>(d.find("code")); }
    static QString markedLines(WindowDriver& d) {
        QStringList lines;
        for (const QTextEdit::ExtraSelection& mark : editor(d).extraSelections())
            lines << mark.cursor.block().text().trimmed();
        return lines.join('\n');
    }
    static QString wordsOn(WindowDriver& d, const QString& widget) {
        QStringList words;
        std::ranges::transform(paintedTextOf(*d.find(widget)), std::back_inserter(words), &PaintedText::text);
        return words.join('|').replace(QChar::Nbsp, ' ');
    }
    static QString printed(WindowDriver& d) { return d.find<QPlainTextEdit>("programOutput")->toPlainText(); }

private Q_SLOTS:
    void oneKeyPlaysItAndADragRunsItAgain() {
        WindowDriver d;
        d.load({Board(), "b2"_sq, "g7"_sq});
        d.paste(watchedProgram("path", "py"));
        run(d);
        QCOMPARE(d.text("runSummary"), "Its answer, 4, is right.");
        QCOMPARE(d.text("runLines"), "Line 13 was taken for the pop, and line 21 for the push.");
        QCOMPARE(std::ssize(*shownRecord(d.model())), printed(d).count("saw"));
        d.session().playback().seek(1);
        QVERIFY(markedLines(d).contains("heappop") && markedLines(d).contains("heappush") &&
                d.rowCount("openList") == 4);

        d.drag("g7"_sq, "c4"_sq);
        finish(d);
        QCOMPARE(d.text("runSummary"), "Its answer, 1, is right.");
        QCOMPARE(printed(d), "1\nsaw 1 1\nsaw 2 3");
        d.press("stopWatching");
        QVERIFY(shownRecord(d.model()) == nullptr && markedLines(d).isEmpty());
    }

    void anEditOfTheBoardNeedsNoCompile() {
        WindowDriver d;
        QVERIFY(writeFile(d.path("gcc"), "#!/bin/sh\necho >> " + d.path("calls").toUtf8() + "\nexec " +
                                             QStandardPaths::findExecutable("gcc").toUtf8() + " \"$@\"\n"));
        QFile::setPermissions(d.path("gcc"), QFile::ReadOwner | QFile::ExeOwner);
        d.window.checker().setRunnerOptions({{{"gcc", d.path("gcc")}}, false});
        d.load({Board(), "b2"_sq, "g7"_sq});
        d.paste(watchedProgram("path", "c"));
        run(d);
        const QByteArray calls = contentsOf(d.path("calls"));
        d.drag("g7"_sq, "c4"_sq);
        finish(d);
        run(d);
        QCOMPARE(d.text("runSummary"), "Its answer, 1, is right.");
        QVERIFY(!calls.isEmpty() && contentsOf(d.path("calls")) == calls);
    }

    void oneButtonGoesToWhereItWentWrong() {
        WindowDriver d;
        d.paste(watchedProgram("path", "py", "in MOVES", "in MOVES[1:]"));
        run(d, Qt::Key_F9);
        d.press("watchFailure");
        finish(d);
        QVERIFY(d.text("caption").startsWith("It went wrong here.") && wordsOn(d, "board").contains("never opened") &&
                markedLines(d).contains("heappush"));
        QCOMPARE(d.text("runSummary"), "Yours says 4 from (2, 1) to (1, 2); the shortest route takes 2.");
        const int step = d.step();
        d.session().playback().seek(0);
        QVERIFY(!wordsOn(d, "board").contains("never opened"));
        d.press("goToWrong");
        QCOMPARE(d.step(), step);

        editor(d).setFocus();
        QTest::keyClicks(&editor(d), "#");
        QVERIFY(d.text("runVerdict") == "Changed since this run" && markedLines(d).isEmpty() && !d.shows("goToWrong"));
    }

    void eachFaultOfASearchIsInTheFrame() {
        WindowDriver d;
        const std::vector<std::tuple<QByteArray, QByteArray, Square, Square, QString>> slips{
            {"1 <= nx", "0 <= nx", {0, 0}, {1, 1}, "(0, 3), off the board"},
            {"(2, -1)", "(1, 1)", {4, 4}, {5, 5}, "no knight's move"},
            {"g + 1", "g + 2", {4, 4}, {5, 6}, "g = 2 should be 1"},
            {"/ 2\n", "* 3\n", {3, 0}, {0, 0}, "h = 12 > 2"},
            {"heapq.heappop(heap)",
             "heap.pop(heap.index(min(heap, key=lambda e: e[0] - e[1])))",
             {1, 1},
             {0, 0},
             "waits: f = 2.5"},
            {"tx and y", "tx or y", {4, 4}, {4, 7}, "stops too soon"},
            {"return g", "return g + 1", {4, 4}, {5, 6}, "finds 1, answers 2"}};
        for (const auto& [from, to, knight, target, words] : slips) {
            d.load({Board(), knight, target});
            d.paste(watchedProgram("path", "py", from, to));
            run(d);
            d.press("goToWrong");
            QVERIFY2(wordsOn(d, "board").contains(words), qPrintable(words + " in " + wordsOn(d, "board")));
        }
    }

    void theGameFillsTheMatrixAndThenTheTable() {
        WindowDriver d;
        d.load({Board(), {1, 1}, std::nullopt, {{0, 5}, {3, 7}, {7, 3}, {5, 0}}}, Mode::Game);
        d.paste(watchedProgram("game", "py", "min if", "max if"));
        run(d);
        d.session().playback().seek(0);
        QCOMPARE(d.rowText("ownDistances", 0).trimmed(), "start");
        d.session().playback().seek(shownFill(d.model())->distanceSteps());
        QCOMPARE(d.rowText("ownDistances", 0), "start 3 4 4 3");
        QVERIFY(markedLines(d).contains("grid[x][y] + 1"));
        d.press("goToWrong");
        const GameState cell = shownFill(d.model())->cellAt(d.step());
        QCOMPARE(d.rowText("ownSums", 4), QString("min ✓ %1").arg(PlainGame(d.scenario()).minimax(cell)));
        QCOMPARE(markedLines(d), "return best");
    }

    void aWrongDistanceShowsTheTrueRoute() {
        WindowDriver d;
        d.load({Board(), {0, 0}, std::nullopt, {{1, 1}}}, Mode::Game);
        d.paste(watchedProgram("game", "py", "popleft", "pop"));
        run(d);
        d.press("goToWrong");
        QVERIFY(wordsOn(d, "runBoard").contains(" should be 4") && wrongAt(d.model(), d.step())->route.size() == 5);
    }

    void anErrorsLineIsMarked() {
        WindowDriver d;
        d.paste("import sys\nprint('before')\n\nprint(1 // 0)\n");
        run(d);
        QVERIFY(d.text("runVerdict") == "Crashed" && printed(d).startsWith("before\nTraceback"));
        QCOMPARE(markedLines(d), "print(1 // 0)");
        d.press("goToError");
        QVERIFY(editor(d).hasFocus() && editor(d).textCursor().blockNumber() == 3);
        d.type("code", "print(0)");
        run(d);
        QVERIFY(markedLines(d).isEmpty() && !d.shows("goToError") && printed(d) == "0");
    }

    void theBoxIndentsAndComments() {
        WindowDriver d;
        d.key(Qt::Key_F8);
        d.type("code", "def f():");
        const auto press = [&d](Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
            QTest::keyClick(d.window.windowHandle(), key, modifiers);
        };
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_W, Qt::Key_Return, Qt::Key_Tab, Qt::Key_P})
            press(key);
        QCOMPARE(editor(d).toPlainText(), "def f():\n    w\n        p");
        press(Qt::Key_Backtab, Qt::ShiftModifier);
        press(Qt::Key_Up, Qt::ShiftModifier);
        press(Qt::Key_Slash, Qt::ControlModifier);
        QCOMPARE(editor(d).toPlainText(), "def f():\n    # w\n    # p");
        const auto colourOfLine = [&d](int line) {
            return editor(d)
                .document()
                ->findBlockByNumber(line)
                .layout()
                ->formats()
                .front()
                .format.foreground()
                .color();
        };
        QVERIFY(colourOfLine(0) == theme().accent && colourOfLine(2) == theme().faintText);
        press(Qt::Key_Slash, Qt::ControlModifier);
        press(Qt::Key_Tab);
        QCOMPARE(editor(d).toPlainText(), "def f():\n        w\n        p");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(editor(d).toPlainText(), "def f():\n    w\n    p");
        press(Qt::Key_Escape);
        QVERIFY(d.board()->hasFocus());
    }

    void everyStarterRuns() {
        for (const Mode mode : {Mode::Path, Mode::Game})
            for (const char* ending : {"py", "cpp", "c", "java", "js"}) {
                WindowDriver d;
                d.session().setMode(mode);
                d.key(Qt::Key_F8);
                QVERIFY(d.text("statement").contains(mode == Mode::Path ? "1000×1000" : "50×50"));
                d.press(QString("starter-") + ending);
                QVERIFY(!d.shows("statement"));
                d.press("showStatement");
                QCOMPARE(d.text("exampleAnswer").toInt(),
                         mode == Mode::Path ? 6 : PlainGame({Board(50, 50), {0, 1}, {}, {{2, 2}, {5, 3}}}).minimax());
                run(d);
                QVERIFY2(d.text("runSummary").startsWith("Yours says 0"), qPrintable(d.text("runSummary")));
            }
    }

    void aPhoneGivesTheCodeItsWholeScreen() {
        WindowDriver d;
        d.resize({360, 640});
        QTRY_VERIFY(isPhoneLook() && d.shows("menu") && d.shows("wall"));
        d.key(Qt::Key_F8);
        QVERIFY(d.shows("statement") && d.shows("starter-py") && !d.shows("wall") && !d.shows("play"));
    }

    void theCodeHasRoomBesideAVerdict() {
        WindowDriver d;
        d.resize({1366, 700}); // What a taskbar and a title leave of 768.
        d.paste(watchedProgram("path", "py", "return g", "return g // 0"));
        for (const Qt::Key key : {Qt::Key_F9, Qt::Key_F7}) {
            run(d, key);
            QCOMPARE_GE(editor(d).viewport()->height() / editor(d).fontMetrics().lineSpacing(), 25);
            QVERIFY(d.shows(key == Qt::Key_F7 ? "programOutput" : "programMessage") && editor(d).width() > 620 &&
                    d.shows("board"));
        }
    }

    void itWorksInAPresentationAndInHalfAScreen() {
        WindowDriver d;
        d.paste(watchedProgram("path", "py"));
        d.key(Qt::Key_F5);
        run(d);
        QVERIFY(d.session().isPresenting() && d.shows("code") && d.shows("board") && shownRun(d.model()) != nullptr);
        d.key(Qt::Key_F5);
        d.resize({683, 700});
        QVERIFY(d.shows("code") && d.shows("board") && d.shows("runVerdict"));
        d.key(Qt::Key_F8);
        QVERIFY(shownRecord(d.model()) == nullptr);
    }

    void aWallEndsTheRunWithAReason() {
        WindowDriver d;
        d.load({Board(), "b2"_sq, "g7"_sq});
        d.paste(watchedProgram("path", "py"));
        run(d);
        d.press("wall");
        d.click("d3"_sq);
        finish(d);
        QVERIFY(d.text("runSummary").contains("open board") && shownRecord(d.model())->empty());
    }
};

KNIGHTLINE_TEST(WatchingTest)
#include "watching_test.moc"
