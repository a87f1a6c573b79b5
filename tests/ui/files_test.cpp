#include "core/board/generate.h"
#include "core/io/writers.h"
#include "tests/support/program.h"
#include "tests/support/window_driver.h"
#include "ui/export/export.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace knightline;
using namespace knightline::test;
using namespace knightline::ui;

namespace {

const QString kVersionOne = SOURCE_DIR "/tests/data/version-1.knightline";

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savesAndReopensEverything() {
        WindowDriver d;
        d.key(Qt::Key_O, Qt::ControlModifier);
        d.chooseFile(kVersionOne);
        const Setup opened = d.session().setup();
        QVERIFY(opened.mode == Mode::Game && opened.settings.moveCost == 2.5 && opened.notation == Notation::FromOne);
        d.trigger("saveAs");
        d.chooseFile(d.path("copy"));
        QTRY_COMPARE(contentsOf(d.path("copy.knightline")), contentsOf(kVersionOne));
        QTRY_COMPARE(d.preferences.recentFiles(), (QStringList{d.path("copy.knightline"), kVersionOne}));
        d.click("a2"_sq);
        QVERIFY(d.window.isWindowModified());
        d.key(Qt::Key_S, Qt::ControlModifier);
        QTRY_VERIFY(!d.window.isWindowModified());
        QVERIFY(contentsOf(d.path("copy.knightline")).contains("[7,1],[0,1]"));
    }

    void manyQueriesMakeAList() {
        WindowDriver d;
        QVERIFY(writeFile(d.path("queries.txt"), "3\r\n5 2 5 4\r\n1 1 2 2\r\n1 12 1 1\r\n"));
        d.drop(d.path("queries.txt"));
        QTRY_COMPARE(d.rowText("queryList", 2), "3 (1, 12) → (1, 1) 7 7");
        d.clickCell("queryList", 1, 1);
        QCOMPARE(d.text("answer"), "4 moves");
        QVERIFY(d.board()->viewport().cell > 36 && d.board()->viewport().shows({0, 0}));
        QVERIFY(d.text("caption").contains("from (1, 1) to (2, 2)"));
        QVERIFY(d.session().document().filePath().isEmpty());
        d.trigger("zeroLabels");
        QVERIFY(d.text("caption").contains("from (0, 0) to (1, 1)"));
    }

    void pasteIsAnEditAndCopyGivesItBack() {
        WindowDriver d;
        d.paste("输入：kx = 0，ky = 2，positions = [[1,1],[2,2],[3,3]]");
        QCOMPARE(d.text("answer"), "8 moves");
        d.trigger("copyLeetCode");
        QCOMPARE(QApplication::clipboard()->text(), "kx = 0, ky = 2, positions = [[1,1],[2,2],[3,3]]\n");
        d.trigger("copyKamaCoder");
        QVERIFY(d.text("notice").contains("needs a knight, a target"));
        d.press("undo");
        QVERIFY(d.session().setup() == richExample());
        d.paste("type octile\nheight 3\nwidth 4\nmap\n....\n.@..\n....");
        QVERIFY(d.scenario().board.isWall({1, 1}) && searchResults(d.model()).path);
        d.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->image().size(), QSize(1920, 1080));
    }

    void badInputLeavesThePositionAlone() {
        WindowDriver d;
        d.click("h1"_sq);
        const Setup before = d.session().setup();
        QVERIFY(writeFile(d.path("<b>bad.txt"), "1\n1 1 <q>2 2\n"));
        d.drop(d.path("<b>bad.txt"));
        QCOMPARE(d.text("notice"), "<b>bad.txt: Line 2: '<q>2' is not a whole number.");
        QCOMPARE(d.find<QLabel>("notice")->textFormat(), Qt::PlainText);
        QVERIFY(d.session().setup() == before && d.window.isWindowModified());
    }

    void unsavedChangesAreAskedAbout() {
        WindowDriver d;
        d.click("h1"_sq);
        d.drop(kVersionOne);
        d.answer(QMessageBox::Cancel);
        QCOMPARE(d.scenario().target, "h1"_sq);
        d.window.close();
        d.answer(QMessageBox::Save);
        d.chooseFile(d.path("kept.knightline"));
        QTRY_VERIFY(!d.window.isVisible());
        QVERIFY(contentsOf(d.path("kept.knightline")).contains("\"target\": [7,0]"));
    }

    void savingOverTheFileBeingOpenedKeepsWindowAndDiskAlike() {
        WindowDriver d;
        QVERIFY(writeFile(d.path("same.knightline"), contentsOf(kVersionOne)));
        d.drop(d.path("same.knightline"));
        d.click("a2"_sq);
        d.drop(d.path("same.knightline"));
        d.answer(QMessageBox::Save);
        QTRY_VERIFY(!d.window.isWindowModified() && !d.session().document().history().canUndo());
        QCOMPARE(d.scenario().pawns.size(), 3U);
        QCOMPARE(contentsOf(d.path("same.knightline")).toStdString(), writeScenario(d.session().setup()));
    }

    void failedWriteLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        WindowDriver d;
        QVERIFY(writeFile(d.path("old.knightline"), "old"));
        d.click("h1"_sq);
        // As a full disk does: the file opens, and then takes only part of what is written.
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{100, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
        d.window.files().saveTo(d.path("old.knightline"));
        const bool told = QTest::qWaitFor([&] { return d.shows("notice"); });
        setrlimit(RLIMIT_FSIZE, &usual);
        QVERIFY(told && d.text("notice").contains("could not be written"));
        QCOMPARE(contentsOf(d.path("old.knightline")), "old");
        QVERIFY(d.window.isWindowModified());
#else
        QSKIP("Needs a limit on file size");
#endif
    }

    void unsavedWorkComesBackAfterACrash() {
        const QTemporaryDir folder;
        const auto copies = [&] { return QDir(folder.path()).entryList({"unsaved-*.work"}).size(); };
        {
            WindowDriver crashing(kEnglish, folder.path());
            crashing.click("h1"_sq);
            QTRY_COMPARE(copies(), 1);
            WindowDriver beside(kEnglish, folder.path());
            beside.window.offerRecovery();
            beside.settle();
            QVERIFY(QApplication::activeModalWidget() == nullptr); // The copy's owner is alive.
        } // Never closed.
        WindowDriver d(kEnglish, folder.path());
        d.window.offerRecovery();
        d.answer(QMessageBox::Yes);
        QCOMPARE(d.scenario().target, "h1"_sq);
        QVERIFY(d.window.isWindowModified());
        d.window.close();
        d.answer(QMessageBox::Discard);
        QTRY_COMPARE(copies(), 0);
    }

    void anUnsavedLessonComesBackAfterACrash() {
        const QTemporaryDir folder;
        const auto copies = [&] { return QDir(folder.path()).entryList({"unsaved-*.work"}); };
        const QString tooLongToSave(kLongestSlideText + 1, 'x');
        {
            WindowDriver crashing(kEnglish, folder.path());
            crashing.click("h1"_sq);
            crashing.key(Qt::Key_M, Qt::ControlModifier);
            crashing.trigger("darkTheme"); // Builds the editor anew.
            crashing.find<QPlainTextEdit>("slideTextField")->setPlainText(tooLongToSave);
            crashing.type("lessonTitle", "Half done");
            QTRY_VERIFY(contentsOf(folder.filePath(copies().value(0, "none"))).contains("Half done"));
        }
        {
            WindowDriver putOff(kEnglish, folder.path());
            putOff.window.offerRecovery();
            putOff.answer(QMessageBox::Cancel);
            QVERIFY(putOff.window.close());
        }
        WindowDriver d(kEnglish, folder.path());
        d.window.offerRecovery();
        d.answer(QMessageBox::Yes);
        QCOMPARE(d.find<QLineEdit>("lessonTitle")->text(), "Half done");
        QCOMPARE(d.find<QPlainTextEdit>("slideTextField")->toPlainText(), tooLongToSave);
        QCOMPARE(d.scenario().target, "h1"_sq);
        QCOMPARE(copies().size(), 1);
        d.window.close();
        d.answer(QMessageBox::Discard);
        QTRY_VERIFY(!d.window.isVisible());
        QCOMPARE(copies().size(), 0);
    }

    void preferencesPersistAndSurviveDamage() {
        const QTemporaryDir folder;
        using namespace std::string_view_literals;
        constexpr auto kDamaged =
            "[General]\ntheme=77\ntextPercent=-3\npathPanel=x\ngeometry=@ByteArray(\\x1\n[\0\xFF"sv;
        QVERIFY(writeFile(folder.filePath("settings.ini"), QByteArrayView(kDamaged).toByteArray()));
        QVERIFY(contentsOf(folder.filePath("settings.ini")).endsWith('\xFF'));
        {
            WindowDriver d(kEnglish, folder.path());
            QVERIFY(theme().name == ThemeName::Light && scaled(100) == 100 && d.shows("openList"));
            d.trigger("darkTheme");
            d.trigger("text130");
            d.press("codePanel");
            QVERIFY(d.window.close());
        }
        WindowDriver d(kEnglish, folder.path());
        QVERIFY(theme().name == ThemeName::Dark && scaled(100) == 130 && d.shows("searchCode"));
    }

    void releasedPreferencesLoad() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(SOURCE_DIR "/tests/data/version-1.ini", folder.filePath("settings.ini")));
        WindowDriver d(std::nullopt, folder.path());
        QVERIFY(theme().name == ThemeName::HighContrast && scaled(100) == 115 && d.session().playback().speed() == 80);
        QVERIFY(d.text("answer") == "4 步" && d.shows("overlay"));
        d.press("gameMode");
        QVERIFY(d.shows("options"));
    }

    void exportsFromTheMenu() {
        WindowDriver d;
        d.trigger("exportPicture");
        d.chooseFile(d.path("step"));
        QCOMPARE(QImage(d.path("step.png")).size(), QSize(1920, 1080));
        d.trigger("exportAnimation");
        d.type("frames", "5");
        d.acceptDialog();
        d.chooseFile(d.path("run"));
        QCOMPARE(QImageReader(d.path("run.gif")).imageCount(), 5);
        QVERIFY(d.text("notice").endsWith("13 steps in 5 frames."));
        d.trigger("exportTrace");
        d.chooseFile(d.path("search"));
        QCOMPARE(QJsonDocument::fromJson(contentsOf(d.path("search.trace.json")))["version"], "1.4.0");

        const Picture picture{d.model(), 9};
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 exportTo(d.path("run.gif"), picture, 99, [](double done) { return done < 0.2; }));
        QCOMPARE(QImageReader(d.path("run.gif")).imageCount(), 5);
    }

    void animationsKeepToTheirBudget() {
        for (const Timeline& timeline : {Timeline{9, {1, 1, 1}}, Timeline{1'000'000, std::vector(666, 1)},
                                         Timeline{0, {3, 40, 2}}, Timeline{7}, Timeline{}})
            for (const int most : {2, 3, 10, 200}) {
                const std::vector<AnimationFrame> frames = planAnimation(timeline, timeline.length(), most);
                QCOMPARE_LE(std::ssize(frames), most);
                QVERIFY(std::ranges::is_sorted(frames, {}, &AnimationFrame::position));
                QCOMPARE(frames.back().position, timeline.length());
            }
        QCOMPARE(planAnimation({0, {3, 4, 2}}, 3, 200).size(), 1U + 4 * 9); // Hop by hop.
    }

    void exportsNeedNoDisplay() {
        const QTemporaryDir folder;
        const auto run = [&](const QString& arguments) {
            return shell("XDG_CONFIG_HOME=. knightline " + arguments, {}, folder.path());
        };
        QVERIFY(writeFile(folder.filePath("in.txt"), "a1 h8"));
        for (const char* name : {"a.png", "a.svg", "a.pdf", "a.gif"})
            QCOMPARE(run(QString("in.txt --lang en --step 3 --heuristic '(dx<dy)/2' --size 1200x600 --export ") + name)
                         .status,
                     0);
        QCOMPARE(QImage(folder.filePath("a.png")).size(), QSize(1200, 600));
        QCOMPARE(QImageReader(folder.filePath("a.gif")).imageCount(), 4);
        QVERIFY(contentsOf(folder.filePath("a.pdf")).startsWith("%PDF") &&
                !contentsOf(folder.filePath("a.pdf")).contains("/Subtype /Image"));
        QXmlStreamReader svg(contentsOf(folder.filePath("a.svg")));
        QString words;
        while (!svg.atEnd()) {
            svg.readNext();
            words += svg.text();
            QVERIFY(svg.name() != u"image");
        }
        QVERIFY(!svg.hasError() && words.contains("(dx<dy)/2") && words.contains("Step 3: expand"));

        QCOMPARE(run("--version").status, 0);
        QVERIFY(run("--help").out.contains("--worksheet"));
        for (const char* misuse : {"in.txt --export a.bmp", "in.txt --export b.png --step 9999",
                                   "none.txt --export b.png", "--mode chess", "in.txt --mode game --export b.png",
                                   "--lesson game-1-play --export b.png", "--lesson none", "--size 9x9"})
            QVERIFY2(run(misuse).status == 2, misuse);
        QCOMPARE(run("in.txt --export none/b.png").status, 1);
#ifdef Q_OS_LINUX
        QVERIFY(run("in.txt").status == 1 && run("").err.contains("no usable display"));
#endif
    }
};

KNIGHTLINE_TEST(FilesTest)
#include "files_test.moc"
