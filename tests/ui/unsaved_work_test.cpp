// All work has one backup, one question and one Save, and what replaces typed work can be undone.
#include "core/io/writers.h"
#include "tests/support/checks.h"
#include "tests/support/hand_ins.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class UnsavedWorkTest : public QObject {
    Q_OBJECT

    static QString textIn(WindowDriver& d, const char* box) { return d.find<QPlainTextEdit>(box)->toPlainText(); }

    static QString question() {
        if (!QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }))
            return {};
        return static_cast<QMessageBox*>(QApplication::activeModalWidget())->text();
    }

    static void checkAClass(WindowDriver& d) {
        QVERIFY(QDir(d.scratch.path()).mkdir("class"));
        for (const char* slip : {"zero-based", "edges-ignored"})
            QVERIFY(writeFile(d.path("class/" + QString(slip) + ".js"), programText("path", "js", slip)));
        d.drop(d.path("class"));
        d.press("mark");
        if (QApplication::activeModalWidget() != nullptr) // This kernel has no sandbox.
            d.answer(QMessageBox::Yes);
        QTRY_VERIFY_WITH_TIMEOUT(d.text("marksSummary").contains("mean") && !d.shows("cancelMarking"), 60'000);
        d.clickCell("classTable", 0, 3);
    }

private Q_SLOTS:
    void closingAsksOnceAndSavesEachPart() {
        WindowDriver d;
        d.click("h1"_sq);
        d.paste("n = int(input())\nprint(n)");
        d.window.close();
        QCOMPARE(question(), "This work is not saved: the position, your code. Save it first?");
        d.answer(QMessageBox::Save);
        d.chooseFile(d.path("mine"));
        QTRY_VERIFY(d.shows("fileNameEdit"));
        d.chooseFile(d.path("mine"));
        QTRY_VERIFY(!d.window.isVisible());
        QVERIFY(QFile::exists(d.path("mine.knightline")));
        QCOMPARE(contentsOf(d.path("mine.py")), "n = int(input())\nprint(n)\n");
    }

    void saveWritesWhatHasTheKeyboard() {
        WindowDriver d;
        d.click("h1"_sq);
        d.key(Qt::Key_F8);
        for (const auto& [field, file] : {std::pair{"code", "a.py"}, {"slideTextField", "a.lesson"}}) {
            d.type(field, "first");
            d.key(Qt::Key_S, Qt::ControlModifier);
            d.chooseFile(d.path("a"));
            QTRY_VERIFY(d.shows("notice") && d.text("notice").contains(file));
            d.type(field, "second");
            d.key(Qt::Key_S, Qt::ControlModifier);
            QTRY_VERIFY(contentsOf(d.path(file)).contains("second"));
            d.trigger("addSlide");
        }
        QVERIFY(d.window.isWindowModified());
    }

    void aPasteOverTypedWorkCanBeUndone() {
        WindowDriver d;
        const QString program = "n = int(input())\nprint(n)";
        d.paste(program);
        d.paste("print(n + 1)");
        QCOMPARE(textIn(d, "code"), program + "\nprint(n + 1)");
        d.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(textIn(d, "code"), program);
        d.paste("import sys\nprint(2)");
        d.trigger("darkTheme"); // Builds the box anew.
        d.find("code")->setFocus();
        d.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(textIn(d, "code"), program);
    }

    void aPastedPositionLeavesAnswersAndStepsAlone() {
        WindowDriver d;
        d.key(Qt::Key_F8);
        for (const auto& [tab, box, typed] :
             {std::tuple{"answersTab", "answers", "2 4 6"}, {"stepsTab", "stepLog", "pop b2\npop c4"}}) {
            d.press(tab);
            d.paste(typed);
            d.load(richExample().scenario);
            d.paste("3\n5 2 5 4\n1 1 2 2\n1 1 8 8\n");
            QCOMPARE(textIn(d, box), typed);
            QCOMPARE(d.scenario().knight, (Square{4, 1}));
        }
    }

    void eachProblemHasItsAnswersAndANewSetReplacesThem() {
        WindowDriver d;
        d.key(Qt::Key_F8);
        d.press("answersTab");
        for (const char* answer : {"3\n", "4\n"}) {
            QApplication::clipboard()->setText(QString(answer).repeated(100));
            d.press("pasteAnswers");
        }
        QCOMPARE(textIn(d, "answers").simplified(), QString("4 ").repeated(100).trimmed());
        d.find("answers")->setFocus();
        d.paste(QString("5\n").repeated(100));
        QCOMPARE(textIn(d, "answers"), QString("5\n").repeated(100));
        d.press("gameMode");
        QCOMPARE(textIn(d, "answers"), "");
        d.press("pathMode");
        QVERIFY(textIn(d, "answers").startsWith('5'));
    }

    void aClassKeepsItsResults() {
        const QTemporaryDir folder;
        QString before;
        {
            WindowDriver crashing(kEnglish, folder.path());
            checkAClass(crashing);
            before = crashing.rowText("classTable", 0) + crashing.text("markAccount");
            crashing.press("markAnother");
            QVERIFY(question().contains("the class's marks"));
            crashing.answer(QMessageBox::Cancel);
            QVERIFY(crashing.window.files().work().keepEverythingNow());
        }
        WindowDriver d(kEnglish, folder.path());
        d.window.offerRecovery();
        d.answer(QMessageBox::Yes);
        d.clickCell("classTable", 0, 3);
        QCOMPARE(d.rowText("classTable", 0) + d.text("markAccount"), before);
        QVERIFY(before.contains("Yours says"));
        d.window.close();
        d.answer(QMessageBox::Save);
        d.chooseFile(d.path("marks"));
        d.chooseFile(d.path("feedback"));
        QTRY_VERIFY(!d.window.isVisible());
        QVERIFY(contentsOf(d.path("marks.csv")).contains(R"("zero-based",0,0,wrong,0,missing,)"));
    }

    void earlierWorkWaitsBehindWhatWasAskedFor() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/data/version-1.work", folder.filePath("unsaved-a.work")));
        WindowDriver d(kEnglish, folder.path());
        d.window.offerRecovery(true);
        d.settle();
        QVERIFY(QApplication::activeModalWidget() == nullptr && d.session().setup() == richExample());
        d.trigger("earlierWork");
        d.answer(QMessageBox::Yes);
        QCOMPARE(d.scenario().target, "h1"_sq);
        QCOMPARE(d.step(), 2);
        QCOMPARE(textIn(d, "code"), "print(7)");
    }

    void theBackupsOfOlderReleasesComeBackTogether() {
        const QTemporaryDir folder;
        for (const QString ending : {".knightline", ".lesson"})
            QVERIFY(QFile::copy(SOURCE_DIR "/tests/data/version-2" + ending, folder.filePath("unsaved-a" + ending)));
        WindowDriver d(kEnglish, folder.path());
        d.window.offerRecovery();
        QCOMPARE(question(), "Knightline ended with unsaved work: the position, your lesson. Do you want it back?");
        d.answer(QMessageBox::Yes);
        QCOMPARE(writeScenario(d.session().setup()),
                 contentsOf(SOURCE_DIR "/tests/data/version-2.knightline").toStdString());
        QVERIFY(d.window.drafts().hasUnsavedLesson());
        QCOMPARE(QDir(folder.path()).entryList({"*.knightline", "*.lesson", "*.work"}).size(), 1);
    }

    void aDamagedBackupIsNamedAndKept() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("unsaved-a.work"), "{\"version\": 9}"));
        WindowDriver d(kEnglish, folder.path());
        d.window.offerRecovery();
        QVERIFY(question().contains("has version 9"));
        d.answer(QMessageBox::Cancel);
        QVERIFY(QFile::exists(folder.filePath("unsaved-a.work")));
    }

    void theDraftOnShowFollowsItsEditor() {
        WindowDriver d;
        d.key(Qt::Key_M, Qt::ControlModifier);
        d.type("slideTextField", "one");
        d.press("tryLesson");
        for (const char* text : {"two", "three"}) {
            d.press("addView");
            d.type("slideTextField", text);
        }
        QCOMPARE(d.text("slideText"), "one");
        d.trigger("exportSlides");
        d.chooseFile(d.path("slides"));
        QTRY_COMPARE(contentsOf(d.path("slides.pdf")).count("/Type /Page\n"), 3);
        d.trigger("editLesson");
        QCOMPARE(d.find<QListWidget>("slides")->count(), 3);
        d.type("slideTextField", "first");
        d.press("moveDown");
        QVERIFY(d.text("slideText") == "first" && d.text("slideTitle").endsWith("2 / 3"));

        d.trigger("leaveLesson");
        d.find("lessonEditor")->close();
        d.trigger("showDraft");
        QCOMPARE(d.find<QListWidget>("slides")->count(), 3);
        d.trigger("newLesson");
        d.answer(QMessageBox::Discard);
        QCOMPARE(d.find<QListWidget>("slides")->count(), 0);
    }

    void anotherViewKeepsTheSlidesChoices() {
        WindowDriver d;
        d.key(Qt::Key_M, Qt::ControlModifier);
        d.press("wordsOnly");
        d.press("playsOn");
        d.click("h1"_sq);
        d.press("replaceView");
        QVERIFY(d.find<QCheckBox>("wordsOnly")->isChecked() && d.find<QCheckBox>("playsOn")->isChecked());
        d.find<QPlainTextEdit>("notesField")->setPlainText(QString(kLongestSlideText + 1, 'x'));
        QCOMPARE(d.text("slideWarnings"), "The notes have 2,001 characters. Only 2,000 can be saved.");
    }

    void wallsStayFromQueryToQuery() {
        WindowDriver d;
        d.paste("a1 h8\nb1 g8\nc3 f8\n");
        d.press("wall");
        d.drag("c3"_sq, "c5"_sq);
        d.find("wall")->setFocus();
        d.key(Qt::Key_Down);
        QVERIFY(d.scenario().knight == "b1"_sq && d.scenario().board.wallCount() == 3);
        d.key(Qt::Key_Down);
        QVERIFY(d.scenario().board.wallCount() == 2 && d.text("notice").startsWith("A wall has made way"));
    }
};

KNIGHTLINE_TEST(UnsavedWorkTest)
#include "unsaved_work_test.moc"
