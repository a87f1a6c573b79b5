// What a frame tells of its step, and how the user looks about without changing anything.
#include "core/board/generate.h"
#include "core/io/writers.h"
#include "tests/support/painted_text.h"
#include "tests/support/window_driver.h"
#include "ui/game/tree_canvas.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

namespace {

QStringList textsOn(QWidget* widget) {
    QStringList texts;
    std::ranges::transform(paintedTextOf(*widget), std::back_inserter(texts), &PaintedText::text);
    return texts;
}

bool liesBetween(WindowDriver& d, Square from, Square to, const QColor& colour) {
    const QImage image =
        d.board()->grab(QRect((d.pointOf(from) + d.pointOf(to)) / 2 - QPoint(2, 2), QSize(5, 5))).toImage();
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    return std::count(pixels, pixels + 25, colour.rgb()) > 0;
}

} // namespace

class LookingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFirstScreenIsPlainAndOffersBothProblems() {
        WindowDriver d;
        d.trigger("new");
        QVERIFY(d.scenario().pawns.empty() && d.scenario().board.wallCount() == 0 &&
                d.text("startHint").startsWith("Click the board"));
        d.key(Qt::Key_End);
        QCOMPARE(textsOn(d.board()).filter(".").size(), 0);
        d.press("gameMode");
        QVERIFY(d.scenario().pawns.size() == 4 && !d.scenario().target && !d.window.isWindowModified());
        d.trigger("leetCodeSample");
        QVERIFY(d.text("notice").contains("asks for the total"));
        QTRY_COMPARE(d.rowText("queryList", 1), "2 (0, 2), pawns: 3 8");
        QVERIFY(d.session().setup().settings == watchableSettings());
        d.trigger("kamaCoderSample");
        QCOMPARE(d.rowCount("queryList"), 6);
    }

    void arrowKeysAndADropDownGoThroughTheQueries() {
        WindowDriver d;
        d.trigger("kamaCoderSample");
        d.key(Qt::Key_Down);
        QCOMPARE(d.text("answer"), "4 moves");
        d.clickCell("queryList", 2, 1);
        d.key(Qt::Key_Down);
        QCOMPARE(d.text("answer"), "5 moves");
        d.resize({640, 600});
        QVERIFY(!d.shows("queryList") && d.window.size() == QSize(640, 600));
        d.choose("queryBox", 4);
        QCOMPARE(d.text("answer"), "1 move");
        QCOMPARE(d.find<QComboBox>("queryBox")->currentText().replace(QChar::Nbsp, ' '),
                 "Query 5 of 6: (2, 1) → (3, 3), answer 1");
    }

    void raysStayInTheStillFrameAndTellTheOutcome() {
        WindowDriver d;
        Scenario sealed{Board(6, 6), "f6"_sq, "a1"_sq}; // So the search goes everywhere, in a poor order.
        sealed.board.setWall("b3"_sq);
        sealed.board.setWall("c2"_sq);
        d.load(sealed, Mode::Path, {.heuristic = "dx^2+dy^2"});
        const SearchTrace& trace = searchResults(d.model()).path->trace;
        QSet<Outcome> seen;
        for (int step = 1; step < trace.steps(); ++step) {
            d.session().playback().seek(step);
            for (const auto& [square, outcome] : trace.visitsOf(step)) {
                if (outcome == Outcome::OffBoard)
                    continue;
                QCOMPARE(liesBetween(d, trace.expandedAt(step), square, theme().current), outcome == Outcome::New);
                QCOMPARE(liesBetween(d, trace.expandedAt(step), square, theme().shortest),
                         outcome == Outcome::Improved);
                seen << outcome;
            }
        }
        QVERIFY(seen.contains(Outcome::New) && seen.contains(Outcome::Improved) && seen.contains(Outcome::Closed));
    }

    void theRouteCoversNoNumber() {
        const QColor arrow = blend(theme().route, theme().text, 0.8);
        WindowDriver d;
        for (int seed = 0; seed < 12; ++seed) {
            d.load(randomPosition(Board(), 0, seed));
            d.session().playback().seek(searchSteps(d.model()));
            const QImage image = d.board()->grab().toImage();
            const Route& route = searchResults(d.model()).path->trace.route();
            QVERIFY(liesBetween(d, route[0], route[1], arrow));
            for (const PaintedText& label : paintedTextOf(*d.board())) {
                const QImage under =
                    image.copy(label.rect.adjusted(1, 1, -1, -1).toRect()).convertToFormat(QImage::Format_RGB32);
                const auto* pixels = reinterpret_cast<const QRgb*>(under.constBits());
                QVERIFY2(std::count(pixels, pixels + under.sizeInBytes() / 4, arrow.rgb()) == 0,
                         qPrintable(label.text));
            }
        }
    }

    void coloursByGAreRings() {
        WindowDriver d;
        d.load({Board(300, 300), {150, 150}, Square{299, 299}}, Mode::Path, {Algorithm::Bfs});
        d.key(Qt::Key_C);
        d.key(Qt::Key_End);
        const QImage image = d.board()->grab().toImage();
        const auto colour = [&](Square square) { return image.pixelColor(d.pointOf(square)); };
        // 52 moves away on three sides, in the middle of a band; then 30.
        QCOMPARE(colour({46, 150}), colour({150, 46}));
        QCOMPARE(colour({46, 150}), colour({254, 150}));
        QVERIFY(colour({46, 150}) != colour({90, 150}));
        QVERIFY(searchResults(d.model()).bands->low == 0 && searchResults(d.model()).bands->high == 100);
    }

    void aZoomedViewFollowsUntilItIsPanned() {
        WindowDriver d;
        d.load({Board(100, 100), {2, 2}, Square{97, 90}}, Mode::Path, {});
        turnWheel(d.board(), d.pointOf({2, 2}), 7);
        const SearchTrace& trace = searchResults(d.model()).path->trace;
        d.session().playback().seek(40);
        QVERIFY(d.board()->viewport().shows(trace.expandedAt(40)) && !d.board()->viewport().shows({2, 2}));
        const Square empty = trace.expandedAt(40) + Square{0, 3};
        const QPoint before = d.pointOf(empty);
        d.drag(empty, empty + Square{2, 0});
        QVERIFY(d.pointOf(empty).x() > before.x() + 20 && !d.window.isWindowModified());
        d.session().playback().seek(5);
        QVERIFY(!d.board()->viewport().shows(trace.expandedAt(5)));
        d.click(empty); // A click is still the tool's.
        QCOMPARE(d.scenario().target, empty);
        d.press("wall");
        d.drag(empty + Square{0, 1}, empty + Square{2, 1});
        QCOMPARE(d.scenario().board.wallCount(), 3U);
    }

    void eachProblemBeginsWithItsOwnTool() {
        WindowDriver d;
        d.press("wall");
        d.key(Qt::Key_2, Qt::ControlModifier);
        d.click("h1"_sq);
        QCOMPARE(d.scenario().pawns.back(), "h1"_sq);
    }

    void aTargetInTheCornerOfALargeBoardIsWhole() {
        WindowDriver d;
        d.load({Board(1000, 1000), {0, 0}, Square{999, 999}}, Mode::Path, {});
        const QImage picture = d.board()->grab().toImage();
        for (int x = 0; x < picture.width(); ++x)
            QCOMPARE(picture.pixel(x, 0), picture.pixel(0, 0));
    }

    void aRightClickGivesUpADrag() {
        WindowDriver d;
        QTest::mousePress(d.board(), Qt::LeftButton, {}, d.pointOf("g7"_sq));
        moveMouse(d.board(), d.pointOf("h1"_sq), Qt::LeftButton);
        QCOMPARE(d.scenario().target, "h1"_sq);
        QTest::mouseClick(d.board(), Qt::RightButton, {}, d.pointOf("h1"_sq));
        QTest::mouseRelease(d.board(), Qt::LeftButton, {}, d.pointOf("h1"_sq));
        QVERIFY(d.session().setup() == richExample() && !d.window.isWindowModified());
    }

    void aPawnsHeadIsThatPawn() {
        WindowDriver d;
        d.load({Board(50, 50), {0, 0}, {}, {{20, 20}, {30, 30}}}, Mode::Game);
        const QPoint head = d.pointOf({20, 20}) - QPoint(0, 9);
        QVERIFY(d.board()->viewport().squareAt(head) != (Square{20, 20}));
        QTest::mouseClick(d.board(), Qt::RightButton, {}, head);
        QCOMPARE(d.scenario().pawns, (std::vector<Square>{{30, 30}}));
    }

    void leavingARaceRestoresTheZoom() {
        WindowDriver d;
        d.load({Board(50, 50), {20, 20}, Square{30, 30}});
        for (const int notches : {0, 3}) {
            turnWheel(d.board(), d.pointOf({10, 35}), notches);
            const Viewport before = d.board()->viewport();
            d.press("raceView");
            turnWheel(d.board(), d.board()->rect().center(), 2);
            d.press("boardView");
            QCOMPARE(d.board()->viewport().cell, before.cell);
            QCOMPARE_LT((d.board()->viewport().origin - before.origin).manhattanLength(), 1);
        }
    }

    void aRoundHidesFUntilItIsAnswered() {
        WindowDriver d;
        d.key(Qt::Key_Q);
        QVERIFY(textsOn(d.board()).contains("1+2.24") && !textsOn(d.board()).contains("3.24"));
        d.click("c4"_sq);
        QVERIFY(textsOn(d.board()).contains("3.24"));
    }

    void aNameSaysWhatItStandsFor() {
        WindowDriver d;
        d.type("formula", "manhattan");
        QCOMPARE(d.text("formulaRemark"), "manhattan = (dx+dy)/3");
        d.key(Qt::Key_Return);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        QCOMPARE(d.find<QComboBox>("heuristic")->currentText(), "manhattan = (dx+dy)/3");
        QVERIFY(d.text("answerDetail").endsWith("manhattan = (dx+dy)/3"));
        QCOMPARE(d.find<QComboBox>("heuristic")->findText("Manhattan distance: dx+dy"), 7);
    }

    void onlyWhatUsesSomethingNewIsVersionTwo() {
        Lesson lesson{.slides = {{richExample()}}};
        const auto versionOf = [](const std::string& json) {
            return QJsonDocument::fromJson(json.c_str())["version"].toInt();
        };
        QCOMPARE(versionOf(writeLesson(lesson)) + versionOf(writeScenario(richExample())), 2);
        lesson.slides[0].view = ViewState{.panel = kNoPanel}
                                    .with(SearchOptions{.colouring = Colouring::F})
                                    .with(GameOptions{.wholeLine = true});
        QCOMPARE(versionOf(writeLesson(lesson)), 2);
        const Lesson saved = readLesson(contentsOf(SOURCE_DIR "/tests/data/version-2.lesson").toStdString());
        QVERIFY(searchOptions(saved.slides[0].view).colouring == Colouring::F &&
                gameOptions(saved.slides[0].view).wholeLine && saved.warnings.isEmpty());
        QVERIFY(readLesson(writeLesson(saved)) == saved);
        QCOMPARE(versionOf(writeScenario(saved.slides[0].setup)), 2);
    }

    void aCaptureCountsItsHopsAndOrdersAreNoLengths() {
        WindowDriver d;
        d.load({Board(), "c5"_sq, {}, {"b7"_sq, "h2"_sq, "c6"_sq}}, Mode::Game);
        d.session().playback().stepForward();
        d.session().playback().advance(0.3);
        QVERIFY(textsOn(d.board()).contains("Alice: 2 moves"));
        d.key(Qt::Key_End);
        QVERIFY(textsOn(d.board()).contains("Alice: 5 moves") && !textsOn(d.board()).contains("#1"));
        d.press("wholeLine");
        QCOMPARE(textsOn(d.board()).filter("#"), (QStringList{"#1", "#2"}));
    }

    void tablesCopyAsText() {
        WindowDriver d;
        d.load({Board(), "c5"_sq, {}, {"b7"_sq, "h2"_sq}}, Mode::Game);
        d.press("distancesPanel");
        d.trigger("copyTable");
        QCOMPARE(QApplication::clipboard()->text(), "from\tP0\tP1\nstart\t1\t4\nP0\t·\t5\nP1\t5\t·\n");
        d.press("movesPanel");
        d.find("moveList")->setFocus();
        d.key(Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->text().startsWith("#\twho\tpawn"));
    }

    void theTreeShowsItsStepAndStandsStill() {
        for (const int pawns : {4, 6}) {
            WindowDriver d;
            d.load(randomPosition(Board(), pawns, 3), Mode::Game);
            d.press("treeView");
            d.choose("method", 1);
            auto* canvas = static_cast<TreeCanvas*>(d.find("tree"));
            const auto rectOf = [&](const CaptureOrder& order) {
                return canvas->nodeRect(*canvas->tree()->find(order));
            };
            const QRectF root = rectOf({});
            const QRectF firstChild = rectOf({0});
            for (int step = 0; step < std::min(400, d.session().playback().length()); ++step) {
                d.session().playback().seek(step);
                QVERIFY(QRectF(canvas->rect()).contains(rectOf(gameMoment(d.model(), step).made)));
                QVERIFY(rectOf({}) == root && rectOf({0}) == firstChild);
            }
        }
    }

    void pointingLightsEqualsAndFoldingMoves() {
        WindowDriver d;
        d.press("gameMode");
        d.press("treeView");
        auto* canvas = static_cast<TreeCanvas*>(d.find("tree"));
        const auto isLit = [&](const CaptureOrder& order) {
            const QRectF rect = canvas->nodeRect(*canvas->tree()->find(order));
            return canvas->grab().toImage().pixelColor(QPointF(rect.left() + 3, rect.center().y()).toPoint()) ==
                   theme().closed;
        };
        moveMouse(canvas, canvas->nodeRect(*canvas->tree()->find({0, 1, 2})).center().toPoint());
        QVERIFY(isLit({1, 0, 2}) && !isLit({0, 2, 1}));

        d.session().setOption(&GameOptions::folded, true);
        auto* motion = canvas->findChild<QVariantAnimation*>();
        const auto pictureAt = [&](double part) {
            motion->setCurrentTime(qRound(motion->duration() * part));
            return canvas->grab().toImage();
        };
        const std::array pictures{pictureAt(0.1), pictureAt(0.5), pictureAt(1)};
        QVERIFY(pictures[0] != pictures[1] && pictures[1] != pictures[2]);
    }

    void playPausesAtTheFirstHitAndTheFirstCutOff() {
        WindowDriver d;
        d.press("gameMode");
        d.press("treeView");
        for (const auto& [method, words] : {std::pair{2, "Table hit"}, {3, "Cut-off"}}) {
            d.choose("method", method);
            d.press("play");
            QVERIFY2(d.text("caption").startsWith(words) && !d.session().playback().isPlaying(), words);
            d.press("play");
            QVERIFY(d.session().playback().atEnd());
        }
    }
};

KNIGHTLINE_TEST(LookingTest)
#include "looking_test.moc"
