#include "tests/support/oracles.h"
#include "tests/support/window_driver.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class EditingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void opensPausedOnAnExample() {
        WindowDriver d;
        QCOMPARE(d.text("answer"), "4 moves");
        QCOMPARE(d.step(), 0);
        QVERIFY(!d.session().playback().isMoving() && !d.window.isWindowModified());
        QCOMPARE(d.find<QToolButton>("play")->text(), "Play");
    }

    void clicksPlaceAndRightClicksRemove() {
        WindowDriver d;
        d.press("clear");
        QCOMPARE(d.text("answer"), "No target");
        d.press("knight");
        d.click("a1"_sq);
        d.press("target");
        d.click("b2"_sq);
        QCOMPARE(d.text("answer"), "4 moves");
        d.press("wall");
        d.click("b3"_sq);
        d.click("c2"_sq);
        QCOMPARE(d.text("answer"), "Unreachable");
        d.click("c2"_sq, Qt::RightButton);
        d.press("pawn");
        d.click("c2"_sq);
        QCOMPARE(d.text("answer"), "1 move");
        d.click("c2"_sq, Qt::RightButton);
        QVERIFY(d.scenario().pawns.empty());
        QCOMPARE(d.scenario().board.walls(), std::vector{"b3"_sq});
    }

    void answerFollowsADragWhichIsOneUndo() {
        WindowDriver d;
        d.load({Board(), "a1"_sq, "h8"_sq});
        QTest::mousePress(d.board(), Qt::LeftButton, {}, d.pointOf("h8"_sq));
        for (const Square square : {"h7"_sq, "b2"_sq, "c2"_sq}) {
            moveMouse(d.board(), d.pointOf(square), Qt::LeftButton);
            QTRY_COMPARE(d.text("answer").left(1).toInt(), bfsDistance(Board(), "a1"_sq, square));
        }
        QTest::mouseRelease(d.board(), Qt::LeftButton, {}, d.pointOf("c2"_sq));
        d.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(d.scenario().target, "h8"_sq);
        QVERIFY(!d.window.isWindowModified());
        d.press("redo");
        QCOMPARE(d.scenario().target, "c2"_sq);
    }

    void dragPaintsWallsAroundPieces() {
        WindowDriver d;
        d.load({Board(), "c1"_sq, "h8"_sq});
        d.key(Qt::Key_W);
        d.drag("a1"_sq, "h1"_sq);
        QCOMPARE(d.scenario().board.wallCount(), 7U);
        d.drag("h1"_sq, "e1"_sq, Qt::RightButton);
        QCOMPARE(d.scenario().board.wallCount(), 3U);
    }

    void forbiddenEditsSayWhyAndChangeNothing() {
        WindowDriver d;
        Scenario position{Board(), "a1"_sq, "h8"_sq, {"c3"_sq, "d4"_sq}};
        position.board.setWall("e5"_sq);
        d.load(position, Mode::Game);
        const auto refused = [&](const char* message) {
            return d.text("notice").contains(message) && d.scenario() == position;
        };
        d.drag("c3"_sq, "d4"_sq);
        QVERIFY(refused("Two pawns cannot share d4"));
        d.click("a1"_sq);
        QVERIFY(refused("A pawn and the knight cannot share a1"));
        d.drag("a1"_sq, "e5"_sq);
        QVERIFY(refused("The knight and a wall cannot share e5"));
        d.drag("c3"_sq, {8, 2});
        QVERIFY(refused("off the 8×8 board"));
        d.click("a1"_sq, Qt::RightButton);
        QVERIFY(refused("not removed"));
        d.press("wall");
        d.click("c3"_sq);
        QVERIFY(refused("A pawn and a wall cannot share c3"));
        QVERIFY(!d.session().document().history().canUndo());
    }

    void keyboardPlacesPieces() {
        WindowDriver d;
        d.load({Board(), "a1"_sq});
        d.key(Qt::Key_P);
        d.find("alice")->setFocus();
        for (const Qt::Key arrow : {Qt::Key_Right, Qt::Key_Up, Qt::Key_Up})
            d.key(arrow, Qt::ShiftModifier);
        d.key(Qt::Key_Return);
        QCOMPARE(d.scenario().pawns, std::vector{"b3"_sq});
        d.key(Qt::Key_Delete);
        QVERIFY(d.scenario().pawns.empty());
        d.find("pathMode")->setFocus();
        d.key(Qt::Key_Return);
        QVERIFY((d.model().setup->mode == Mode::Path));
    }

    void transportKeysWorkWhereverTheFocusIs() {
        WindowDriver d;
        const int length = d.session().playback().length();
        for (const char* focus : {"board", "openList", "codePanel", "wall", "speed"}) {
            d.find(focus)->setFocus();
            const std::array<std::pair<Qt::Key, int>, 7> moves{{{Qt::Key_End, length},
                                                                {Qt::Key_Home, 0},
                                                                {Qt::Key_Right, 1},
                                                                {Qt::Key_PageDown, 2},
                                                                {Qt::Key_Left, 1},
                                                                {Qt::Key_PageUp, 0},
                                                                {Qt::Key_Space, length}}};
            for (const auto& [key, step] : moves) {
                d.key(key);
                QCOMPARE(d.step(), step);
            }
        }
        QTest::mouseClick(d.find("scrubber"), Qt::LeftButton);
        QVERIFY(std::abs(2 * d.step() - length) <= 1);
    }

    // The sanitizers see a division by its width.
    void aScrubberWithNoRoomPlotsNothing() {
        WindowDriver d;
        QWidget* scrubber = d.find("scrubber");
        scrubber->setFixedWidth(16); // Its margins alone.
        const QImage shown = scrubber->grab().toImage();
        QCOMPARE(shown.pixelColor(8, shown.height() / 4), shown.pixelColor(0, 0));
    }

    void speedSpansSlowStepsToQuickSearches() {
        Playback playback;
        for (const int steps : {5, 1'000'000}) {
            playback.setTimeline(Timeline{steps, {1, 1}});
            playback.setSpeed(0);
            QCOMPARE(playback.secondsFor(1), 2.0);
            playback.setSpeed(Playback::kFastest);
            playback.seek(0);
            playback.play();
            playback.advance(3);
            QVERIFY(playback.atEnd() && !playback.isPlaying() && !playback.isMoving());
        }
    }

    void millionSquaresCornerToCorner() {
        WindowDriver d;
        d.press("clear");
        d.trigger("board1000");
        d.drag(d.scenario().knight, {-9, -9});
        d.click({1004, 1004});
        QCOMPARE(d.text("answer"), "666 moves");

        const QPoint pointer = d.pointOf({300, 700});
        const Square under = d.board()->viewport().squareAt(pointer);
        turnWheel(d.board(), pointer, 16);
        QCOMPARE_GT(d.board()->viewport().cell, 20);
        QCOMPARE(d.board()->viewport().squareAt(pointer), under);
        d.drag(under, under + Square{3, 0}, Qt::MiddleButton);
        QVERIFY(std::abs(d.board()->viewport().squareAt(pointer).x - (under.x - 3)) <= 1);
        d.press("fit");
        QVERIFY(d.board()->viewport().showsAll());
    }

    void anEditCancelsTheSolveAndSoDoesCancel() {
        WindowDriver d;
        d.session().ownDocument().reset(
            {{Board(4096, 4096), {0, 0}, Square{4095, 4095}}, Mode::Path, {.heuristic = "zero"}});
        QTRY_VERIFY(d.shows("cancel"));
        d.press("cancel");
        QCOMPARE(d.text("answer"), "Cancelled");
        QTest::mouseClick(d.find("answerAction"), Qt::LeftButton);
        QCOMPARE(d.model().status, Status::Running);
        d.click({200, 200});
        QCOMPARE(searchResults(d.model()).path->trace.scenario().target, d.scenario().target);
        QCOMPARE_LT(d.scenario().target->x, 220);
    }

    void nothingIsPaintedHalfwayThroughAChange() {
        struct PaintCounter : QObject {
            bool eventFilter(QObject* /*widget*/, QEvent* event) override {
                paints += static_cast<int>(event->type() == QEvent::Paint);
                return false;
            }
            int paints = 0;
        } counter;
        WindowDriver d;
        d.session().ownDocument().reset(
            {{Board(4096, 4096), {0, 0}, Square{4095, 4095}}, Mode::Path, {.heuristic = "zero"}});
        QTRY_VERIFY_WITH_TIMEOUT(d.shows("progress") && d.find<QProgressBar>("progress")->value() > 1, 60'000);
        qApp->installEventFilter(&counter);
        d.session().ownDocument().reset(richExample());
        QCOMPARE(counter.paints, 0);
    }

    void anySizeAndTerrain() {
        WindowDriver d;
        d.trigger("boardSize");
        d.type("width", "30");
        d.type("height", "17");
        d.acceptDialog();
        QCOMPARE(d.scenario().board.area(), 30U * 17);
        d.trigger("randomWalls");
        d.type("density", "50");
        d.acceptDialog();
        QCOMPARE_GT(d.scenario().board.wallCount(), 180U);
        d.trigger("moat");
        QCOMPARE(d.text("answer"), "Unreachable");
        const Scenario before = d.scenario();
        d.press("random");
        QVERIFY(d.scenario() != before && d.scenario().board == before.board);
    }

    void controlsAreNamedAndUnclipped() {
        for (const Language language : {kEnglish, kChinese}) {
            WindowDriver d(language);
            for (const char* view : {"boardView", "codePanel", "settingsPanel", "raceView", "labView", "gameMode",
                                     "whyPanel", "distancesPanel", "treeView"}) {
                d.press(view);
                QCOMPARE(d.window.size(), QSize(1280, 720));
                for (QWidget* widget : d.window.centralWidget()->findChildren<QWidget*>()) {
                    if (!widget->isVisible() || widget->focusPolicy() == Qt::NoFocus ||
                        widget->objectName().startsWith("qt_"))
                        continue;
                    const QByteArray name = QByteArray(view) + ": " + widget->metaObject()->className() + ' ' +
                                            widget->objectName().toUtf8();
                    QVERIFY2(!QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(), name);
                    QVERIFY2(widget->parentWidget()->rect().contains(widget->geometry()), name);
                    QVERIFY2(!widget->inherits("QAbstractButton") || widget->width() >= widget->sizeHint().width(),
                             name);
                }
            }
        }
    }
};

KNIGHTLINE_TEST(EditingTest)
#include "editing_test.moc"
