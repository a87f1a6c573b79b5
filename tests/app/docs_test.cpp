// The manual's commands give the output that it shows, and its links lead somewhere.
#include "tests/support/checks.h"
#include "tests/support/program.h"

using namespace knightline::test;

class DocsTest : public QObject {
    Q_OBJECT

    static QFileInfoList pages() {
        return QDir(SOURCE_DIR).entryInfoList({"*.md"}) + QDir(SOURCE_DIR "/docs").entryInfoList({"*.md"});
    }

private Q_SLOTS:
    void examplesRun() {
        const QRegularExpression block("```console\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        int commands = 0;
        for (const QFileInfo& page : pages()) {
            const QTemporaryDir folder;
            for (const QRegularExpressionMatch& match : block.globalMatch(contentsOf(page.filePath()))) {
                for (const QString& example : ('\n' + match.captured(1)).split("\n$ ", Qt::SkipEmptyParts)) {
                    const Finished run =
                        shell("export LANGUAGE=en LC_ALL=C.UTF-8; exec 2>&1; " + example.section('\n', 0, 0), {},
                              folder.path());
                    QCOMPARE(run.out.trimmed(), example.section('\n', 1).trimmed());
                    ++commands;
                }
            }
        }
        QCOMPARE_GE(commands, 10);
    }

    void linksLeadSomewhere() {
        const QRegularExpression link("\\]\\(([^)#]+)");
        for (const QFileInfo& page : pages())
            for (const QRegularExpressionMatch& match : link.globalMatch(contentsOf(page.filePath())))
                QVERIFY2(page.dir().exists(match.captured(1)), qPrintable(match.captured(1)));
    }

    void everyFlagIsInTheManuals() {
        const QString manual = contentsOf(SOURCE_DIR "/docs/command-line.md");
        const QRegularExpression flag("--[a-z-]+");
        for (const QString command :
             {"knightline", "knightline-cli path", "knightline-cli game", "knightline-cli heuristic"}) {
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

QTEST_GUILESS_MAIN(DocsTest)
#include "docs_test.moc"
