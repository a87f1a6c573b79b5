// What a slide can hold: stars, formulas, a list that appears, a picture; and the PDFs of a lesson.
#include "tests/support/painted_text.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "ui/game/table_canvas.h"
#include "ui/text/slide_markup.h"

#include <QTextBoundaryFinder>
#include <nlohmann/json.hpp>

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class SlideTextTest : public QObject {
    Q_OBJECT

    static QByteArray lessonOf(nlohmann::json slide, int version = 3) {
        slide["words-only"] = true;
        return QByteArray::fromStdString(
            nlohmann::json{{"format", "knightline-lesson"}, {"version", version}, {"slides", {slide}}}.dump());
    }
    static Lesson read(const nlohmann::json& slide, int version = 3) {
        return readLesson(lessonOf(slide, version).toStdString());
    }
    static QString shown(WindowDriver& d, const char* markdown, int version = 3) {
        d.window.classroom().start(read({{"markdown", markdown}}, version));
        d.settle();
        return d.find("slideText")->accessibleName();
    }
    static QString textOfPages(WindowDriver& d, const QString& lesson, const QString& pages) {
        return shell(
                   QString("knightline --lesson %1 --export a.pdf --pages %2 && pdftotext a.pdf -").arg(lesson, pages),
                   {}, d.scratch.path())
            .out;
    }

private Q_SLOTS:
    void whatALecturerTypesShowsAsTyped() {
        WindowDriver d;
        for (const char* text : {"A*算法和IDA*算法", "dx*dx + dy*dy", "n*2^(n-1)", "2**n + 2**m", "(a+b)*c*d",
                                 "one\ntwo", "$5 and $6", "a * b * c"})
            QCOMPARE(shown(d, text), text);
        for (const auto& [typed, plain] : {std::pair{"**提醒：**马", "提醒：马"},
                                           {"**A***", "A*"},
                                           {"*so*, _x_", "so, x"},
                                           {"***both***", "both"},
                                           {"* a\n* b", "a\nb"},
                                           {"`a*b*` **`c`**", "a*b* c"},
                                           {"A\\* \\$x$", "A* $x$"}})
            QCOMPARE(shown(d, typed), plain);
    }

    void emphasisIsSeen() {
        WindowDriver d;
        const auto pictureOf = [&d](const char* text) { return shown(d, text), d.find("slideText")->grab().toImage(); };
        QVERIFY(pictureOf("_x_") == pictureOf("*x*") && pictureOf("_x_") != pictureOf("x"));
        QVERIFY(pictureOf("**a:**b") != pictureOf("a:b"));
    }

    void aCellsNameStaysOnOneLine() {
        WindowDriver d;
        QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, shown(d, "`dp[1100][P2]` dp[1][P0]"));
        QCOMPARE(breaks.toNextBoundary(), breaks.string().indexOf(' ') + 1);
        QCOMPARE(breaks.toNextBoundary(), breaks.string().size());
    }

    void aTableNeverSplitsANumber() {
        WindowDriver d;
        d.resize({640, 600});
        shown(d, qPrintable(QString("|10").repeated(22) + "|\n" + QString("|---").repeated(22) + "|\n" +
                            QString("|10").repeated(22) + "|\n"));
        for (const PaintedText& each : paintedTextOf(*d.find("slideText")))
            QCOMPARE(each.text, "10");
    }

    void aFormulaHasScriptsAndSigns() {
        WindowDriver d;
        QCOMPARE(shown(d, R"($h(n)\le c(n,n')+\alpha$ $2^{n-1}_i \cdot \infty$ ${total}$ $a*b*c$)"),
                 "h(n) ≤ c(n,n′)+α 2n−1i · ∞ total a*b*c");
        shown(d, "$a^b_c$");
        const std::vector<PaintedText> texts = paintedTextOf(*d.find("slideText"));
        QCOMPARE(texts.size(), 3U);
        QVERIFY(texts[1].rect.center().y() < texts[0].rect.center().y() &&
                texts[2].rect.center().y() > texts[0].rect.center().y());
        QVERIFY(texts[1].pixels < texts[0].pixels && texts[1].pixels >= kSmallestText);
        QVERIFY(read({{"markdown", R"($\frac{a}{b$ ![](a.png))"}}).warnings.size() == 3);
    }

    void rootsNestOnlySoDeep() {
        QVERIFY(!prepareMarkdown("$$" + QString("\\sqrt{").repeated(50'000) + "$$").warnings.isEmpty());
    }

    void dollarsOfAnOlderLessonStay() {
        QCOMPARE(withDollarsEscaped("$`a$ b` $c$ `"), "\\$`a$ b` \\$c\\$ `");
        WindowDriver d;
        QCOMPARE(shown(d, "$a^b$ `$c$`", 2), "$a^b$ $c$");
        QVERIFY(writeLesson(*d.window.classroom().lesson()).find("\"version\":2") != std::string::npos);
        QVERIFY(writeLesson(read({{"markdown", "$a$"}})).find("\"version\":3") != std::string::npos);
    }

    void aListAppearsALineAClick() {
        WindowDriver d;
        d.window.classroom().start(read(
            {{"markdown", "Head\n\n1. a\n   - under\n2. b"}, {"reveal", true}, {"question", "Q"}, {"answer", "A"}}));
        d.settle();
        const int height = d.find("slideText")->height();
        for (const char* text : {"Head", "Head\na\nunder"}) {
            QVERIFY2(d.find("slideText")->accessibleName() == text && !d.shows("slideQuestion") &&
                         d.find("slideText")->height() == height,
                     text);
            d.key(Qt::Key_PageDown);
        }
        QVERIFY(d.shows("slideQuestion") && !d.shows("slideAnswer"));
        d.key(Qt::Key_PageUp);
        QCOMPARE(d.find("slideText")->accessibleName(), "Head\na\nunder");
    }

    void theEditorTakesAPictureAndWarns() {
        WindowDriver d;
        d.key(Qt::Key_M, Qt::ControlModifier);
        d.type("slideTextField", "$\\oops$");
        QCOMPARE(d.text("slideWarnings"), "A formula cannot show \\oops.");
        QImage red(60, 40, QImage::Format_RGB32);
        red.fill(Qt::red);
        QApplication::clipboard()->setImage(red);
        QTest::keyClick(d.find("slideTextField"), Qt::Key_V, Qt::ControlModifier);
        d.press("tryLesson");
        d.window.classroom().start(readLesson(writeLesson(*d.window.classroom().lesson())));
        d.settle();
        const QImage picture = d.find("slidePicture")->grab().toImage();
        QCOMPARE(picture.pixelColor(picture.rect().center()), QColor(Qt::red));
        d.press("slidePictureButton");
        d.press("tryLesson");
        QVERIFY(!d.shows("slidePicture"));
        QVERIFY_THROWS_EXCEPTION(Failure, read({{"picture", "bm8="}}));
    }

    void eachKindOfPdfHasItsPages() {
        WindowDriver d;
        QVERIFY(writeFile(d.path("a.lesson"), lessonOf({{"markdown", "- first $x^2$\n- second"},
                                                        {"reveal", true},
                                                        {"question", "Why"},
                                                        {"answer", "Because"}})));
        QCOMPARE(textOfPages(d, "a.lesson", "clicks").count('\f'), 4);
        QCOMPARE(textOfPages(d, "a.lesson", "clicks").count("second"), 2);
        const QString handout = textOfPages(d, "a.lesson", "handout");
        QVERIFY(handout.contains(QRegularExpression(R"(first x\s*2)")) && handout.contains("second") &&
                handout.contains("Why") && !handout.contains("Because"));
        QVERIFY(textOfPages(d, "a.lesson", "last").contains("Because"));

        // As many pages as the clicker has places.
        int clicks = 0;
        d.key(Qt::Key_F5);
        for (d.trigger("game-4-table"); d.window.classroom().lesson()->id == "game-4-table"; ++clicks)
            d.key(Qt::Key_PageDown);
        QCOMPARE(textOfPages(d, "game-4-table", "clicks").count('\f'), clicks);
    }

    void aHeuristicCanBeTriedOnAPresentedSlide() {
        WindowDriver d;
        d.trigger("astar-3-heuristics");
        d.key(Qt::Key_F5);
        d.window.resize(1280, 720); // The screen of the tests is too narrow for a panel.
        QTest::qWait(50);           // The window is built anew.
        d.key(Qt::Key_H);
        QTRY_VERIFY(d.shows("formula"));
        QTRY_VERIFY(d.find("formula")->hasFocus());
        d.type("formula", "(dx+dy)/3");
        QVERIFY(d.text("admissible").startsWith("✓") && !d.shows("slideText"));
        d.key(Qt::Key_Escape);
        d.key(Qt::Key_Z);
        QCOMPARE(d.text("slideHeading"), "Admissible");
    }

    void aSlideAndTheButtonZoomToACell() {
        WindowDriver d;
        const auto isLegible = [&d] { return static_cast<TableCanvas*>(d.find("table"))->table()->textSize() > 0; };
        d.window.classroom().start(*shippedLesson("game-5-dp"), 8);
        d.settle();
        QVERIFY(!isLegible());
        d.type("cellPosition", "0");
        d.type("cellMask", "111");
        d.press("goToCell");
        QTRY_VERIFY(isLegible());
        d.window.classroom().showSlide(9);
        d.settle();
        QTRY_VERIFY(isLegible());
    }

    void theWorksheetsKeyHasTheBounds() {
        WindowDriver d;
        const QString both = shell("knightline --worksheet a.pdf --key k.pdf --topic alpha-beta --count 2 && pdftotext "
                                   "a.pdf - && echo KEY && pdftotext k.pdf -",
                                   {}, d.scratch.path())
                                 .out;
        QVERIFY(!both.section("KEY", 0, 0).contains("α=") && both.section("KEY", 1).contains("α=") &&
                both.section("KEY", 1).contains("cut\n"));
    }
};

KNIGHTLINE_TEST(SlideTextTest)
#include "slide_text_test.moc"
