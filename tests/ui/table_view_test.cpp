// The Table view, and the real code beside the algorithms.
#include "core/board/generate.h"
#include "tests/support/oracles.h"
#include "tests/support/painted_text.h"
#include "tests/support/window_driver.h"
#include "ui/controls/code_box.h"
#include "ui/game/table_canvas.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class TableViewTest : public QObject {
    Q_OBJECT

    static TableCanvas* showTable(WindowDriver& d, const Scenario& game) {
        d.load(game, Mode::Game);
        d.press("tableView");
        return static_cast<TableCanvas*>(d.find("table"));
    }

    static QString textIn(TableCanvas& canvas, const QRectF& rect) {
        for (const PaintedText& painted : paintedTextOf(canvas))
            if (rect.contains(painted.rect.center()))
                return painted.text;
        return {};
    }

private Q_SLOTS:
    void aTableOutOfSightIsNotZoomed() {
        WindowDriver d;
        d.resize({640, 600});
        d.key(Qt::Key_2, Qt::ControlModifier);
        d.press("flip");
        d.press("tableView");
        d.key(Qt::Key_Plus);
        d.press("flip");
        QVERIFY(d.shows("table"));
    }

    void itFillsWithThePlainRecursionsValues() {
        WindowDriver d;
        TableCanvas& canvas = *showTable(d, openingExample(Mode::Game).scenario);
        const PlainGame plain(d.scenario());
        QVERIFY(canvas.table()->rectOf({3, 0b1000}).left() < canvas.table()->rectOf({0, 0b0001}).left());
        for (int order = 0; order < 2; ++order) {
            d.choose("fillOrder", order);
            while (d.step() + 1 < gameResults(d.model()).table->writes()) {
                const GameState next = gameResults(d.model()).table->cellAt(d.step() + 1);
                QCOMPARE(textIn(canvas, canvas.table()->rectOf(next)), "");
                d.key(Qt::Key_Right);
                QCOMPARE(textIn(canvas, canvas.table()->rectOf(next)), QString::number(plain.minimax(next)));
            }
        }
        d.key(Qt::Key_Right);
        QVERIFY(d.text("caption").endsWith("= 15: that is the game's total."));
        d.key(Qt::Key_Right);
        QCOMPARE(d.text("caption"), "Reading back: dp[0000][start] is 4 + 11, so Alice takes P1.");
    }

    void anyCellIsReachedByAClickOrByTyping() {
        WindowDriver d;
        TableCanvas& canvas = *showTable(d, openingExample(Mode::Game).scenario);
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.table()->rectOf({2, 0b0101}).center().toPoint());
        QVERIFY(d.text("caption").startsWith("dp[0101][P2] = max("));
        QCOMPARE(d.rowText("cellOptions", 0).left(7), "P1 0111");
        QVERIFY(d.find("bitSum")->accessibleName().startsWith("mask  0101\n1<<"));
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.table()->rectOf({1, 0b0101}).center().toPoint());
        QVERIFY(d.text("notice").startsWith("No game reaches that cell"));
        for (const auto& [position, mask, cell] : {std::tuple{"P3", "1010", "dp[1010][P3]"},
                                                   {"1", "110", "dp[0110][P1]"},
                                                   {"0", "0b11", "dp[0011][P0]"},
                                                   {"start", "0", "dp[0000][start]"}}) {
            d.type("cellPosition", position);
            d.type("cellMask", mask);
            d.press("goToCell");
            QVERIFY2(d.text("caption").startsWith(cell), cell);
        }
        d.type("cellPosition", "2");
        d.type("cellMask", "0011");
        d.press("goToCell");
        QVERIFY(d.text("notice").startsWith("There is no such cell."));
        d.choose("maskBase", 1);
        QVERIFY(!d.shows("notice"));
        d.type("cellPosition", "3");
        d.press("goToCell");
        QVERIFY(d.text("caption").startsWith("dp[1011][P3]"));
    }

    void fifteenPawnsAreAMapThatZoomsToNumbers() {
        WindowDriver d;
        TableCanvas& canvas = *showTable(d, randomPosition(Board(50, 50), 15, 1));
        QCOMPARE(canvas.table()->textSize(), 0);
        const GameState cell{9, 0b010101000110101};
        const QPoint point = canvas.table()->rectOf(cell).center().toPoint();
        const QRgb unwritten = canvas.grab().toImage().pixel(point);
        d.key(Qt::Key_End);
        QVERIFY(canvas.grab().toImage().pixel(point) != unwritten);
        d.type("cellPosition", "9");
        d.type("cellMask", "010101000110101");
        d.press("goToCell");
        while (canvas.table()->textSize() == 0)
            d.trigger("zoomIn");
        QCOMPARE(textIn(canvas, canvas.table()->rectOf(cell)), QString::number(PlainGame(d.scenario()).minimax(cell)));
    }

    void theCodeSwitchesLanguageAndIsCopied() {
        WindowDriver d;
        d.press("codePanel");
        d.key(Qt::Key_Right);
        d.choose("codeLanguage", 1);
        QVERIFY(static_cast<CodeView*>(d.find("searchCode"))->litText().contains("_, _, x, y = heappop(heap)"));
        d.press("copyCode");
        QVERIFY(QApplication::clipboard()->text().startsWith("# KamaCoder 127") &&
                !QApplication::clipboard()->text().contains('@'));
        showTable(d, openingExample(Mode::Game).scenario);
        d.choose("codeLanguage", 3);
        d.key(Qt::Key_Right);
        QVERIFY(static_cast<CodeView*>(d.find("tableCode"))->litText().contains("dp[mask][pos] = best;"));
    }

    void everyLanguageHasALineForEveryMoment() {
        for (const auto& [program, wanted] : {std::pair{"astar", "start take found obstacle closed worse open none"},
                                              {"memoised", "enter full hit compare store"},
                                              {"bottom-up", "full compare store answer"}}) {
            for (const CodeLanguage language : {CodeLanguage::Python, CodeLanguage::Cpp, CodeLanguage::Java}) {
                const std::vector<CodeLine> lines = programLines(program, language);
                for (const QString& mark : QString(wanted).split(' '))
                    QVERIFY2(std::ranges::count(lines, mark, &CodeLine::mark) > 0, qPrintable(program + (' ' + mark)));
            }
        }
    }
};

KNIGHTLINE_TEST(TableViewTest)
#include "table_view_test.moc"
