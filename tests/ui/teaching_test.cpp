#include "tests/support/oracles.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "ui/teaching/worksheet.h"
#include "ui/text/words.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class TeachingTest : public QObject {
    Q_OBJECT

    static void showSlide(WindowDriver& d, const char* lesson, int slide) {
        d.trigger(lesson);
        d.window.classroom().showSlide(slide - 1);
        d.settle();
        if (d.window.classroom().replyForm() != ReplyForm()) { // The first press only asks for a reply.
            d.key(Qt::Key_PageDown);
            d.key(Qt::Key_Escape);
        }
    }

private Q_SLOTS:
    void everyLessonPlaysToItsEnd_data() {
        QTest::addColumn<Language>("language");
        QTest::newRow("English") << kEnglish;
        QTest::newRow("Chinese") << kChinese;
    }
    void everyLessonPlaysToItsEnd() {
        QFETCH(Language, language);
        WindowDriver d(language);
        const Classroom& classroom = d.window.classroom();
        const QRegularExpression chinese("[一-龥]"); // Newer PCRE2 takes '·' for \p{Han}.
        QCOMPARE_GE(shippedLessons().size(), 8U);
        for (const Lesson& lesson : shippedLessons()) {
            if (lesson.isHomework())
                continue;
            d.trigger(lesson.id);
            QSet<int> seen;
            for (int presses = 0; classroom.lesson()->id == lesson.id &&
                                  !(d.shows("notice") && classroom.slideIndex() + 1 == std::ssize(lesson.slides));
                 ++presses) {
                QCOMPARE_LT(presses, 100);
                seen << classroom.slideIndex();
                for (const char* label : {"slideTitle", "slideText", "slideQuestion", "slideAnswer", "caption"}) {
                    const QString text = d.shows(label) ? d.text(label) : QString();
                    QVERIFY2(!text.contains('{') && !text.contains(u'…') && !text.contains('%') &&
                                 !text.contains("**") && !text.contains('`'),
                             qPrintable(text));
                    QVERIFY2(text.isEmpty() || text.contains(chinese) == (language == kChinese), qPrintable(text));
                }
                d.key(Qt::Key_PageDown);
            }
            QVERIFY(lesson.warnings.isEmpty() && std::ranges::count(lesson.slides, QString(), &Slide::notes) == 0);
            QCOMPARE(seen.size(), std::ssize(lesson.slides));
            d.key(Qt::Key_Escape);
        }
    }

    // The numbers in the texts are computed. These are the claims that the words around them make.
    void lessonsTellTheTruth() {
        WindowDriver d;
        const auto steps = [](const auto& result) { return result->trace.steps(); };
        const auto captionAtFirstStop = [&d](const char* lesson, int slide) {
            showSlide(d, lesson, slide);
            d.key(Qt::Key_PageDown);
            return d.text("caption");
        };
        showSlide(d, "astar-1-rings", 5);
        for (int step = 1; step <= steps(searchResults(d.model()).path); ++step)
            QCOMPARE(d.scenario().board.terrainAt(searchResults(d.model()).path->trace.expandedAt(step)), 1);
        showSlide(d, "astar-2-estimates", 3);
        const Node river = searchResults(d.model()).path->trace.node("d3"_sq, endOfStep(d.step() + 1));
        QVERIFY(river.g == 11 * kCostUnit && river.h == 3 * kCostUnit);
        showSlide(d, "astar-2-estimates", 7);
        const auto stays = searchResults(d.model()).path->trace.history(*d.scenario().target);
        QVERIFY(stays.size() == 2 && stepOf(stays[0]->entered) == d.step() && stays[0]->g == 6 * kCostUnit);
        QCOMPARE(stepOf(stays[1]->entered), d.window.classroom().slide().stops.front());
        for (const auto& [lesson, slide, isWrong] : {std::tuple{"astar-1-rings", 4, true},
                                                     {"astar-2-estimates", 2, true},
                                                     {"astar-2-estimates", 5, false},
                                                     {"astar-3-heuristics", 10, true},
                                                     {"astar-3-heuristics", 11, false}}) {
            showSlide(d, lesson, slide);
            QCOMPARE(searchResults(d.model()).path->detour.has_value(), isWrong);
        }
        showSlide(d, "astar-3-heuristics", 10);
        for (const auto& [tieBreak, name] : kTieBreakNames)
            QCOMPARE(plainRouteCost(d.scenario().board,
                                    SearchTrace(d.scenario(), {.heuristic = d.model().setup->settings.heuristic,
                                                               .tieBreak = tieBreak})
                                        .route(),
                                    d.scenario().knight, *d.scenario().target),
                     7);
        QVERIFY(captionAtFirstStop("astar-3-heuristics", 10).contains("a4 was closed with g = 4, so it is skipped"));
        showSlide(d, "astar-3-heuristics", 5);
        const Node onRoute =
            searchResults(d.model()).path->trace.node(d.model().marks.back().square, endOfStep(d.step()));
        QVERIFY(onRoute.state == SquareState::Open && onRoute.g == kCostUnit && onRoute.f == 5 * kCostUnit);
        showSlide(d, "astar-3-heuristics", 8);
        const auto h = [&d](Square square) {
            return searchResults(d.model()).overlay->values[d.scenario().board.indexOf(square)];
        };
        QCOMPARE(h("b4"_sq) - h("a4"_sq), 4);
        d.key(Qt::Key_PageDown);
        d.trigger("labView");
        QVERIFY(d.text("admissible").startsWith("✓") && d.text("consistent").startsWith("✗"));
        QVERIFY(captionAtFirstStop("astar-3-heuristics", 11).contains("a cheaper way to a4, which was closed"));
        for (const int slide : {2, 3}) {
            showSlide(d, "heuristics-1-bolder", slide);
            QCOMPARE_GT(steps(searchResults(d.model()).path), steps(searchResults(d.model()).rival) * 5);
        }
        QVERIFY(captionAtFirstStop("astar-4-traps", 1).contains("goes astray"));
        showSlide(d, "astar-4-traps", 3);
        QVERIFY(searchResults(d.model()).path->detour && !searchResults(d.model()).rival->detour);
        QVERIFY(captionAtFirstStop("extra-1-searches", 2).contains("with a route of 12. It goes on"));
        captionAtFirstStop("extra-1-searches", 3);
        d.key(Qt::Key_PageDown);
        QVERIFY(d.text("caption").contains("round 2 starts again"));
        showSlide(d, "game-2-greedy", 1);
        QCOMPARE(firstMistake(d.model()), 0);
        QVERIFY(captionAtFirstStop("pruning-1-alpha-beta", 2).endsWith("lowers β to 5."));
        QVERIFY(captionAtFirstStop("pruning-1-alpha-beta", 3).endsWith("α=8 β=∞ becomes α=7 β=∞."));
        QVERIFY(captionAtFirstStop("pruning-1-alpha-beta", 4)
                    .contains("From start, this way gives at most 1 + 5 = 6, and Alice already has 8 there."));
        QVERIFY(captionAtFirstStop("pruning-1-alpha-beta", 6).contains("Bob already has 7"));
        QCOMPARE(gameResults(d.model()).evaluation->calls.size(), 31U);
        QVERIFY(captionAtFirstStop("game-4-table", 3).startsWith("bob(P2, 0111) has tried"));
        QVERIFY(captionAtFirstStop("game-4-table", 4).startsWith("Table hit: bob(P2, 0111)"));
        QVERIFY(captionAtFirstStop("game-5-dp", 2).startsWith("dp[1100][P2]"));
        QVERIFY(captionAtFirstStop("game-5-dp", 3).endsWith("the game's total."));
        QVERIFY(captionAtFirstStop("game-5-dp", 9).endsWith("the game's total."));
    }

    void theTableOfCallsIsTrue() {
        for (const int pawns : {6, 8, 10}) {
            int calls = 0;
            std::set<GameState> stored;
            const std::function<void(GameState)> memoised = [&](GameState state) {
                ++calls;
                for (int pawn = stored.insert(state).second ? 0 : pawns; pawn < pawns; ++pawn)
                    if (!state.isCaptured(pawn))
                        memoised(state.after(pawn));
            };
            memoised({});
            const QString row =
                QString("| %1 | %2 | %3 |")
                    .arg(QString::number(pawns), digitsText(gameSize(pawns).treeNodes), countText(calls));
            QVERIFY2(shippedLesson("game-4-table")->slides[4].text.contains(row), qPrintable(row));
        }
    }

    void aLessonKeepsUnsavedWorkAndHidesAnswers() {
        WindowDriver d;
        d.click("h1"_sq);
        d.trigger("astar-1-rings");
        QVERIFY(!d.shows("answer") && !d.shows("slideAnswer"));
        QCOMPARE(d.text("slideQuestion"), "How many moves does it need?");
        d.press("leaveLesson");
        QVERIFY(d.scenario().target == "h1"_sq && d.window.isWindowModified());
        d.press("undo");
        QVERIFY(d.session().setup() == richExample());
    }

    void aTeacherWritesALesson() {
        WindowDriver d;
        d.key(Qt::Key_Right);
        d.key(Qt::Key_M, Qt::ControlModifier);
        d.type("slideTextField", "<b>{moves}</b> {mine}");
        d.type("lessonTitle", "Mine");
        d.press("gameMode");
        d.press("addView");
        d.type("slideTextField", "Total {total}");
        d.press("moveUp");
        d.window.close();
        d.answer(QMessageBox::Cancel);
        d.press("saveLesson");
        d.chooseFile(d.path("mine"));
        QTRY_VERIFY(!d.window.drafts().hasUnsavedLesson());

        d.window.files().open(d.path("mine.lesson"));
        d.settle();
        QCOMPARE(d.text("slideTitle"), "Mine · 1 / 2");
        QCOMPARE(d.text("slideText"), "Total 15");
        d.key(Qt::Key_PageDown);
        QCOMPARE(d.text("slideText"), "<b>4</b> {mine}");
        QCOMPARE(d.step(), 1);
    }

    void lessonFiles() {
        for (Lesson lesson : shippedLessons()) {
            lesson.id.clear();
            QVERIFY(readLesson(writeLesson(lesson)) == lesson);
        }
        const QByteArray saved = contentsOf(SOURCE_DIR "/tests/data/version-1.lesson");
        const Slide slide = readLesson(saved.toStdString()).slides.at(0);
        QVERIFY(slide.view ==
                (ViewState{"tree", "why", true}
                     .with(SearchOptions{Overlay::Excess, true, {Algorithm::Greedy, "dx"}})
                     .with(GameOptions{{Strategy::Greedy, Strategy::Person}, {1}, Method::AlphaBeta, true})));
        QVERIFY(slide.step == 2 && slide.until == Playback::kEnd && slide.text == "“马”，Knight" &&
                slide.answer == "A" && slide.question == "Q");

        WindowDriver d;
        const std::array<std::array<const char*, 3>, 5> faults{
            {{"\"version\":1,\"slides", "\"version\":4,\"slides", "has version 4"},
             {"\"tree\"", "\"forest\"", "Slide 1: 'forest' is not a choice for view"},
             {"\"captures\":[1]", "\"captures\":[2]", "Slide 1: The value of 'captures'"},
             {"\"knight\":[2,4]", "\"knight\":[2,8]", "Slide 1: The knight at (2, 8) is off"},
             {"\n]}", "", "Line 2: The JSON is broken"}}};
        for (const auto& [good, bad, message] : faults) {
            QVERIFY(writeFile(d.path("bad.lesson"), QByteArray(saved).replace(good, bad)));
            d.window.files().open(d.path("bad.lesson"));
            d.settle();
            QVERIFY2(d.text("notice").contains(message), qPrintable(d.text("notice")));
            QVERIFY(d.session().showsOwn());
        }
    }

    void presenterLocksHidesAndDraws() {
        WindowDriver d;
        d.key(Qt::Key_F5);
        QVERIFY(d.window.isFullScreen() && !d.shows("wall") && smallestText() >= d.window.height() / 40);
        QCOMPARE(d.text("answer"), "?");
        d.click("h1"_sq);
        d.click("g7"_sq, Qt::RightButton);
        d.drag("b2"_sq, "c4"_sq, Qt::RightButton);
        QVERIFY(d.model().marks == (std::vector<Mark>{{"g7"_sq}, {"c4"_sq, "b2"_sq}}));
        QVERIFY(d.session().setup() == richExample());
        d.key(Qt::Key_R);
        QCOMPARE(d.text("answer"), "4 moves");
        d.key(Qt::Key_Escape);
        QVERIFY(!d.window.isFullScreen() && d.shows("wall"));
    }

    void aRebuildKeepsZoomMessageAndDraft() {
        WindowDriver d;
        d.trigger("board1000");
        turnWheel(d.board(), d.pointOf({700, 300}), 12);
        const double cell = d.board()->viewport().cell;
        d.key(Qt::Key_M, Qt::ControlModifier);
        d.type("slideTextField", "Kept");
        d.window.files().open(d.path("missing"));
        d.settle();
        d.trigger("chinese");
        QVERIFY(d.board()->viewport().cell == cell && d.board()->viewport().shows({700, 300}));
        QVERIFY(d.text("notice").startsWith("missing: "));
        QCOMPARE(d.find<QPlainTextEdit>("slideTextField")->toPlainText(), "Kept");
        QCOMPARE(d.find<QPushButton>("moveUp")->text(), "上移");
        QVERIFY(d.window.drafts().hasUnsavedLesson());
    }

    void predictingASearch() {
        WindowDriver d;
        d.key(Qt::Key_Q);
        QVERIFY(!d.shows("openList") && d.step() == 1);
        d.key(Qt::Key_End);
        d.click("d3"_sq); // Ties with c4, which goes first.
        QCOMPARE(d.text("verdict"), "✓ Correct");
        QVERIFY(d.text("feedback").startsWith("d3 ties for the lowest"));
        const SearchTrace& followed = searchResults(d.model()).path->trace;
        QVERIFY(followed.expandedAt(2) == "d3"_sq && d.text("question").startsWith("c4 is expanded next; its g is 1"));
        const Node next = followed.node(d.model().marks.back().square, endOfStep(3));
        d.type("reply1", "2");
        d.type("reply2", QString::number(toDouble(next.f), 'f', 1).replace('.', ','));
        d.key(Qt::Key_Return);
        QCOMPARE(d.text("verdict"), "✓ Correct");
        d.click("a4"_sq);
        QVERIFY2(d.text("feedback").startsWith("a4 has f = 1 + 3 = 4. "), qPrintable(d.text("feedback")));

        for (int turn = 0; turn < 20 && !d.shows("score"); ++turn) {
            if (d.shows("reply1")) {
                d.type("reply1", "0");
                d.type("reply2", "0");
                d.press("submit");
            } else if (d.window.classroom().practice().phase() == Practice::Phase::Asking)
                d.click("b2"_sq);
            else
                d.key(Qt::Key_PageDown);
        }
        QCOMPARE(d.text("score"), "Score: 2 of 8");
        d.press("nextQuestion");
        QVERIFY(d.shows("openList") && d.session().setup() == richExample());
    }

    void endingARoundLeavesThePresentersAnswersHidden() {
        WindowDriver d;
        for (const Qt::Key key : {Qt::Key_Q, Qt::Key_F5, Qt::Key_Escape})
            d.key(key);
        QVERIFY(d.session().isPresenting() && !d.session().isInTask());
        QCOMPARE(d.text("answer"), "?");
        d.key(Qt::Key_Escape);
        QCOMPARE(d.text("answer"), "4 moves");
    }

    void aLessonKeepsTheStepOfAResultThatIsStillComing() {
        WindowDriver d;
        d.session().ownDocument().reset(
            {{Board(1000, 1000), {0, 0}, Square{999, 999}}, Mode::Path, {.heuristic = "0"}});
        d.session().playback().seek(7);
        QVERIFY(!d.model().isSolved());
        d.trigger("astar-1-rings");
        d.trigger("leaveLesson");
        QCOMPARE(d.step(), 7);
    }

    void aRoundRestoresTheViewAfterAChangeOfLabels() {
        WindowDriver d;
        d.press("labView");
        d.session().playback().seek(3);
        const ViewState before = d.session().view();
        d.key(Qt::Key_Q);
        d.trigger("zeroLabels");
        d.click("a1"_sq);
        d.key(Qt::Key_Q);
        QVERIFY(d.session().view() == before && d.step() == 3);
        QCOMPARE(d.text("answer"), "4 moves");
    }

    void activitiesLeaveTheUsersChoiceOfHidingAlone() {
        WindowDriver d;
        d.key(Qt::Key_R);
        for (const Qt::Key key : {Qt::Key_F5, Qt::Key_R, Qt::Key_F5})
            d.key(key);
        QCOMPARE(d.text("answer"), "?");
        d.key(Qt::Key_R);
        d.trigger("astar-1-rings");
        d.key(Qt::Key_F5);
        d.trigger("leaveLesson");
        QCOMPARE(d.text("answer"), "?");
        d.key(Qt::Key_F5);
        d.key(Qt::Key_Q);
        d.paste("a1 h8"); // Another position ends the quiz.
        QCOMPARE(d.text("answer"), "6 moves");
    }

    void aLessonSavedAsGbkKeepsItsChinese() {
        const QByteArray saved =
            contentsOf(SOURCE_DIR "/tests/data/version-1.lesson").replace("“马”，", "\xA1\xB0\xC2\xED\xA1\xB1\xA3\xAC");
        QVERIFY(saved.contains("\xC2\xED"));
        QCOMPARE(readLesson(saved.toStdString()).slides.at(0).text, "“马”，Knight");
    }

    void predictingAGame() {
        WindowDriver d;
        d.press("gameMode");
        d.key(Qt::Key_Q);
        d.click("h4"_sq); // Ties with d8, which is listed first.
        QCOMPARE(d.text("verdict"), "✓ Correct");
        d.key(Qt::Key_PageDown); // A clicker alone shows the answer, for no point.
        QVERIFY(d.text("feedback").contains("which makes") && d.text("taskProgress").endsWith("so far: 1"));
        d.key(Qt::Key_Escape);
        d.load({Board(), "c5"_sq, {}, {"b7"_sq, "h2"_sq, "c6"_sq}}, Mode::Game);
        d.key(Qt::Key_Q);
        d.click("h2"_sq);
        QCOMPARE(d.text("feedback"),
                 "P1 is 4 moves away and leaves 5, which makes 9. P2 is 3 moves away and leaves 7, which makes 10.");
    }

    void worksheetsKeepTheirPromises() {
        for (const std::string_view topic : {"path", "game"}) {
            const std::vector<Setup> exercises = makeExercises({{topic}, 60, 7});
            QVERIFY(exercises == makeExercises({{topic}, 60, 7}) && exercises != makeExercises({{topic}, 60, 8}));
            for (const Setup& exercise : exercises) {
                const Scenario& position = exercise.scenario;
                QCOMPARE(std::ranges::count(exercises, exercise), 1);
                if (topic == "path") {
                    Search search(position.board, position.knight, *position.target, exercise.settings);
                    search.run();
                    QCOMPARE_LE(search.expanded(), 12);
                    QCOMPARE(std::ssize(search.route()) - 1,
                             bfsDistance(position.board, position.knight, *position.target));
                    QVERIFY(std::ranges::all_of(search.openSquares(),
                                                [&](Square square) { return search.node(square).h % kCostUnit == 0; }));
                    continue;
                }
                const PlainGame plain(position);
                std::multimap<int, int, std::greater<>> movesByTotal;
                int farthest = 0;
                for (int pawn = 0; pawn < std::ssize(position.pawns); ++pawn) {
                    movesByTotal.emplace(plain.distance(kStart, pawn) + plain.minimax(GameState{}.after(pawn)),
                                         plain.distance(kStart, pawn));
                    farthest = std::max(farthest, plain.distance(kStart, pawn));
                }
                QVERIFY(position.pawns.size() == 3 || position.pawns.size() == 4);
                QVERIFY(movesByTotal.count(plain.minimax()) == 1 && movesByTotal.begin()->second < farthest);
            }
        }
    }

    void balancedVariantsSpreadTheirAnswers() {
        const std::vector<Setup> games =
            makeExercises({.topics = {"game"}, .count = 2, .variants = 60, .isBalanced = true});
        std::array<std::map<int, int>, 2> bestPawns;
        for (std::size_t i = 0; i < games.size(); ++i) {
            const PlainGame game(games[i].scenario);
            for (int pawn = 0; pawn < std::ssize(games[i].scenario.pawns); ++pawn)
                bestPawns[i % 2][pawn] += static_cast<int>(
                    game.distance(kStart, pawn) + game.minimax(GameState{}.after(pawn)) == game.minimax());
        }
        QVERIFY(bestPawns[0] == (std::map<int, int>{{0, 20}, {1, 20}, {2, 20}}));
        QVERIFY(bestPawns[1] == (std::map<int, int>{{0, 15}, {1, 15}, {2, 15}, {3, 15}}));
        std::map<int, int> lengths;
        for (const Setup& each : makeExercises({.topics = {"path"}, .count = 30, .isBalanced = true}))
            ++lengths[std::min(5, bfsDistance(each.scenario.board, each.scenario.knight, *each.scenario.target))];
        QVERIFY(lengths == (std::map<int, int>{{3, 10}, {4, 10}, {5, 10}}));
    }

    void aRoundTakesTheRoundingOfWhatItShows() {
        WindowDriver d;
        d.load({Board(), "a1"_sq, "h8"_sq}, Mode::Path, {.heuristic = "1.446"});
        d.key(Qt::Key_Q);
        d.key(Qt::Key_PageDown);
        d.key(Qt::Key_PageDown);
        d.type("reply1", "two");
        d.press("submit");
        QVERIFY(d.text("notice").startsWith("Type a number"));
        d.type("reply1", "2");
        QVERIFY(!d.shows("notice"));
        d.type("reply2", "3.5");
        d.press("submit");
        QVERIFY(d.text("feedback").endsWith("f = 3.45.") && d.text("verdict") == "✓ Correct");
    }

    void mixedTopicsShareNoPosition() {
        const std::vector<Setup> mixed = makeExercises({{"game", "table", "path", "alpha-beta"}, 40});
        for (std::size_t i = 0; i < mixed.size(); ++i) {
            QCOMPARE(mixed[i].mode == Mode::Path, i % 4 == 2);
            QCOMPARE(std::ranges::count(mixed, mixed[i].scenario, &Setup::scenario), 1);
        }
    }

    void aSeedGivesTheExercisesThatItGaveInVersionOne() {
        const Scenario path = makeExercises({{"path"}, 2, 3}).back().scenario;
        QVERIFY(path.knight == "a4"_sq && path.target == "d4"_sq);
        const Scenario game = makeExercises({{"game"}, 2, 3}).back().scenario;
        QVERIFY(game.knight == "a1"_sq && game.pawns == (std::vector{"e1"_sq, "e2"_sq, "e8"_sq, "h2"_sq}));
    }

    void worksheetsFromTheMenuAndTheCommandLine() {
        WindowDriver d;
        d.trigger("worksheet");
        d.type("count", "3");
        d.acceptDialog();
        d.chooseFile(d.path("menu"));
        QCOMPARE(contentsOf(d.path("menu.pdf")).count("/Type /Page\n"), 6);
        QCOMPARE(shell("knightline --worksheet flags.pdf --topic game --count 5 --seed 2", {}, d.scratch.path()).status,
                 0);
        QCOMPARE(contentsOf(d.path("flags.pdf")).count("/Type /Page\n"), 10);
        QVERIFY(shell("knightline --list-lessons").out.startsWith("astar-1-rings "));
    }

    void languageSwitchesInPlace() {
        WindowDriver d;
        d.key(Qt::Key_Right);
        d.trigger("chinese");
        QCOMPARE(d.text("answer"), "4 步");
        QCOMPARE(d.step(), 1);
        d.click("e5"_sq);
        QCOMPARE(d.text("notice"), "目标和墙不能同在 e5。");
        d.trigger("english");
        d.key(Qt::Key_Question);
        QCOMPARE_GT(d.rowCount("keyList"), 30);
    }
};

KNIGHTLINE_TEST(TeachingTest)
#include "teaching_test.moc"
