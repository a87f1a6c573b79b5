// Tasks, practice, and doing a homework.
#include "core/io/input.h"
#include "tests/support/homework.h"
#include "tests/support/oracles.h"
#include "tests/support/painted_text.h"
#include "tests/support/window_driver.h"
#include "ui/formats/link.h"
#include "ui/text/failure.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

class HomeworkTest : public QObject {
    Q_OBJECT

    static Practice& practiceOf(WindowDriver& d) { return d.window.classroom().practice(); }

    static void signIn(WindowDriver& d, const QString& number) {
        d.type("studentName", "Student");
        d.type("studentNumber", number);
        d.press("signIn");
    }

    static void replyRightly(WindowDriver& d) {
        const Question question = *practiceOf(d).question();
        if (!question.form.choices.isEmpty())
            return d.press("choice" + question.rightReply);
        if (question.form == ReplyForm())
            return d.click(*squareIn(question.rightReply));
        d.type("reply1", question.rightReply);
        d.press("submit");
    }

    static HomeworkAnswers handIn(WindowDriver& d) {
        d.press("handIn");
        d.press("copyHandIn");
        return readHandIn(QApplication::clipboard()->text());
    }

private Q_SLOTS:
    void aNumberInTheNamesFieldIsRefused() {
        WindowDriver d;
        d.trigger("game-homework");
        QVERIFY(d.text("whyNumber").startsWith("Your number decides"));
        d.type("studentName", "2021001");
        d.type("studentNumber", "Student");
        d.press("signIn");
        QVERIFY(d.shows("signIn") && d.text("whyNumber").startsWith("Type your name in the first field"));
        signIn(d, "2021001");
        QVERIFY(!d.shows("signIn"));
    }

    void aHandInForAChangedCopyAsksForThatCopy() {
        WindowDriver d;
        d.paste(writeHandInText(answersTo(homeworkWithOtherPoints(), "Student", "2021001")));
        QTRY_VERIFY(d.text("notice").contains("that your lecturer gave you"));
        QVERIFY(d.window.classroom().lesson() == nullptr);
    }

    void everyLessonEndsInPracticeThatGoesOnForEver() {
        WindowDriver d;
        for (const Lesson& lesson : shippedLessons()) {
            if (lesson.isHomework())
                continue;
            d.window.classroom().start(lesson, static_cast<int>(lesson.slides.size()) - 1);
            d.settle();
            const Scenario first = d.scenario();
            for (int turn = 0; turn < 30 && !d.shows("anotherOne"); ++turn)
                replyRightly(d);
            QVERIFY2(practiceOf(d).attempt()->right() > 0 && !practiceOf(d).attempt()->firstSlip(),
                     qPrintable(lesson.id));
            d.press("anotherOne");
            QVERIFY2(d.scenario() != first, qPrintable(lesson.id));
            QVERIFY2(d.shows("question"), qPrintable(lesson.id));
            auto* entry = d.window.findChild<QAction*>(lesson.id);
            QMetaObject::invokeMethod(d.window.findChild<QMenu*>("homework")->parent(), "aboutToShow");
            QVERIFY2(entry->text().contains("✓"), qPrintable(entry->text()));
        }
    }

    void theMenuHasEachLessonUnderItsTitle() {
        WindowDriver d;
        for (const Lesson& lesson : shippedLessons()) {
            auto* entry = d.window.findChild<QAction*>(lesson.id);
            QCOMPARE(entry->text(), lesson.title);
            QCOMPARE(d.window.findChild<QMenu*>("homework")->actions().contains(entry), lesson.isHomework());
        }
    }

    void aQuestionTakesTheReplyBeforeItAnswers() {
        WindowDriver d;
        d.trigger("astar-1-rings");
        d.key(Qt::Key_PageDown);
        QVERIFY(!d.shows("slideAnswer") && d.text("notice").startsWith("Answer the question"));
        d.type("reply1", "2");
        d.press("submit");
        QVERIFY(d.text("slideGuess") == "✗ You said: 2" && d.text("slideAnswer").startsWith("4."));

        d.window.classroom().showSlide(0);
        d.settle();
        d.find<QLineEdit>("reply1")->setText("４");
        d.press("submit");
        QCOMPARE(d.text("slideGuess"), "✓ Correct");
        d.window.classroom().showSlide(3);
        d.key(Qt::Key_F5);
        QVERIFY(!d.shows("choice1"));
    }

    void theValuesAskedForAreThoseOfPlainMinimax() {
        const Lesson& lesson = *shippedLesson("game-homework");
        const SetTask fill = tasksOf(lesson)[2];
        for (const QString number : {"1", "2021001", "B77"}) {
            const PlainGame game(fill.task.kind->variant(fill.setup, 0, *fill.seedFor(number)).scenario);
            QCOMPARE(answersTo(lesson, "", number).work[fill.key].replies.back().toInt(), game.minimax());
        }
    }

    void everyTieIsRightAndIsFollowed() {
        const Setup open{{Board(5, 5), {2, 2}, Square{2, 3}}, Mode::Path, {.heuristic = "zero"}};
        for (const Square move : movesOf(PathPiece())) {
            Attempt attempt(*taskKindNamed("expand"), open, 0);
            attempt.replay({replyOf(Square{2, 2} + move), replyOf(Square{2, 2} + move)});
            QVERIFY(attempt.right() == 1 && QString(attempt.firstSlip()->title) == "A closed square");
        }
    }

    void aSlipShowsEverySquareThatTies() {
        Attempt attempt(*taskKindNamed("expand"),
                        {{Board(5, 5), {2, 2}, Square{2, 3}}, Mode::Path, {.heuristic = "zero"}}, 0);
        attempt.replay({replyOf(Square{0, 0})});
        QCOMPARE(std::ranges::count(attempt.firstSlip()->marks, Mark::Kind::Right, &Mark::kind), 8);
        QVERIFY(attempt.firstSlip()->feedback.contains("ties for the lowest"));
    }

    void aTaskThatIsBegunIsNotLeftUnawares() {
        WindowDriver d;
        d.trigger("astar-homework");
        signIn(d, "17");
        QVERIFY2(d.text("taskProgress").startsWith("Worth "), qPrintable(d.text("taskProgress")));
        replyRightly(d);
        d.key(Qt::Key_PageDown);
        QVERIFY(d.window.classroom().slideIndex() == 1 && d.text("notice").startsWith("This task is not finished"));
        d.key(Qt::Key_PageDown);
        QCOMPARE(d.window.classroom().slideIndex(), 2);
    }

    void aRoundAsksAboutTheTreeOrTheTable() {
        WindowDriver d;
        d.load({Board(), "c5"_sq, {}, {"b7"_sq, "h2"_sq, "c6"_sq}}, Mode::Game);
        for (const QString view : {"tree", "table"}) {
            d.press(view + "View");
            d.key(Qt::Key_Q);
            d.type("reply1", "99");
            d.press("submit");
            QVERIFY(d.shows(view) && d.text("feedback").startsWith("Not 99."));
            d.key(Qt::Key_Escape);
            QVERIFY(d.shows(view) && !d.session().isInTask());
        }
    }

    void aHeuristicMustBeAdmissibleAndStrong() {
        WindowDriver d;
        d.window.classroom().start(*shippedLesson("astar-3-heuristics"), 11);
        d.settle();
        for (const auto& [formula, words] : {std::pair{"dx+dy", "not admissible"},
                                             {"dx/2", "A larger h"},
                                             {"ceil(max(dx/2,dy/2,(dx+dy)/3))", "admissible, and takes"}}) {
            d.type("reply1", formula);
            d.press("submit");
            QVERIFY2(d.text("feedback").contains(words), qPrintable(d.text("feedback")));
        }
        QVERIFY(d.shows("anotherOne"));
    }

    // These hold for every platform and every later release.
    void aNumberGivesItsOwnPositionForEver() {

        const HomeworkAnswers saved = readHandIn(contentsOf(SOURCE_DIR "/tests/data/version-1.handin"));
        const Lesson lesson = readLesson(contentsOf(SOURCE_DIR "/tests/data/version-3-homework.lesson").toStdString());
        const HomeworkAnswers now = answersTo(lesson, saved.name, saved.number);
        QCOMPARE(now.homework, saved.homework);
        QCOMPARE(now.work.size(), 6);
        for (const auto& [key, work] : now.work.asKeyValueRange())
            QCOMPARE(saved.work[key].replies, work.replies);
        QVERIFY(answersTo(lesson, saved.name, " ０" + saved.number).work == now.work);
        QVERIFY(answersTo(lesson, saved.name, "2021002").work != now.work);
    }

    void personalTasksDifferAndAreAsHard() {
        for (const char* id : {"astar-homework", "game-homework"}) {
            for (const SetTask& each : tasksOf(*shippedLesson(id))) {
                if (each.task.kind == nullptr)
                    continue;
                QSet<QByteArray> positions;
                for (int number = 0; number < 20; ++number) {
                    const Setup own =
                        each.task.kind->variant(each.setup, each.task.beat, *each.seedFor(QString::number(number)));
                    positions << writeScenario(own).c_str();
                    QCOMPARE(Attempt(*each.task.kind, own, each.task.beat).questionsLeft(),
                             Attempt(*each.task.kind, each.setup, each.task.beat).questionsLeft());
                }
                QCOMPARE_GE(positions.size(), 17);
            }
        }
    }

    void workOutlivesTheWindowAndBelongsToItsNumber() {
        const QTemporaryDir folder;
        Scenario own;
        {
            WindowDriver d(kEnglish, folder.path());
            d.paste(writeLessonLink("page.html", *shippedLesson("game-homework")));
            signIn(d, "2021001");
            d.key(Qt::Key_PageDown);
            own = d.scenario();
            d.type("reply1", "99");
            d.press("submit");
            d.press("nextQuestion");
            replyRightly(d);
            QCOMPARE(faultsOfPaintedText(d.window, kSmallestText).join('\n'), "");
        }
        WindowDriver d(kEnglish, folder.path());
        d.trigger("resumeHomework");
        d.window.classroom().showSlide(2);
        d.settle();
        QVERIFY(d.scenario() == own && d.text("taskProgress") == "Question 3 · right so far: 1");
        const HomeworkAnswers first = handIn(d);
        QCOMPARE(first.work.first().replies.front(), "99");
        d.press("changeStudent");
        signIn(d, "2021002");
        QVERIFY(d.scenario() != own && handIn(d).work.isEmpty());

        WindowDriver elsewhere;
        QVERIFY(writeFile(elsewhere.path("a.handin"), writeHandIn(first).c_str()));
        elsewhere.drop(elsewhere.path("a.handin"));
        QVERIFY(handIn(elsewhere) == first);
        QVERIFY(writeFile(elsewhere.path("a.handin"),
                          writeHandIn(answersTo(*shippedLesson("game-homework"), "Student", "2021001")).c_str()));
        elsewhere.drop(elsewhere.path("a.handin"));
        elsewhere.answer(QMessageBox::Yes); // Its first answers differ from those here.
        QTRY_VERIFY(elsewhere.text("student").endsWith("3 of 4 done"));
    }

    void aProgramIsWrittenBesideTheUsersOwnCode() {
        WindowDriver d;
        d.paste("import sys\nprint('mine')");
        d.window.classroom().start(*shippedLesson("astar-homework"), 3);
        d.settle();
        signIn(d, "7");
        d.paste(mapProgram("[::-1]")); // On the slide, that opens the task's own box.
        d.key(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(d.shows("mistake"), 60'000);
        QVERIFY(d.text("mistake").contains("Rows upside down"));
        d.paste(mapProgram("in MOVES", "in MOVES[1:]"));
        d.key(Qt::Key_F9);
        d.press("watchFailure");
        QTRY_VERIFY_WITH_TIMEOUT(d.text("caption").startsWith("It went wrong here."), 60'000);
        d.paste(mapProgram());
        d.key(Qt::Key_F9);
        QTRY_VERIFY_WITH_TIMEOUT(d.shows("checkVerdict") && d.text("checkVerdict") == "Accepted", 60'000);
        d.press("endErrand");
        QVERIFY(d.text("programState") == "✓ done" && handIn(d).work.first().code == mapProgram());
        QVERIFY(d.window.checker().ownCode().text().contains("mine"));
    }

    void aHomeworkIsMadeInTheEditor() {
        WindowDriver d;
        d.load({Board(6, 6), "a1"_sq, "f6"_sq});
        d.trigger("addSlide");
        d.choose("taskKind", 2);
        d.type("points", "3");
        d.key(Qt::Key_Tab);
        d.press("saveLesson");
        d.chooseFile(d.path("my.lesson"));
        const Task task = *readLesson(contentsOf(d.path("my.lesson")).toStdString()).slides.front().task;
        QVERIFY(task.kind->id == "heuristic" && task.points == 3 && task.isPersonal && task.beat > 4);
        d.press("tryLesson");
        signIn(d, "12345");
        QVERIFY(d.shows("reply1") && d.preferences.record("number").isEmpty());
        d.choose("taskKind", 3);
        QVERIFY(d.text("slideWarnings").contains("pawns"));
    }

    void aLessonNeverTakesAnothersFile() {
        WindowDriver d;
        const QByteArray saved = contentsOf(SOURCE_DIR "/tests/data/version-2.lesson");
        QVERIFY(writeFile(d.path("week.lesson"), saved));
        d.drop(d.path("week.lesson"));
        QVERIFY(d.window.files().fileOf(*d.window.classroom().lesson()).is(d.path("week.lesson")));
        QVERIFY(!d.window.files()
                     .fileOf(Lesson{{}, "Another", d.window.classroom().lesson()->slides})
                     .is(d.path("week.lesson")));
    }

    void aHandInSurvivesAChatAndSaysWhenItIsCutShort() {
        const HomeworkAnswers answers = answersTo(*shippedLesson("game-homework"), "赟", "1");
        const QString text = writeHandInText(answers);
        QVERIFY(readHandIn("<p>Here: " + QString(text).insert(60, "<br>\n").replace("+", "&#43;") + " thanks</p>") ==
                answers);
        QVERIFY_THROWS_EXCEPTION(Failure, readHandIn(text.left(text.size() - 30)));
    }
};

KNIGHTLINE_TEST(HomeworkTest)
#include "homework_test.moc"
