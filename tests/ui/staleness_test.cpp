// No verdict, message or export says what is no longer true, and no screen is a dead end.
#include "core/board/generate.h"
#include "tests/support/checks.h"
#include "tests/support/hand_ins.h"
#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "ui/export/export.h"
#include "ui/formats/link.h"
#include "ui/game/tree_canvas.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class StalenessTest : public QObject {
    Q_OBJECT

    static void check(WindowDriver& d) {
        d.key(Qt::Key_F9);
        QTRY_VERIFY(d.shows("checkVerdict"));
        QTest::qWait(10);
        d.settle();
    }

    /// Each text of an SVG file, with the size of its type.
    static QMultiMap<QString, int> textsOfSvg(const QString& path) {
        QMultiMap<QString, int> texts;
        for (QXmlStreamReader svg(contentsOf(path)); !svg.atEnd();)
            if (svg.readNextStartElement() && svg.name() == u"text") {
                const int size = qRound(svg.attributes().value("font-size").toDouble());
                texts.insert(svg.readElementText(), size);
            }
        return texts;
    }

    static QMultiMap<QString, int> exported(WindowDriver& d) {
        QFile::remove(d.path("a.svg"));
        d.trigger("exportPicture");
        d.chooseFile(d.path("a.svg"));
        return QTest::qWaitFor([&d] { return QFile::exists(d.path("a.svg")); }) ? textsOfSvg(d.path("a.svg"))
                                                                                : QMultiMap<QString, int>();
    }

private Q_SLOTS:
    void aVerdictGoesWithItsInput() {
        WindowDriver d;
        d.paste(programText("path", "js", kRight));
        check(d);
        QCOMPARE(d.text("checkVerdict"), "Accepted");
        QTest::keyClicks(d.find("code"), "x");
        QVERIFY(!d.shows("checkVerdict") && d.shows("checkOutdated"));
        QTest::keyClick(d.find("code"), Qt::Key_Backspace);
        QCOMPARE(d.text("checkVerdict"), "Accepted");
        d.press("gameMode");
        QVERIFY(!d.shows("checkVerdict"));

        d.press("answersTab");
        d.paste("9 9");
        check(d);
        d.paste("4");
        QVERIFY(!d.shows("checkVerdict"));

        QVERIFY(writeFile(d.path("a.py"), "print([][0])"));
        d.drop(d.path("a.py"));
        check(d);
        QVERIFY(writeFile(d.path("a.py"), "print(1)"));
        QTRY_VERIFY(!d.shows("checkVerdict"));
        QVERIFY(d.text("earlierMessage").contains("IndexError"));
    }

    void aMessageGoesWithItsCause() {
        WindowDriver d;
        const QString link = writeLink("page.html", slideOf(d.session()));
        for (const QString& good : {link, QString("a1 h8")}) {
            d.paste(link.chopped(20));
            QVERIFY(d.text("notice").contains("damaged"));
            d.paste(good);
            QVERIFY(!d.shows("notice"));
        }
        d.drop(d.path("missing"));
        d.click("h1"_sq);
        QVERIFY(!d.shows("notice"));

        // A failed save stays true through an edit.
        d.window.files().saveTo(d.path("none/a.knightline"));
        QTRY_VERIFY(d.shows("notice"));
        d.click("h2"_sq);
        QVERIFY(d.shows("notice"));
        d.window.files().saveTo(d.path("a.knightline"));
        QTRY_VERIFY(!d.shows("notice"));
    }

    void anOpenedTreeIsExportedAndSavedOpen() {
        WindowDriver d;
        d.load(randomPosition(Board(), 5, 1), Mode::Game);
        d.press("treeView");
        auto* canvas = static_cast<TreeCanvas*>(d.find("tree"));
        QCOMPARE(exported(d).count("P4"), 1);
        QTest::mouseClick(canvas, Qt::LeftButton, {}, handleOf(canvas->nodeRect(2), smallestText()).center().toPoint());
        QCOMPARE(canvas->tree()->nodes.size(), 10U);
        QCOMPARE(exported(d).count("P4"), 2);

        const std::string saved = writeLesson({.slides = {slideOf(d.session())}});
        QVERIFY(saved.find("\"version\":3") != std::string::npos &&
                writeFile(d.path("a.lesson"), QByteArray::fromStdString(saved)));
        QCOMPARE(
            shell("knightline --lesson a.lesson --export a.pdf 2>/dev/null; pdftotext a.pdf -", {}, d.scratch.path())
                .out.count("P4"),
            3); // One is on the small board beside the tree.
    }

    void aSavedOpenTreeOpensAsItWas() {
        WindowDriver d;
        d.window.classroom().start(readLesson(contentsOf(SOURCE_DIR "/tests/data/version-3.lesson").toStdString()));
        d.settle();
        QCOMPARE(static_cast<TreeCanvas*>(d.find("tree"))->tree()->nodes.size(), 10U);
    }

    void aSlideOfWordsIsExportedAsWords() {
        WindowDriver d;
        d.window.classroom().start({.slides = {{.title = "Heading", .isWordsOnly = true}}});
        d.settle();
        const QMultiMap<QString, int> texts = exported(d);
        QVERIFY(texts.contains("Heading") && !texts.contains("a"));
    }

    void anExportKeepsTheLabelsAndTheFloorForType() {
        WindowDriver d;
        d.load({Board(12, 12), {1, 1}, Square{9, 9}}, Mode::Path, {.heuristic = "ceil(max(dx,dy)/2)"});
        d.key(Qt::Key_Right);
        const QMultiMap<QString, int> texts = exported(d);
        int sums = 0;
        for (const PaintedText& shown : paintedTextOf(*d.board())) {
            sums += static_cast<int>(shown.text.contains('+'));
            QVERIFY2(texts.contains(shown.text), qPrintable(shown.text));
        }
        QVERIFY(sums > 0);

        d.load({Board(), "b6"_sq, "a1"_sq}, Mode::Path, tutorialPreset());
        for (const QSize size : {QSize(1280, 720), {720, 720}, {480, 270}}) {
            exportTo(d.path("b.svg"), {d.model(), searchResults(d.model()).path->detour->step, size}, 1, {});
            QCOMPARE_GE(std::ranges::min(textsOfSvg(d.path("b.svg")).values()), kSmallestText);
            QVERIFY(textsOfSvg(d.path("b.svg")).keys().join(' ').contains("astray"));
        }
    }

    void aWallSaysWhereItMetAnUnseenPawn() {
        WindowDriver d;
        d.press("wall");
        d.drag("a5"_sq, "a7"_sq);
        QCOMPARE(d.text("notice"), "The wall has a gap at a6, where a piece of the other mode stands.");
        QVERIFY(d.model().showsGhosts && d.scenario().board.isWall("a7"_sq));
    }

    void eachLineOfALogSaysHowItWasRead() {
        WindowDriver d;
        d.load({Board(), "a1"_sq, "d4"_sq});
        d.key(Qt::Key_F8);
        d.press("stepsTab");
        d.paste("pop a1 g=0\npush c2\npop b3\npop c5\npop e6\n");
        QStringList notes;
        std::ranges::transform(paintedTextOf(*d.find("lineNotes")), std::back_inserter(notes), &PaintedText::text);
        QVERIFY2(notes.join('|').startsWith("a1 g=0|a push|b3|") && notes.join("").contains("✗ c5"),
                 qPrintable(notes.join('|')));
    }

    void showingACaseBringsTheBoardToTheFront() {
        WindowDriver d;
        d.resize({640, 600});
        d.paste(programText("game", "py", "turns-swapped"));
        check(d);
        QVERIFY(!d.shows("board"));
        d.press("showRight");
        QVERIFY(d.shows("board"));
    }

    void aLessonsArrowStaysWhereItIs() {
        WindowDriver d;
        std::set<std::pair<int, int>> places;
        for (const Lesson& lesson : shippedLessons())
            for (int slide = 0; slide < std::ssize(lesson.slides); slide += 2) {
                d.window.classroom().start(lesson, slide);
                d.settle();
                const QPoint place = d.find("advance")->mapTo(&d.window, QPoint());
                places.emplace(place.x(), place.y());
            }
        QCOMPARE(places.size(), 1U);
    }

    void theSpeakersNotesCanBeClosed() {
        WindowDriver d;
        d.trigger("astar-1-rings");
        d.trigger("notes");
        d.press("closeNotes");
        QVERIFY(!d.shows("speakerView"));
        d.trigger("notes");
        QWidget* notes = d.find("speakerView");
        notes->activateWindow();
        QTRY_VERIFY(notes->isActiveWindow());
        QTest::keyClick(notes->windowHandle(), Qt::Key_Escape);
        QVERIFY(!d.shows("speakerView"));
    }

    void enterInADialogsListChoosesAndDoesNotSubmit() {
        WindowDriver d;
        QComboBox* topic = comboBox("topic", "Topic", {"one", "two"}, [](int) {});
        askFor(&d.window, "A list", {{"Topic", topic}}, [] {});
        d.settle();
        QTest::keyClick(topic, Qt::Key_Return);
        QVERIFY(topic->view()->isVisible());
        QTest::keyClick(topic->view(), Qt::Key_Down);
        QTest::keyClick(topic->view(), Qt::Key_Return);
        d.settle();
        QVERIFY(d.shows("topic") && topic->currentIndex() == 1 && !topic->view()->isVisible());
    }
};

KNIGHTLINE_TEST(StalenessTest)
#include "staleness_test.moc"
