// Giving a lecture: the clicker, slides' words, what if, the speaker's screen, and slides as a PDF.
#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

namespace {

QString placeOf(WindowDriver& d) {
    const Classroom& classroom = d.window.classroom();
    return QString("%1 %2 %3 %4")
        .arg(classroom.lesson()->id)
        .arg(classroom.slideIndex())
        .arg(d.step())
        .arg(d.session().view().hideAnswers);
}

void openLesson(WindowDriver& d, const QByteArray& slide) {
    QVERIFY(writeFile(d.path("a.lesson"),
                      R"({"format": "knightline-lesson", "version": 2, "title": "T", "slides": [)" + slide + "]}"));
    d.window.files().open(d.path("a.lesson"));
    d.settle();
}

} // namespace

class PresentingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClosedEditorKeepsItsDraft() {
        WindowDriver d;
        d.key(Qt::Key_M, Qt::ControlModifier);
        d.type("slideTextField", "Kept");
        d.find("lessonEditor")->close();
        d.window.resize(1900, 1060);
        QTest::qWait(300);
        QVERIFY(!d.shows("lessonEditor") && d.window.drafts().hasUnsavedLesson());
    }

    void theOrderIsQuestionRunAnswer() {
        WindowDriver d;
        d.key(Qt::Key_F5);
        d.trigger("astar-1-rings");
        QVERIFY(d.shows("slideQuestion") && d.step() == 0);
        QTest::keyClick(d.window.windowHandle(), Qt::Key_PageDown);
        d.session().playback().advance(2);
        QTest::keyClick(d.window.windowHandle(), Qt::Key_PageDown);
        d.settle();
        QVERIFY(!d.session().playback().isPlaying() && d.step() > 0 && !d.session().playback().atEnd());
        d.key(Qt::Key_PageDown);
        QVERIFY(d.session().playback().atEnd() && !d.shows("slideAnswer"));
        d.key(Qt::Key_PageDown);
        QVERIFY(d.text("slideAnswer").startsWith("4."));
    }

    void pageUpUndoesExactlyOnePageDown() {
        WindowDriver d;
        d.key(Qt::Key_F5);
        d.trigger("game-1-play");
        QStringList places;
        while (d.window.classroom().lesson()->id != "game-4-table") {
            places << placeOf(d);
            d.key(Qt::Key_PageDown);
        }
        const QString lastOfTheLessonBefore = places.back();
        while (!places.isEmpty()) {
            d.key(Qt::Key_PageUp);
            QCOMPARE(placeOf(d), places.takeLast());
        }
        d.trigger("game-4-table");
        d.key(Qt::Key_PageUp);
        QCOMPARE(placeOf(d), lastOfTheLessonBefore);
    }

    void theScreenGoesBlank() {
        WindowDriver d;
        d.trigger("astar-1-rings");
        d.key(Qt::Key_F5);
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Period}) {
            d.key(key);
            QImage black(d.window.size(), QImage::Format_RGB32);
            black.fill(Qt::black);
            QCOMPARE(d.window.grab().toImage().convertToFormat(QImage::Format_RGB32), black);
            d.key(Qt::Key_PageDown);
            QVERIFY(!d.shows("blankScreen") && d.step() == 0);
        }
    }

    void aClickEditsASlideOnlyOnceAToolIsPicked() {
        WindowDriver d;
        d.trigger("astar-1-rings");
        d.click("h8"_sq);
        QCOMPARE(d.scenario().target, "b2"_sq);
        d.drag("b2"_sq, "c3"_sq);
        QCOMPARE(d.scenario().target, "c3"_sq);
        d.key(Qt::Key_W);
        d.click("h8"_sq);
        QVERIFY(d.scenario().board.isWall("h8"_sq));
        d.window.classroom().showSlide(1);
        d.click("h8"_sq);
        QVERIFY(!d.window.classroom().isChanged());
    }

    void aCourseEndsByNamingTheNext() {
        WindowDriver d;
        d.window.classroom().start(*shippedLesson("astar-5-scale"), 5);
        d.settle();
        d.key(Qt::Key_PageDown);
        QVERIFY(d.text("notice").contains("Next in the Lessons menu: Optional: Two more searches"));
    }

    void aChangedSlideSetsItsWordsAside() {
        WindowDriver d;
        d.trigger("game-2-greedy");
        d.key(Qt::Key_F5);
        const Scenario written = d.scenario();
        d.click("e5"_sq);
        QVERIFY(d.scenario() == written);
        d.drag("a1"_sq, "c2"_sq);
        QCOMPARE(d.text("slideHeading"), "What if?");
        d.key(Qt::Key_PageDown);
        QVERIFY(d.scenario().pawns[2] == "c2"_sq && !d.shows("slideAnswer") && d.text("answer").endsWith(" moves"));
        d.key(Qt::Key_Z);
        QVERIFY(d.scenario() == written && d.shows("slideQuestion"));

        d.trigger("leaveLesson");
        d.drag("g7"_sq, "h1"_sq);
        QVERIFY(d.scenario().target == "h1"_sq);
        d.key(Qt::Key_Z);
        QVERIFY(d.session().setup() == richExample());
    }

    void markdownIsFormattedAndHtmlStaysText() {
        WindowDriver d;
        openLesson(
            d,
            R"({"title": "<i>Proof</i>", "words-only": true, "markdown": "- **a** <b>b</b> ![c](:/pieces/pawn.svg)\n\n```\nx * y\n```"})");
        QVERIFY(!d.shows("board"));
        QCOMPARE(d.text("slideHeading"), "<i>Proof</i>");
        QVERIFY2(d.text("slideText").startsWith("a <b>b</b>") && d.text("slideText").contains("\nx * y") &&
                     !d.text("slideText").contains(QChar::ObjectReplacementCharacter),
                 qPrintable(d.text("slideText")));
        openLesson(
            d,
            R"({"text": "- **a**", "zoom": [[0, 0], [4, 4]], "position": {"board": {"width": 50, "height": 50}, "knight": [1, 1]}})");
        QCOMPARE(d.text("slideText"), "- **a**");
        QVERIFY(d.board()->viewport().shows({4, 4}) && !d.board()->viewport().shows({7, 7}));
        QVERIFY(slideOf(d.session()).zoom->contains(4, 4));
    }

    void theEditorStandsAsideAndWarnsOfACrowdedSlide() {
        WindowDriver d;
        d.key(Qt::Key_M, Qt::ControlModifier);
        const auto inWindow = [&d](const QWidget* widget) {
            return QRect(widget->mapTo(&d.window, QPoint()), widget->size());
        };
        QVERIFY(!inWindow(d.find("lessonEditor")).intersects(inWindow(d.find("openList"))));
        d.find<QPlainTextEdit>("slideTextField")->setPlainText(QString("- a line\n").repeated(40));
        QTRY_VERIFY(d.shows("crowded"));
        d.type("slideTextField", "Short");
        QTRY_VERIFY(!d.shows("crowded"));
        d.trigger("present");
        QVERIFY(!d.shows("lessonEditor"));
        d.trigger("present");
        QVERIFY(d.shows("lessonEditor"));
    }

    void theEditorOfANarrowWindowIsOnTheScreen() {
        WindowDriver d;
        const QRect screen = d.window.screen()->availableGeometry();
        d.window.setGeometry(screen.right() - 650, 20, 640, 600);
        QTRY_COMPARE(d.window.width(), 640);
        d.key(Qt::Key_M, Qt::ControlModifier);
        QVERIFY(d.find("lessonEditor")->isWindow());
        QTRY_VERIFY(screen.contains(d.find("lessonEditor")->geometry()));
    }

    void aMenuStaysOpenWhileTheEditorMeasuresASlide() {
        WindowDriver d;
        d.key(Qt::Key_M, Qt::ControlModifier);
        d.find<QPlainTextEdit>("slideTextField")->setPlainText(QString("- a line\n").repeated(40));
        QMenuBar* bar = d.window.menuBar();
        QTest::mouseClick(bar, Qt::LeftButton, {}, bar->actionGeometry(bar->actions().first()).center());
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        QTRY_VERIFY(d.shows("crowded"));
        QVERIFY(QApplication::activePopupWidget() != nullptr);
    }

    void theSpeakerSeesNotesTheNextSlideAndAClock() {
        WindowDriver d;
        d.trigger("astar-1-rings");
        d.trigger("notes");
        QVERIFY(d.text("speakerNotes").startsWith("Take a vote") && d.text("speakerAnswer").startsWith("4."));
        QVERIFY(d.text("clock").contains(QRegularExpression(R"(^\d\d:\d\d · 0:00 so far$)")));
        const QImage before = d.find("nextSlide")->grab().toImage();
        d.window.classroom().showSlide(2);
        QTRY_VERIFY(d.find("nextSlide")->grab().toImage() != before);
        d.trigger("leaveLesson");
        QVERIFY(!d.shows("speakerView"));
    }

    void lessonsAndPanelsAreExported() {
        WindowDriver d;
        const QString folder = d.scratch.path();
        QCOMPARE(shell("knightline --lesson game-2-greedy --export a.pdf --size 1024x768", {}, folder).err,
                 "Wrote a.pdf.\n");
        QCOMPARE(contentsOf(d.path("a.pdf")).count("/Type /Page\n"), 4);
        QVERIFY(shell("pdftotext -f 1 -l 1 a.pdf -", {}, folder)
                    .out.simplified()
                    .contains("It gives 10 moves, and she could have had 12."));
        for (const char* layout : {"words", "panel", "board"}) {
            const QString svg =
                shell(QString("knightline --step 2 --layout %1 --export a.svg && cat a.svg").arg(layout), {}, folder)
                    .out;
            QCOMPARE(svg.contains(">next<"), layout == QString("panel"));
            QCOMPARE(svg.contains("Step 2"), layout != QString("board"));
        }
        d.window.classroom().start(*shippedLesson("game-3-tree"), 1);
        d.settle();
        d.trigger("exportPicture");
        d.chooseFile(d.path("tree.svg"));
        QVERIFY(contentsOf(d.path("tree.svg")).contains(">Alice: max<"));
        d.trigger("exportSlides");
        d.chooseFile(d.path("b.pdf"));
        QTRY_COMPARE(contentsOf(d.path("b.pdf")).count("/Type /Page\n"), 4);
    }
};

KNIGHTLINE_TEST(PresentingTest)
#include "presenting_test.moc"
