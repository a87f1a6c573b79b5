// Nothing that is on the disk, or in the lesson editor, is lost unasked.
#include "core/io/writers.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "ui/export/export.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

namespace {

const QByteArray kSavedScenario = QByteArray::fromStdString(writeScenario({{Board(8, 8), {0, 0}, Square{7, 7}}}));

void openFile(WindowDriver& d, const QString& path) {
    d.key(Qt::Key_O, Qt::ControlModifier);
    d.chooseFile(path);
}

QStringList slideEntries(WindowDriver& d) {
    QStringList entries;
    const auto* list = d.find<QListWidget>("slides");
    for (int row = 0; row < list->count(); ++row)
        entries << list->item(row)->text();
    return entries;
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void notesAroundAScenarioAreNeverWrittenOver() {
        WindowDriver d;
        const QByteArray notes = "# Week 3\n```json\n" + kSavedScenario + "```\nTry another target.\n";
        QVERIFY(writeFile(d.path("notes.md"), notes) && QFile::link(d.path("notes.md"), d.path("link.png")));
        openFile(d, d.path("notes.md"));
        d.click("h1"_sq);
        d.key(Qt::Key_S, Qt::ControlModifier);
        d.chooseFile(d.path("own"));
        QTRY_VERIFY(contentsOf(d.path("own.knightline")).contains("[7,0]"));
        QTRY_VERIFY(!d.window.isWindowModified());

        openFile(d, d.path("notes.md"));
        d.window.files().saveTo(d.path("link.png"));
        QVERIFY(d.text("notice").contains("would lose what it holds"));
        d.key(Qt::Key_Escape);
        d.trigger("exportPicture");
        d.chooseFile(d.path("link"));
        d.answer(QMessageBox::Yes);
        QVERIFY(d.text("notice").contains("would lose what it holds"));
        QCOMPARE(contentsOf(d.path("notes.md")), notes);
    }

    void aFileChangedElsewhereIsAskedAbout() {
        WindowDriver d;
        const QString file = d.path("shared.knightline");
        const QByteArray theirs = QByteArray(kSavedScenario).replace("[7,7]", "[6,7]");
        QVERIFY(writeFile(file, kSavedScenario));
        openFile(d, file);
        QVERIFY(writeFile(file, theirs));
        d.click("h1"_sq);
        d.key(Qt::Key_S, Qt::ControlModifier);
        d.answer(QMessageBox::Cancel);
        QVERIFY(contentsOf(file) == theirs && d.window.isWindowModified());
        d.key(Qt::Key_S, Qt::ControlModifier);
        d.answer(QMessageBox::Yes);
        QTRY_VERIFY(!d.window.isWindowModified());
        QVERIFY(contentsOf(file).contains("[7,0]"));
        // Its own saving is no such change, even twice at once.
        d.click("h2"_sq);
        d.window.files().saveTo(file);
        d.window.files().saveTo(file);
        QTRY_VERIFY(!d.window.isWindowModified());
    }

    void anEndingSurvivesAnEmptyFilterAndIsAskedAbout() {
        WindowDriver d;
        QVERIFY(writeFile(d.path("step.svg"), "old"));
        for (const auto answer : {QMessageBox::No, QMessageBox::Yes}) {
            d.trigger("exportPicture");
            // As GTK's dialog does.
            for (const char* filter : {"SVG drawing (*.svg)", ""})
                Q_EMIT d.window.findChild<QFileDialog*>()->filterSelected(filter);
            d.chooseFile(d.path("step"));
            d.answer(answer);
            QCOMPARE(contentsOf(d.path("step.svg")).contains("<svg"), answer == QMessageBox::Yes);
        }
    }

    void changesToTheSlidesCanBeUndone() {
        WindowDriver d;
        for (const char* text : {"one", "two", "three"}) {
            d.trigger("addSlide");
            d.find<QPlainTextEdit>("slideTextField")->setPlainText(text);
        }
        d.press("moveUp");
        d.press("removeSlide");
        d.find<QPlainTextEdit>("slideTextField")->setPlainText("later");
        QCOMPARE(slideEntries(d), (QStringList{"1. one", "2. later"}));
        d.trigger("darkTheme"); // Builds the editor anew.
        d.press("undoSlides");
        QCOMPARE(slideEntries(d), (QStringList{"1. one", "2. three", "3. later"}));
        d.press("undoSlides");
        d.press("undoSlides");
        d.press("redoSlides");
        QCOMPARE(slideEntries(d), (QStringList{"1. one", "2. later", "3. three"}));
    }

    void workComesBackOnAnotherComputerAndNoLockIsLeft() {
        const QTemporaryDir folder;
        QVERIFY(writeFile(folder.filePath("unsaved-a.knightline"), kSavedScenario));
        for (const char* name : {"unsaved-a.knightline.lock", "unsaved-b.knightline.lock", "unsaved-c.lesson.lock"})
            QVERIFY(writeFile(folder.filePath(name), "1\nknightline\nanother-computer\n0123\n4567\n"));
        {
            WindowDriver d(kEnglish, folder.path());
            d.window.offerRecovery();
            d.answer(QMessageBox::Yes);
            QCOMPARE(d.scenario().target, "h8"_sq);
        }
        QCOMPARE(QDir(folder.path()).entryList({"*.lock"}), QStringList());
    }

    void slipsInALessonAreNamed() {
        WindowDriver d;
        QVERIFY(
            writeFile(d.path("my.lesson"), R"({"format": "knightline-lesson", "version": 1, "titel": "A", "slides": [
            {"text": "{moves}, not {mvoes} or {total}", "anwser": "B", "position":
             {"board": {"width": 8, "height": 8}, "knight": [0, 0], "target": [1, 1], "wals": []}}]})"));
        openFile(d, d.path("my.lesson"));
        for (const char* slip : {"'titel'", "Slide 1: The unknown key 'anwser'", "'wals'", "{mvoes}", "{total}"})
            QVERIFY2(d.text("notice").contains(slip), slip);
        QVERIFY(!d.text("notice").contains("{moves}"));
        for (const Lesson& lesson : shippedLessons())
            QCOMPARE(lesson.warnings, QStringList());
    }

    void aZoomedSvgIsClipped() {
        WindowDriver d;
        d.load({Board(60, 60), {28, 28}, Square{33, 31}}, Mode::Path, {Algorithm::Bfs});
        exportTo(d.path("a.svg"), {d.model(), 60, {1280, 720}, ThemeName::Light, squaresAroundPieces(d.scenario())}, 1,
                 {});
        QXmlStreamReader svg(contentsOf(d.path("a.svg")));
        QRectF clip;
        int depthInClip = 0;
        int squares = 0;
        while (!svg.atEnd()) {
            svg.readNext();
            const auto number = [&svg](const char* name) { return svg.attributes().value(name).toDouble(); };
            if (svg.isStartElement() && (depthInClip > 0 || svg.attributes().hasAttribute("clip-path")))
                ++depthInClip;
            else if (svg.isEndElement() && depthInClip > 0)
                --depthInClip;
            if (svg.isStartElement() && svg.name() == u"clipPath" && svg.readNextStartElement())
                clip = {number("x"), number("y"), number("width"), number("height")};
            if (svg.isStartElement() && svg.name() == u"rect" && depthInClip > 0 &&
                std::abs(number("width") - number("height")) <= 1) {
                ++squares;
                QVERIFY(clip.adjusted(-2, -2, 2, 2)
                            .contains(QRectF(number("x"), number("y"), number("width"), number("height"))));
            }
        }
        QCOMPARE_GE(squares, 100);
        QVERIFY(!svg.hasError() && !contentsOf(d.path("a.svg")).contains("knightline-clip"));
    }

    void noExportReplacesItsInputOrHidesAFullDisk() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& command) {
            return shell("export XDG_CONFIG_HOME=.; " + command, {}, folder.path());
        };
        QCOMPARE(run("echo a1 h8 > in.txt; ln -s in.txt link.svg; ln in.txt hard.pdf").status, 0);
        for (const char* flags :
             {"in.txt --export link.svg", "link.svg --export hard.pdf", "in.txt --worksheet hard.pdf --topic path",
              "--worksheet a.pdf --topic path --export ./a.pdf"})
            QVERIFY2(run(QString("knightline ") + flags).err.contains("would replace"), flags);
        QCOMPARE(contentsOf(folder.filePath("in.txt")), "a1 h8\n");
#ifdef Q_OS_LINUX
        for (const char* flag : {"--list-lessons", "--help", "--version"})
            QCOMPARE(run(QString("knightline %1 > /dev/full").arg(flag)).status, 1);
        for (const char* name : {"a.svg", "a.png", "a.pdf", "a.gif"}) {
            const Finished full =
                run(QString("trap '' XFSZ; ulimit -f 4; LC_ALL=C knightline --lang en --export ") + name);
            QVERIFY2(full.status == 1 && full.err.contains("File too large"), qPrintable(full.err));
        }
#endif
    }
};

KNIGHTLINE_TEST(SavingTest)
#include "saving_test.moc"
