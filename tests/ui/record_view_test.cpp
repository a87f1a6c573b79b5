// The search's views and the game's table show events that Knightline's own solvers would never make.
#include "tests/support/checks.h"
#include "tests/support/oracles.h"
#include "tests/support/painted_text.h"
#include "tests/support/window_driver.h"
#include "ui/game/model.h"
#include "ui/game/options.h"
#include "ui/path/captions.h"
#include "ui/path/model.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class RecordViewTest : public QObject {
    Q_OBJECT

    template <typename Options, typename Record>
    static void show(WindowDriver& d, const Record& record) {
        d.session().setOption(&Options::source,
                              sourceOf<Record>([record](const Scenario&, const Progress&) { return record; }));
        d.settle();
    }

    static SeenSquare seen(Square square, int g, int f) { return {square, g * kCostUnit, f * kCostUnit}; }

    static bool paints(QWidget& widget, const QString& text) {
        return std::ranges::count(paintedTextOf(widget), text, &PaintedText::text) > 0;
    }

    static SearchRecord randomRecord(Random& random) {
        const auto anything = [&random] {
            const auto value = [&random] {
                return random.chance(0.2) ? std::nullopt : std::optional<Cost>(random.between(-2, 9) * kCostUnit);
            };
            return SeenSquare{{random.between(-1, 4), random.between(-1, 4)}, value(), value()};
        };
        SearchRecord record(random.below(12));
        for (RecordedStep& step : record) {
            step.taken = anything();
            step.opened.resize(random.below(12));
            std::ranges::generate(step.opened, anything);
        }
        return record;
    }

private Q_SLOTS:
    void anIllegalSearchIsShownAsItWas() {
        WindowDriver d;
        d.load({Board(), "a1"_sq, "h8"_sq});
        // Its neighbours come anticlockwise, one is no knight's move, and it takes the highest f.
        show<SearchOptions>(
            d, SearchRecord{{seen("a1"_sq, 0, 4), {seen("c2"_sq, 1, 5), seen("b3"_sq, 1, 6), seen("e5"_sq, 1, 77)}},
                            {seen("e5"_sq, 1, 77), {seen({8, 4}, 2, 9)}},
                            {{{8, 4}}}});
        d.key(Qt::Key_Right);
        QCOMPARE(d.text("caption"), "Step 1: it expands a1 (g = 0, f = 4). Squares that it opens: 3.");
        QCOMPARE(d.rowText("openList", 0), "1 c2 1 4 5");
        QCOMPARE(d.rowText("openList", 2), "next e5 1 76 77");
        QVERIFY(paints(*d.board(), "1+76"));
        QCOMPARE(squareStory(d.model(), "e5"_sq, endOfStep(1))[1], "a1 → e5");

        d.key(Qt::Key_End);
        QCOMPARE(d.text("caption"), "Step 3: it expands (8, 4), off the board. Squares that it opens: 0.");
        d.key(Qt::Key_F);
        QCOMPARE(d.session().playback().length(), 3 + 4);
        d.session().playback().seek(3);
        QCOMPARE(d.text("caption"), "Step 1: it opens b3 (g = 1, f = 6).");
    }

    void anyRecordOfASearchKeepsItsSteps() {
        WindowDriver d;
        d.load({Board(4, 4), "a1"_sq, "d4"_sq});
        Random random(5);
        for (int round = 0; round < 40; ++round) {
            const SearchRecord record = randomRecord(random);
            show<SearchOptions>(d, record);
            d.session().setOption(&SearchOptions::fineSteps, round % 2 == 1);
            d.session().setOption(&SearchOptions::colouring, round % 3 == 0 ? Colouring::F : Colouring::State);
            d.session().setView(&ViewState::panel, round % 4 == 3 ? "code" : "open-list");
            d.settle();
            const SearchTrace& trace = searchResults(d.model()).path->trace;
            QCOMPARE(trace.steps(), std::ssize(record));
            std::set<Square> open;
            for (int step = 1; const auto& [taken, opened] : record) {
                QCOMPARE(trace.expandedAt(step), taken.square);
                QVERIFY(std::ranges::equal(trace.visitsAt(endOfStep(step)), opened, {}, &SearchTrace::Visit::square,
                                           &SeenSquare::square));
                open.erase(taken.square);
                for (const SeenSquare& each : opened)
                    if (d.scenario().board.contains(each.square))
                        open.insert(each.square);
                std::set<Square> shown;
                for (const SearchTrace::Stay* stay : trace.openAt(endOfStep(step++)))
                    QVERIFY(shown.insert(stay->square()).second);
                QVERIFY(shown == open);
            }
            for (int step = 0; step <= d.session().playback().length(); step += random.between(1, 9)) {
                d.session().playback().seek(step);
                d.session().point(random.squareOn(d.scenario().board));
                QVERIFY(!d.window.grab().isNull() && !d.text("caption").isEmpty());
            }
        }
    }

    void aTableIsShownInItsOwnOrderWithItsOwnValues() {
        WindowDriver d;
        d.load({Board(), "a1"_sq, {}, {"b3"_sq, "c5"_sq}}, Mode::Game);
        d.press("tableView");
        // The start comes too early and then again, one cell is never written, and one is no state of the game.
        show<GameOptions>(d, TableRecord{{{kStart, 1, 30}}, {{{}, 41}, {{1, 0b10}, 52}, {{0, 0b10}, 63}, {{}, 82}}});
        QCOMPARE(d.session().playback().length(), 5);
        d.key(Qt::Key_Right);
        QCOMPARE(d.text("caption"), "Step 1: its distance from start to P1 is 30.");
        d.key(Qt::Key_Right);
        QVERIFY(paints(*d.find("table"), "start: 41") && !paints(*d.find("table"), "52"));
        QCOMPARE(d.rowCount("cellOptions"), 0);

        d.key(Qt::Key_End);
        QCOMPARE(d.text("caption"), "Step 5: it writes dp[00][start] = 82.");
        for (const char* text : {"start: 82", "52", "63"})
            QVERIFY2(paints(*d.find("table"), text), text);
        QCOMPARE(d.rowCount("cellOptions"), 1);
        QCOMPARE(d.rowText("cellOptions", 0), "P1 10 30 + 52 = 82 ★");

        show<GameOptions>(d, TableRecord{{}, {{{2, 0b100}, 1}}});
        QCOMPARE(d.text("caption"), "No game reaches this state.");
    }
};

KNIGHTLINE_TEST(RecordViewTest)
#include "record_view_test.moc"
