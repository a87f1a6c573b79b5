// The manual's commands give the output that it shows, and its links lead somewhere.
#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace knightline::test;

class DocsTest : public QObject {
    Q_OBJECT

    static QFileInfoList pages() {
        QFileInfoList all = QDir(SOURCE_DIR).entryInfoList({"*.md"});
        for (const char* reader : {"students", "lecturers", "developers"})
            all << QDir(SOURCE_DIR "/docs/" + QString(reader)).entryInfoList({"*.md"});
        return all;
    }

    /// Runs each "$ command" of a transcript, compares its output with what follows it there, and counts them.
    static int replay(const QString& transcript, const QString& folder) {
        const QStringList examples = ('\n' + transcript).split("\n$ ").mid(1);
        for (const QString& example : examples) {
            const QString command = example.section('\n', 0, 0);
            const QString output = shell("export LANGUAGE=en LC_ALL=C.UTF-8; exec 2>&1; " + command, {}, folder).out;
            [&] {
                QVERIFY2(output.trimmed() == example.section('\n', 1).trimmed(), qPrintable(command + '\n' + output));
            }();
        }
        return static_cast<int>(examples.size());
    }

private Q_SLOTS:
    // Among it, every event of a search under every setting.
    void releasedOutputIsUnchanged() {
        // Each answer of path --json has two more members than it had, and an error lists more algorithms.
        const QString withoutCosts =
            R"(cli() { knightline-cli "$@" >answer; was=$?; sed 's/, "cost": [^,]*, "cheapest": [^,]*}$/}/' answer; return $was; }; )";
        QString transcript = contentsOf(SOURCE_DIR "/tests/data/released-output.txt");
        transcript.replace("knightline-cli path", "cli path").replace("\n$ ", "\n$ " + withoutCosts);
        transcript.replace("astar, bfs, greedy.", "astar, bfs, greedy, dijkstra, bidirectional, ida.");
        QCOMPARE_GE(replay(transcript, QTemporaryDir().path()), 50);
    }

    void examplesRun() {
        const QRegularExpression block("```console\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        int commands = 0;
        for (const QFileInfo& page : pages()) {
            const QTemporaryDir folder;
            for (const QRegularExpressionMatch& match : block.globalMatch(contentsOf(page.filePath())))
                commands += replay(match.captured(1), folder.path());
        }
        QCOMPARE_GE(commands, 10);
    }

    void linksLeadSomewhere() {
        const QRegularExpression link("\\]\\(([^)#]+)");
        for (const QFileInfo& page : pages())
            for (const QRegularExpressionMatch& match : link.globalMatch(contentsOf(page.filePath())))
                QVERIFY2(page.dir().exists(match.captured(1)), qPrintable(match.captured(1)));
    }

    void studentsAndLecturersHaveTheirPagesInChinese() {
        for (const QFileInfo& page : pages())
            QVERIFY2(page.dir().dirName() == "developers" || page.dir().exists(page.baseName() + ".zh-CN.md"),
                     qPrintable(page.filePath()));
    }

    void everyFlagIsInTheManuals() {
        const QString manual = contentsOf(SOURCE_DIR "/docs/developers/command-line.md");
        const QRegularExpression flag("--[a-z-]+");
        for (const QString command :
             {"knightline", "knightline-cli path", "knightline-cli game", "knightline-cli heuristic",
              "knightline-cli check", "knightline-cli watch", "knightline-cli tests", "knightline-cli check-steps"}) {
            const QString manPage =
                contentsOf(SOURCE_DIR "/resources/desktop/" + command.section(' ', 0, 0) + ".1").replace("\\-", "-");
            const QString help = shell(command + " --help").out;
            QVERIFY(help.contains("--help"));
            for (const QRegularExpressionMatch& match : flag.globalMatch(help))
                QVERIFY2(manual.contains(match.captured()) && manPage.contains(match.captured()),
                         qPrintable(match.captured()));
        }
    }
};

KNIGHTLINE_TEST(DocsTest)
#include "docs_test.moc"
