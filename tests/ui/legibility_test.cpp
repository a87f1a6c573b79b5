// The back row's view: how large the stage is, and every text that is painted.
#include "core/board/generate.h"
#include "core/search/settings.h"
#include "tests/support/hand_ins.h"
#include "tests/support/painted_text.h"
#include "tests/support/window_driver.h"
#include "ui/window/window_size.h"

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

namespace knightline::test {

/// Gathers all faults, so that one run shows them.
class Inspector {
public:
    Inspector(WindowDriver& driver, QSize size, bool presenting) : d_(driver), size_(size), presenting_(presenting) {
        d_.window.present(presenting);
        d_.settle();
        d_.resize(size);
    }

    void look(const QString& where) {
        d_.settle(); // A table learns its widths when it is painted.
        const bool isPhone = shapeOf(size_) != WindowShape::Large;
        QStringList found = faultsOfPaintedText(d_.window, isPhone       ? 14
                                                           : presenting_ ? qCeil(size_.height() / 40.0)
                                                                         : kSmallestText);
        if (isPhone)
            found << faultsForFingers() << faultsOfPaintedText(*d_.find<QScrollArea>("words")->widget(), 14);
        if (d_.window.size() != size_)
            found << "the window has grown";
        if (presenting_ && !isPhone && stageShare() < 0.85)
            found << QString("the stage has %1").arg(stageShare());
        for (const QString& fault : found)
            if (!seen_.contains(fault) && (seen_ << fault).size() <= 25)
                faults << where + ": " + fault;
    }

    void lookAtSteps(const QString& where) {
        const int length = d_.session().playback().length();
        for (const int step : {0, 2, length / 2, length}) {
            d_.session().playback().seek(step);
            look(where + QString(", step %1").arg(step));
        }
    }

    /// One at a time, as Qt Test cuts a long message short.
    void verify() const {
        for (const QString& fault : faults)
            qInfo().noquote() << fault;
        QCOMPARE(faults.size(), 0);
    }

    QStringList faults;

private:
    QStringList faultsForFingers() {
        QStringList found;
        for (const QWidget* widget : d_.window.findChildren<QWidget*>()) {
            const bool isTarget =
                std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QAbstractSpinBox"},
                                    [widget](const char* kind) { return widget->inherits(kind); });
            if (!isTarget || !widget->isVisible() || widget->parentWidget()->inherits("QAbstractSpinBox") ||
                widget->parentWidget()->inherits("QComboBox"))
                continue;
            const int left = widget->mapTo(&d_.window, QPoint()).x();
            if (std::min(widget->width(), widget->height()) < 44)
                found << QString("%1 is %2×%3").arg(widget->objectName()).arg(widget->width()).arg(widget->height());
            if (left < 0 || left + widget->width() > size_.width())
                found << widget->objectName() + " is beyond the edge";
        }
        return found;
    }

    double stageShare() {
        if (d_.shows("code")) // That is on the stage too.
            return 1;
        for (const char* canvas : {"tree", "table"})
            if (d_.shows(canvas))
                return d_.find(canvas)->height() / static_cast<double>(size_.height());
        if (!d_.shows("board")) // A slide of words.
            return 1;
        const QRectF squares = d_.board()->viewport().shownRect();
        return d_.shows("rivalBoard") ? 2 * squares.width() / size_.width() : squares.height() / size_.height();
    }

    WindowDriver& d_;
    QSize size_;
    bool presenting_;
    QSet<QString> seen_;
};

void addScreens(bool withWindows) {
    QTest::addColumn<Language>("language");
    QTest::addColumn<QSize>("size");
    QTest::addColumn<bool>("presenting");
    for (const auto& [language, name] : {std::pair{kEnglish, "en"}, {kChinese, "zh"}}) {
        for (const QSize size : {QSize(1280, 720), QSize(1024, 768), QSize(1920, 1080)})
            QTest::addRow("%s, presented at %d", name, size.height()) << language << size << true;
        for (const QSize size : {QSize(1272, 680), QSize(640, 600), QSize(960, 1040)})
            if (withWindows || size.width() == 640)
                QTest::addRow("%s, a window of %d", name, size.width()) << language << size << false;
        // The smallest phone in both languages, and a usual one in Chinese, presented.
        for (const QSize size : {QSize(360, 640), QSize(640, 360), QSize(390, 844), QSize(844, 390)})
            if (const bool isUsual = size.width() * size.height() > 360 * 640; !isUsual || language == kChinese)
                QTest::addRow("%s, a phone of %d", name, size.width()) << language << size << isUsual;
    }
}

} // namespace knightline::test

class LegibilityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theRecorderFindsEachKindOfFault() {
        QWidget window;
        window.resize(300, 100);
        for (const auto& [text, pixels, rect] : {std::tuple{"tiny", 9, QRect(0, 0, 90, 30)},
                                                 {"cut off here", 20, {100, 0, 50, 30}},
                                                 {"under", 20, {0, 50, 90, 30}},
                                                 {"over", 20, {10, 55, 90, 30}},
                                                 {"fine", 20, {200, 50, 90, 30}}}) {
            auto* label = new QLabel(text, &window);
            label->setFont(fontOf(pixels));
            label->setGeometry(rect);
        }
        QCOMPARE(faultsOfPaintedText(window, 13),
                 (QStringList{"'tiny' has 9 px", "'cut off here' is cut off", "'over' lies on 'under'"}));
    }

    void everySlide_data() { addScreens(false); }
    void everySlide() {
        QFETCH(Language, language);
        QFETCH(QSize, size);
        QFETCH(bool, presenting);
        WindowDriver d(language);
        Inspector inspector(d, size, presenting);
        for (const Lesson& lesson : shippedLessons()) {
            d.trigger(lesson.id);
            for (int slide = 0; slide < std::ssize(lesson.slides); ++slide) {
                const QString where = lesson.id + QString(" %1").arg(slide + 1);
                d.window.classroom().showSlide(slide);
                inspector.look(where);
                d.session().setView(&ViewState::hideAnswers, false);
                const int until = std::min(lesson.slides[slide].until, d.session().playback().length());
                for (const int step : {(d.step() + until) / 2, until}) {
                    d.session().playback().seek(step);
                    inspector.look(where + QString(", step %1").arg(step));
                }
                if (const auto* words = d.find("slideText")->parentWidget();
                    presenting && shapeOf(size) == WindowShape::Large &&
                    words->height() > words->parentWidget()->height())
                    inspector.faults << where + ": its words scroll";
            }
        }
        inspector.verify();
    }

    void everyView_data() { addScreens(true); }
    void everyView() {
        QFETCH(Language, language);
        QFETCH(QSize, size);
        QFETCH(bool, presenting);
        WindowDriver d(language);
        Inspector inspector(d, size, presenting);
        const auto lookAtAll = [&](const Setup& setup) {
            d.session().ownDocument().reset(setup);
            d.session().setView(&ViewState::hideAnswers, false);
            const auto lookFromBothSides = [&](const QString& where) {
                inspector.lookAtSteps(where);
                for (int turn = 0; turn < 2 && d.shows("flip"); ++turn) {
                    d.press("flip");
                    inspector.look(where + ", flipped");
                }
            };
            for (const View& view : d.model().subject->views) {
                d.session().setView(&ViewState::view, view.id);
                const QString where = QString("%1 wide, %2").arg(setup.scenario.board.width()).arg(view.title);
                for (const PanelTab& panel : view.panels) {
                    d.session().setView(&ViewState::panel, panel.id);
                    lookFromBothSides(where + ", " + panel.title);
                }
                if (view.panels.empty())
                    lookFromBothSides(where);
                for (const Method method : {Method::Memoised, Method::AlphaBeta}) {
                    d.session().setOption(&GameOptions::method, method);
                    if (gameResults(d.model()).evaluation)
                        lookFromBothSides(where + ", stepped");
                    d.session().setOption(&GameOptions::method, std::nullopt);
                }
            }
            d.key(Qt::Key_Q);
            inspector.look("a question");
            d.key(Qt::Key_PageDown);
            inspector.look("its answer");
            d.key(Qt::Key_Q);
        };
        lookAtAll(openingExample());
        lookAtAll({{Board(), "b6"_sq, "a1"_sq}, Mode::Path, tutorialPreset()});
        Scenario hills = withLandscape(openingExample().scenario, Landscape::Hills, 2);
        lookAtAll({hills, Mode::Path, {.algorithm = Algorithm::Ida, .heuristic = "knight*(dx>dy)", .weight = 2}});
        hills.board.setPiece(PathPiece::grid8());
        lookAtAll({hills, Mode::Path, {.algorithm = Algorithm::Bidirectional}});
        lookAtAll(openingExample(Mode::Game));
        d.session().setOption(&GameOptions::wholeLine, true);
        lookAtAll({randomPosition(Board(50, 50), 15, 1), Mode::Game, {}, Notation::FromZero});
        if (!presenting) {
            d.trigger("kamaCoderSample");
            d.session().dismissMessage();
            inspector.lookAtSteps("queries");
        }
        inspector.verify();
    }

    void aWatchedProgram_data() { addScreens(true); }
    void aWatchedProgram() {
        QFETCH(Language, language);
        QFETCH(QSize, size);
        QFETCH(bool, presenting);
        WindowDriver d(language);
        Inspector inspector(d, size, presenting);
        d.key(Qt::Key_F8);
        inspector.look("an empty box");
        for (const auto& [problem, from, to] :
             {std::tuple{"path", "in MOVES", "in MOVES[1:]"}, {"game", "popleft", "pop"}}) {
            d.window.checker().typed(Checker::Tab::Program).replace(watchedProgram(problem, "py", from, to));
            d.session().ownDocument().reset(openingExample(d.session().setup().mode));
            d.key(Qt::Key_F7);
            QTRY_VERIFY_WITH_TIMEOUT(shownRun(d.model()) != nullptr, 30'000);
            d.window.checker().codeRun().goToWrong();
            inspector.look(problem);
            inspector.lookAtSteps(problem);
        }
        inspector.verify();
    }

    void fifteenPawnsAreAllNamedBesideTheWholeMatrix() {
        for (const bool presenting : {false, true}) {
            WindowDriver d;
            const Inspector inspector(d, presenting ? QSize(1280, 720) : QSize(1272, 680), presenting);
            d.load(randomPosition(Board(50, 50), 15, 1), Mode::Game);
            d.trigger("distancesPanel");
            d.settle();
            QStringList texts;
            std::ranges::transform(paintedTextOf(*d.board()), std::back_inserter(texts), &PaintedText::text);
            QCOMPARE(texts.filter(QRegularExpression("^P\\d+$")).size(), 15);
            QCOMPARE(paintedTextOf(*d.find<DataTable>("distances")->viewport()).size(), 16U * 16);
        }
    }

    void aMessageNeverCoversTheSentence() {
        for (const auto& [size, presenting] :
             {std::pair{QSize(1280, 720), false}, {{640, 600}, false}, {{1024, 768}, true}}) {
            WindowDriver d;
            const Inspector inspector(d, size, presenting);
            for (const char* view : {"boardView", "raceView"}) {
                d.trigger(view);
                d.session().fail(QString("It went wrong. ").repeated(12));
                d.settle();
                const auto inWindow = [&](const QWidget* widget) {
                    return QRect(widget->mapTo(&d.window, QPoint()), widget->size());
                };
                QVERIFY(!inWindow(d.find("notice")->parentWidget()).intersects(inWindow(d.find("caption"))));
                QVERIFY(d.window.rect().contains(inWindow(d.find("caption"))));
            }
        }
    }

    void aTabletShowsTheToolsNames() {
        WindowDriver d;
        Inspector inspector(d, {1180, 740}, false);
        d.load({Board(1000, 1000), {0, 0}, Square{9, 9}});
        inspector.look("tablet");
        inspector.verify();
        QCOMPARE(paintedTextOf(*d.find("terrain")).at(0).text, "Terrain");
    }

    void typeGrowsWithTheWindow() {
        WindowDriver d;
        QCOMPARE(smallestText(), 13);
        d.resize({1920, 1040});
        QCOMPARE(smallestText(), 17);
    }
};

KNIGHTLINE_TEST(LegibilityTest)
#include "legibility_test.moc"
