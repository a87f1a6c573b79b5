// Terrain, other pieces and the further algorithms, through the window.
#include "core/board/generate.h"
#include "core/search/settings.h"
#include "tests/support/painted_text.h"
#include "tests/support/window_driver.h"
#include "ui/controls/code_view.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

namespace {

/// Across a river that costs 9, or round it by the top row.
Scenario riverPosition() {
    Scenario position{Board(3, 3), "a1"_sq, "c1"_sq};
    position.board.setPiece(PathPiece::grid4());
    position.board.setTerrain("b1"_sq, 9);
    position.board.setTerrain("b2"_sq, 9);
    return position;
}

QStringList wordsOnBoard(WindowDriver& d) {
    QStringList texts;
    std::ranges::transform(paintedTextOf(*d.board()), std::back_inserter(texts), &PaintedText::text);
    return texts;
}

} // namespace

#define VERIFY_HOLDS(text, part) QVERIFY2((text).contains(part), qPrintable(text))

class RulesViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void terrainIsPaintedErasedAndUndone() {
        WindowDriver d;
        d.load({Board(), "a1"_sq, "b3"_sq}, Mode::Game);
        QVERIFY(!d.shows("terrain9"));
        d.press("terrain");
        QVERIFY((d.model().setup->mode == Mode::Path));
        d.press("terrain9");
        d.drag("d4"_sq, "f4"_sq);
        d.key(Qt::Key_7);
        d.click("b3"_sq); // Under the target.
        QCOMPARE(d.scenario().board.terrainAt("e4"_sq), 9);
        QCOMPARE(d.text("answer"), "Cost 7, in 1 move");
        QCOMPARE(wordsOnBoard(d).count("9"), 3);
        d.click("b3"_sq);
        d.click("e4"_sq, Qt::RightButton);
        QVERIFY(d.scenario().board.terrainAt("b3"_sq) == 1 && d.scenario().board.terrainAt("e4"_sq) == 1);
        for (int edit = 0; edit < 4; ++edit)
            d.press("undo");
        QCOMPARE(d.text("answer"), "1 move");

        d.trigger("hills");
        d.acceptDialog();
        QVERIFY(d.scenario().board.hasTerrain());
        d.trigger("copyKamaCoder");
        VERIFY_HOLDS(d.text("notice"), "no walls or terrain");
        d.trigger("clearTerrain");
        QVERIFY(!d.scenario().board.hasTerrain());
    }

    void piecesAreChosenUnderBoard() {
        WindowDriver d;
        d.session().ownDocument().reset(openingExample());
        d.trigger("grid4");
        QCOMPARE(d.text("answer"), "10 moves");
        QCOMPARE(d.model().setup->settings.heuristic, "dx+dy");
        d.key(Qt::Key_F);
        d.session().playback().seek(5);
        VERIFY_HOLDS(d.text("caption"), "neighbour 4 of 4: a2 is new");
        d.trigger("grid8");
        QCOMPARE(d.text("answer"), "Cost 7.07, in 5 moves");
        d.trigger("leaper");
        d.acceptDialog();
        QVERIFY(d.scenario().board.piece() == PathPiece::leaper(1, 3));
        d.trigger("knightPiece");
        QVERIFY(*d.model().setup == openingExample());
    }

    void bfsGoesAstrayOnTerrain() {
        WindowDriver d;
        d.load(riverPosition(), Mode::Path, {Algorithm::Bfs});
        VERIFY_HOLDS(d.text("answerDetail"), "Not the cheapest, which costs 6.");
        d.press("answerAction");
        VERIFY_HOLDS(d.text("caption"),
                     "it expands b1 (g = 1), from where the route costs at least 10, though 6 would do.");
        d.press("settingsPanel");
        d.choose("algorithm", 3);
        QCOMPARE(d.text("answer"), "Cost 6, in 6 moves");
    }

    void theWeightShowsItsBoundBesideTheRatio() {
        WindowDriver d;
        d.load(riverPosition(), Mode::Path, {.heuristic = "manhattan"});
        d.press("settingsPanel");
        for (int notch = 0; notch < 40; ++notch)
            QTest::keyClick(d.find("weight"), Qt::Key_Up);
        d.settle();
        VERIFY_HOLDS(d.text("answerDetail"), "This route costs 1.67× the best; the bound is 5×.");
        d.key(Qt::Key_Right);
        VERIFY_HOLDS(d.text("caption"), "f = 0 + 5×2 = 10");
    }

    void twoFrontsMeetAndGoOn() {
        WindowDriver d;
        d.load(riverPosition(), Mode::Path, {Algorithm::Bidirectional});
        QCOMPARE(d.rowText("openList", 1), "2 c1 0 target");
        d.session().playback().seek(2);
        VERIFY_HOLDS(d.text("caption"), "the fronts meet on b1, with a route of 10. It goes on");
        QVERIFY(wordsOnBoard(d).contains("best 10"));
        d.press("codePanel");
        VERIFY_HOLDS(d.find<CodeView>("searchCode")->litText().join(' '), "best = min");
        d.session().playback().seek(searchSteps(d.model()));
        VERIFY_HOLDS(d.text("caption"), "does not beat 6.");
    }

    void deepeningShowsItsBoundPathAndRepeats() {
        WindowDriver d;
        d.load(riverPosition(), Mode::Path, {Algorithm::Ida});
        d.session().playback().seek(2);
        VERIFY_HOLDS(d.text("caption"), "round 2 starts again from a1. The bound rises from 2 to 4");
        d.key(Qt::Key_Right);
        VERIFY_HOLDS(d.text("standing"), "Round 2 · bound 4 · repeats: 1 of 3");
        QCOMPARE(d.rowText("openList", 1), "1 a2 1 3 4");
        d.load(withWallShape({Board(20, 20)}, WallShape::Moat), Mode::Path, {Algorithm::Ida});
        VERIFY_HOLDS(d.text("answerDetail"), "IDA* gave up at the limit");
        d.key(Qt::Key_Right);
        VERIFY_HOLDS(d.text("caption"), "Step 1: expand");
        d.press("raceView");
        d.key(Qt::Key_End);
        VERIFY_HOLDS(d.text("leftCount"), "gave up");
        VERIFY_HOLDS(d.text("rightCount"), "unreachable");
    }

    void everyAlgorithmRacesAndAsksQuestions() {
        WindowDriver d;
        for (const auto& [algorithm, name] : kAlgorithmNames) {
            d.load(riverPosition(), Mode::Path, {algorithm});
            d.key(Qt::Key_Q);
            d.click(searchResults(d.model()).path->trace.expandedAt(d.step() + 1));
            QCOMPARE(d.window.classroom().practice().attempt()->right(), 1);
            d.key(Qt::Key_Escape);
            d.press("raceView");
            d.key(Qt::Key_End);
            QCOMPARE(d.rowText("raceTable", 3),
                     algorithm == Algorithm::Bfs || algorithm == Algorithm::Greedy ? "Cost 10 10" : "Cost 6 10");
        }
    }

    void theLabDrawsASteepMoveAndFindsAReopening() {
        WindowDriver d;
        d.load(openingExample().scenario);
        d.press("labView");
        QVERIFY(!d.shows("reopening"));
        d.type("formula", "knight*(dx>dy)");
        VERIFY_HOLDS(d.text("steepMove"), "but the move costs only 1. So A* can close a square too early");
        QCOMPARE(wordsOnBoard(d).filter("→").size(), 1);
        d.press("reopening");
        VERIFY_HOLDS(d.text("caption"), "it is opened again");
        QCOMPARE(wordsOnBoard(d).filter("→").size(), 1);
    }

    void theListFollowsTheSettings() {
        WindowDriver d;
        d.paste("2\n2 6 1 1\n1 1 2 3\n");
        QCOMPARE(d.rowText("queryList", 0), "1 (2, 6) → (1, 1) 4 4");
        d.press("settingsPanel");
        d.press("tutorialPreset");
        QTRY_COMPARE(d.rowText("queryList", 0), "1 (2, 6) → (1, 1) ✗ 6 4");
        QCOMPARE(d.text("answer"), "6 moves");
        const int expansions = searchResults(d.model()).path->trace.steps() + 2;
        QTRY_COMPARE(d.text("queryTotals"),
                     QString("Wrong with these settings: 1 of 2.\nExpansions in all: %1.").arg(expansions));
        d.trigger("grid4");
        d.clickCell("queryList", 1, 1);
        QCOMPARE(d.text("answer"), "3 moves");
        QTRY_COMPARE(d.rowText("queryList", 1), "2 (1, 1) → (2, 3) 3 3");
    }

    void theListCanBeCancelledAndOutlivesAResize() {
        WindowDriver d;
        constexpr int kQueries = 20'000; // Far more than are answered meanwhile.
        d.load({Board(8, 8), "a1"_sq, "b3"_sq}, Mode::Path, {.algorithm = Algorithm::Bfs, .heuristic = "zero"});
        d.paste("1 1 2 3\n" + QString("1 1 999 999\n").repeated(kQueries - 1));
        const std::shared_ptr<const QueryAnswers> answers = d.window.files().querySolver().answers();
        QTRY_VERIFY(answers->searched() > 0 && d.shows("cancelQueries"));
        d.press("cancelQueries");
        QCOMPARE(d.find<QPushButton>("cancelQueries")->text(), "Resume");
        d.resize({1900, 1000});
        QCOMPARE(d.window.files().querySolver().answers(), answers);
        QTRY_VERIFY(d.shows("cancelQueries"));
        const int before = answers->searched();
        d.press("cancelQueries");
        VERIFY_HOLDS(d.find<QPushButton>("cancelQueries")->text(), "Cancel (");
        QTRY_VERIFY_WITH_TIMEOUT(answers->searched() > before + 1, 60'000);
        QVERIFY(d.rowText("queryList", before + 1).endsWith(" 666 666"));
    }

    void aScenFileShowsItsPublishedCosts() {
        WindowDriver d;
        const QByteArray scen = "version 1\n0\tyard.map\t3\t2\t0\t0\t2\t0\t4.0\n0\tyard.map\t3\t2\t0\t1\t2\t1\t2.5\n";
        d.paste(scen);
        VERIFY_HOLDS(d.text("notice"), "The map 'yard.map' is missing.");
        QVERIFY(writeFile(d.path("yard.map"), "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n") &&
                writeFile(d.path("yard.scen"), scen));
        d.window.files().open(d.path("yard.scen"));
        d.settle();
        QTRY_COMPARE(d.rowText("queryList", 1), "2 (0, 0) → (2, 0) 2 2 ✗ 2.5");
        // With no folder, the map that was opened last serves.
        d.window.files().open(d.path("yard.map"));
        d.settle();
        d.paste(scen);
        QTRY_COMPARE(d.rowText("queryList", 0), "1 (0, 1) → (2, 1) 4 4 4");
    }
};

KNIGHTLINE_TEST(RulesViewTest)
#include "rules_view_test.moc"
