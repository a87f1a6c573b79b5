// A seeded monkey at the real window. MONKEY_ACTIONS and MONKEY_SEED choose a longer or another run.
#include "core/board/generate.h"
#include "core/check/judge_problem.h"
#include "core/io/writers.h"
#include "tests/support/hand_ins.h"
#include "tests/support/oracles.h"
#include "tests/support/window_driver.h"
#include "ui/session/caption.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

namespace {

class Monkey {
public:
    Monkey(WindowDriver& driver, Random& random) : d_(driver), random_(random) {
        // The last two keep a job running while the next actions happen.
        files_ = {
            "3\n1 1 9 9\n2 2 1 1\n5 5 5 5",
            "kx=0,ky=2,positions=[[1,1],[2,2]]\n1\n1\n[[0,0]]",
            "a1 h8",
            contentsOf(SOURCE_DIR "/tests/data/version-2-terrain.knightline"),
            R"({"format": "knightline", "version": 2, "board": {"width": 7, "height": 7}, "knight": [0, 0], "target": [6, 5], "search": {"algorithm": "ida"}})",
            "8/1p6/2p5/2N5/8/8/7p/8",
            "1 1 2",
            "",
            "type octile\nheight 3\nwidth 3\nmap\n...\n.@.\n...",
            contentsOf(SOURCE_DIR "/tests/data/version-1.lesson"),
            writeScenario({randomPosition(Board(50, 50), 19, 1), Mode::Game}).c_str(),
            writeScenario({{Board(200, 200), {0, 0}, Square{199, 199}}, Mode::Path, {.heuristic = "zero"}}).c_str()};
    }

    bool hasDiscarded = false; ///< In answer to a question. Whoever reads it resets it.

    void act() {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()))
            return answer(*dialog);
        if (!d_.window.isVisible())
            return d_.window.show();
        const int roll = random_.below(100);
        if (roll < 30)
            useMouse(pick(visible<BoardWidget>()));
        else if (roll < 45)
            useControl();
        else if (roll < 75)
            pressKey();
        else if (roll < 88)
            useMenu();
        else if (roll < 90)
            pasteSomething();
        else if (roll < 91)
            useChecker();
        else if (roll < 93)
            openSomething();
        else if (roll < 94 && random_.chance(0.4))
            useHomework();
        else if (roll < 94)
            d_.window.resize(random_.chance(0.4) ? pick(std::array{QSize(360, 640), QSize(844, 390)})
                                                 : QSize(random_.between(640, 1500), random_.between(600, 860)));
        else if (roll < 95)
            d_.window.close();
        else
            d_.session().playback().advance(random_.below(30) / 10.0);
    }

private:
    template <typename List>
    typename List::value_type pick(const List& list) {
        return list.size() == 0 ? typename List::value_type{} : list[random_.below(list.size())];
    }

    template <typename Widget>
    QList<Widget*> visible() {
        QList<Widget*> widgets = d_.window.findChildren<Widget*>();
        widgets.removeIf(
            [](QWidget* widget) { return !widget->isVisible() || !widget->isEnabled() || widget->size().isEmpty(); });
        return widgets;
    }

    void answer(QDialog& dialog) {
        auto* box = qobject_cast<QMessageBox*>(&dialog);
        // Only file dialogs are never accepted: they could write anywhere.
        if (QAbstractButton* button = box != nullptr ? pick(box->buttons()) : nullptr) {
            hasDiscarded = hasDiscarded || box->standardButton(button) == QMessageBox::Discard;
            QTest::mouseClick(button, Qt::LeftButton);
        } else
            dialog.done(static_cast<int>(!dialog.inherits("QFileDialog") && random_.chance(0.7)));
    }

    void useMouse(const QPointer<QWidget>& widget) {
        if (widget.isNull() || widget->size().isEmpty())
            return;
        const auto somewhere = [&] { return QPoint(random_.below(widget->width()), random_.below(widget->height())); };
        const Qt::MouseButton button =
            pick(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        QPoint point = somewhere();
        if (const auto* board = qobject_cast<BoardWidget*>(widget); board != nullptr && random_.chance(0.4))
            point = board->viewport()
                        .centreOf(random_.chance(0.3) ? d_.scenario().knight : pick(d_.scenario().pawns))
                        .toPoint();
        if (!widget->rect().contains(point) || random_.chance(0.08))
            return turnWheel(widget, somewhere(), random_.between(-6, 6));
        moveMouse(widget, point);
        QTest::mousePress(widget, button, {}, point);
        if (random_.chance(0.1))
            interrupt();
        while (!widget.isNull() && !widget->size().isEmpty() && random_.chance(0.45)) {
            moveMouse(widget, point = somewhere(), button);
            if (random_.chance(0.15))
                interrupt();
        }
        if (!widget.isNull())
            QTest::mouseRelease(widget, button, {}, point);
    }

    /// What can happen while a mouse button is down: a key, or the end of loading a file.
    void interrupt() { random_.chance(0.8) ? pressKey() : openSomething(); }

    void useControl() {
        const int roll = random_.below(5);
        if (QAbstractButton* button = pick(visible<QAbstractButton>());
            roll < 2 && button != nullptr && button->objectName() != "boardMenu") {
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
        } else if (QComboBox* combo = pick(visible<QComboBox>()); roll == 2 && combo != nullptr) {
            QTest::keyClick(combo, random_.chance(0.5) ? Qt::Key_Up : Qt::Key_Down);
        } else if (QLineEdit* field = pick(visible<QLineEdit>()); roll == 3 && field != nullptr) {
            field->selectAll();
            QTest::keyClicks(field, pick(QStringList{"dx+dy", "2", "4", "knight/", "0.5", "dy-dx"}));
            QTest::keyClick(field, Qt::Key_Return);
        } else if (const DataTable* table = pick(visible<DataTable>()); table != nullptr && random_.chance(0.6)) {
            useMouse(table->viewport());
        } else if (const QString name = pick(QStringList{"tree", "table", "scrubber", "mask"}); d_.shows(name)) {
            useMouse(d_.find(name));
        }
    }

    void pressKey() {
        const QKeyCombination key = QKeySequence(pick(
            QStringLiteral(
                "Space Right Right Right Left Home End PgDown PgDown PgUp Esc Esc Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+1 Ctrl+2 "
                "C L Up Down K T P P W G 9 Z B E F J N Q R U 0 = - Shift+Up Shift+Right Shift+Down Return Del Ctrl+R "
                "F8 Ctrl+M")
                .split(' ')))[0];
        // Enter would open a list or a menu, and wait there.
        if (key.key() != Qt::Key_Return || qobject_cast<BoardWidget*>(d_.window.focusWidget()) != nullptr)
            QTest::keyClick(d_.window.windowHandle(), key.key(), key.keyboardModifiers());
    }

    void useMenu() {
        QAction* action = pick(d_.window.actions());
        const QString name = action->objectName();
        // Rarely, so that most actions meet a small board and run quickly.
        const bool slow = name.contains("1000") || name.contains("scale") || name.startsWith("text") ||
                          name.endsWith("Theme") || name.startsWith("copyP");
        if (action->isVisible() && (!slow || random_.chance(0.1)))
            action->trigger();
    }

    void useChecker() {
        using Tab = Checker::Tab;
        Checker& checker = d_.window.checker();
        const auto [tab, text] = pick(std::array<std::pair<Tab, QString>, 8>{
            {{Tab::Program, watchedProgram("path", "py", "in MOVES", "in MOVES[1:]")},
             {Tab::Program, watchedProgram("game", "py", "min if", "max if")},
             {Tab::Program, "print(1 // 0)"},
             {Tab::Program, "while True: pass"},
             {Tab::Answers, QString("4 ").repeated(
                                static_cast<qsizetype>((d_.model().setup->mode == Mode::Path) ? 100 : gameTests_))},
             {Tab::Answers, "1 2 x"},
             {Tab::Steps, ""},
             {Tab::Steps, nameOf(d_.scenario().knight, d_.model().notation()) + "\nc4\n2 3 g=1\n"}}});
        if (d_.session().isPresenting())
            return;
        checker.open(tab);
        checker.typed(checker.tab()).replace(text);
        // Rarely a program, as each takes the time of hundreds of other actions.
        if (tab != Tab::Program || random_.chance(0.2))
            tab == Tab::Program&& random_.chance(0.6) ? checker.codeRun().run() : checker.check();
    }

    void useHomework() {
        if (random_.chance(0.5))
            return d_.window.classroom().start(*shippedLesson(pick(QStringList{"astar-homework", "game-homework"})),
                                               random_.between(1, 3));
        const std::vector<SetTask> tasks = tasksOf(*shippedLesson("game-homework"));
        const QString number = QString::number(2'021'000 + random_.below(3));
        const QString path = d_.path(number + ".handin");
        if (!writeFile(path, writeHandIn({homeworkKeyOf(tasks),
                                          "",
                                          "S" + number,
                                          number,
                                          {{tasks[random_.between(1, 2)].key, {{"3", "4", "5"}}}}})
                                 .c_str()))
            return;
        if (random_.chance(0.7))
            d_.window.marker().open();
        d_.window.files().open(path);
    }

    void pasteSomething() {
        QApplication::clipboard()->setText(
            random_.chance(0.3) ? QString(pick(files_))
                                : pick(QStringList{"print(n)", "import os\nprint(3)", "4 4 2", "pop b2\npop c4"}));
        if (QPlainTextEdit* box = pick(visible<QPlainTextEdit>()); box != nullptr && random_.chance(0.3))
            box->setFocus();
        QTest::keyClick(d_.window.windowHandle(), Qt::Key_V, Qt::ControlModifier);
        if (d_.shows("board"))
            d_.board()->setFocus();
    }

    void openSomething() {
        const QString path = d_.path("monkey.txt");
        if (writeFile(path, pick(files_)))
            d_.window.files().open(path);
    }

    WindowDriver& d_;
    Random& random_;
    QByteArrayList files_;
    std::size_t gameTests_ = check::gameProblem().testsToCopy(1).size();
};

/// Holds the window to two rules: typed work is still there or can be undone, and no verdict or message outlives its
/// input.
class Auditor : public QObject {
public:
    explicit Auditor(WindowDriver& driver) : d_(driver), checker_(driver.window.checker()) {
        connect(&checker_, &Checker::changed, this, [this] {
            // A check begins with no results, and with a change.
            if (checker_.isRunning() && checker_.result() == nullptr &&
                checker_.checkedInput().text == checker_.textOf(checker_.tab()))
                checkedTexts_[&checker_.typed(checker_.tab())] = checker_.textOf(checker_.tab());
        });
        connect(&d_.session(), &Session::messageChanged, this, [this] { positionOfMessage_ = d_.scenario(); });
    }

    void verify(bool hasDiscarded) {
        for (const Checker::Tab tab : {Checker::Tab::Program, Checker::Tab::Answers, Checker::Tab::Steps})
            texts_.try_emplace(&checker_.typed(tab));
        for (auto& [typed, before] : texts_)
            if (const QString old = std::exchange(before, typed->text()); !holds(before, old))
                QVERIFY2(historyHas(*typed, old), qPrintable("This typed text was lost: " + old));
        verifyDraft(hasDiscarded);
        mayClose_ = mayClose_ || hasDiscarded;
        if (!d_.window.isVisible())
            QVERIFY2(std::exchange(mayClose_, false) ||
                         std::ranges::none_of(texts_, [](const auto& each) { return each.first->isUnsaved(); }),
                     "it closed unasked");

        if (d_.shows("checkVerdict"))
            QCOMPARE(checker_.textOf(checker_.tab()), checkedTexts_[&checker_.typed(checker_.tab())]);
        if (const Watched* run = shownRun(d_.model()); run != nullptr)
            QCOMPARE(run->watchedCase().knight, d_.scenario().knight);
        if (d_.shows("notice") &&
            d_.text("notice").contains(QRegularExpression("^(monkey.txt|Pasted text): |no such cell")))
            QVERIFY2(positionOfMessage_ == d_.scenario(), qPrintable(d_.text("notice")));
    }

private:
    /// Undo takes a run of typing back as a whole, so a text may live on only within a longer one.
    static bool holds(const QString& text, const QString& wanted) {
        qsizetype from = 0;
        return std::ranges::all_of(wanted, [&](QChar each) { return (from = text.indexOf(each, from) + 1) > 0; });
    }

    /// Undo or Redo reaches the text. The history is then as it was.
    static bool historyHas(TypedText& typed, const QString& wanted) {
        QTextDocument& document = typed.document();
        const QSignalBlocker quiet(typed);
        const int steps = document.availableUndoSteps();
        bool isFound = false;
        for (; !isFound && document.isRedoAvailable(); isFound = holds(typed.text(), wanted))
            document.redo();
        for (; !isFound && document.isUndoAvailable(); isFound = holds(typed.text(), wanted))
            document.undo();
        while (document.availableUndoSteps() != steps)
            document.availableUndoSteps() < steps ? document.redo() : document.undo();
        return isFound;
    }

    void verifyDraft(bool hasDiscarded) {
        const auto* slides = d_.window.findChild<QListWidget*>("slides");
        const int before = std::exchange(unsavedSlides_, d_.window.drafts().hasUnsavedLesson() ? slides->count() : 0);
        if (slides != nullptr && slides->count() < before && !hasDiscarded)
            QVERIFY2(d_.window.findChild<QAction*>("undoSlides")->isEnabled() ||
                         d_.window.findChild<QAction*>("redoSlides")->isEnabled(),
                     "slides were lost");
    }

    WindowDriver& d_;
    Checker& checker_;
    std::map<TypedText*, QString> texts_;
    std::map<const TypedText*, QString> checkedTexts_;

    Scenario positionOfMessage_;
    int unsavedSlides_ = 0;
    bool mayClose_ = false;
};

void verifyAnswersBelongToThePosition(WindowDriver& d) {
    const ViewModel& model = d.model();
    const Scenario& position = model.scenario();
    QVERIFY(*model.setup == d.session().document().setup());
    QVERIFY(!causeOf([&] { validate(position); }));
    QVERIFY(d.step() >= 0 && d.step() <= model.timeline().value_or(Timeline{}).length());
    for (const auto& [result, settings] : {std::pair{searchResults(model).path, model.setup->settings},
                                           {searchResults(model).rival, searchOptions(model.view).rival}}) {
        if (!result)
            continue;
        QVERIFY((model.setup->mode == Mode::Path) && (result->record || result->trace.settings() == settings));
        QVERIFY(result->trace.scenario() == (Scenario{position.board, position.knight, position.target}));
        const Route& shortest = result->detour ? result->detour->shortest : result->trace.route();
        if (position.board.area() <= 400 && result->isComplete())
            QCOMPARE(1 + plainRouteCost(position.board, shortest, position.knight, *position.target),
                     1 + dijkstraCosts(position.board, position.knight)[position.board.indexOf(*position.target)]);
    }
    QVERIFY(!searchResults(model).path || searchResults(model).path->followed.has_value() == model.steps.has_value());
    QVERIFY(!searchResults(model).overlay || searchResults(model).overlay->values.size() == position.board.area());
    if (gameResults(model).game) {
        QVERIFY(gameResults(model).game->scenario() ==
                (Scenario{boardForGame(position.board), position.knight, {}, position.pawns}));
        if (position.pawns.size() <= 5 && position.board.area() <= 400)
            QCOMPARE(gameResults(model).game->total(), PlainGame(position).minimax());
        for (std::size_t capture = 0; gameResults(model).routes && capture < gameResults(model).order.size(); ++capture)
            QCOMPARE(gameResults(model).routes->at(capture).route.back(),
                     position.pawns[gameResults(model).order[capture]]);
    }

    if (d.shows("caption"))
        QCOMPARE(d.text("caption"), captionFor(model, d.step()).replace(QChar::Nbsp, ' '));
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatIsShownBelongsToThePosition() {
        const int actions =
            qEnvironmentVariableIsSet("MONKEY_ACTIONS") ? qEnvironmentVariableIntValue("MONKEY_ACTIONS") : 2000;
        int seed = qEnvironmentVariableIntValue("MONKEY_SEED");
        // Now and then the window is destroyed, whatever it is doing.
        constexpr int kActionsPerWindow = 500;
        for (int done = 0; done < actions; ++seed) {
            // Timing steers the monkey too. With a seed for each window, a late failure can still be replayed.
            Random random(seed);
            qInfo("MONKEY_SEED=%d after %d actions", seed, done);
            WindowDriver driver;
            Monkey monkey(driver, random);
            Auditor auditor(driver);
            do {
                monkey.act();
                QCoreApplication::processEvents();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                if (QApplication::activeModalWidget() == nullptr && !driver.window.isActiveWindow())
                    driver.window.activateWindow();
                verifyAnswersBelongToThePosition(driver);
                auditor.verify(std::exchange(monkey.hasDiscarded, false));
                QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("After action %1").arg(done)));
                ++done;
            } while (done % kActionsPerWindow != 0 && done < actions);
        }
    }
};

KNIGHTLINE_TEST(MonkeyTest)
#include "monkey_test.moc"
