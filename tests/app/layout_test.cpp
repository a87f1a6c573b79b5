// The directions that docs/developers/architecture.md lays down.
#include "tests/support/checks.h"

using namespace knightline::test;

class LayoutTest : public QObject {
    Q_OBJECT

    /// Each file's text, by its path.
    static QMap<QString, QString> textsIn(const QString& folders) {
        QMap<QString, QString> texts;
        for (const QString& folder : folders.split(' '))
            for (QDirIterator files(SOURCE_DIR "/" + folder, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QString path = files.next();
                texts[QDir(SOURCE_DIR).relativeFilePath(path)] = contentsOf(path);
            }
        return texts;
    }

    static void verifyNoneHas(const QString& folders, const QString& pattern) {
        for (const QString& folder : folders.split(' '))
            QVERIFY2(!textsIn(folder).isEmpty(), qPrintable(folder));
        const QMap<QString, QString> texts = textsIn(folders);
        for (const auto& [path, text] : texts.asKeyValueRange())
            QVERIFY2(!text.contains(QRegularExpression(pattern)), qPrintable(path));
    }

private Q_SLOTS:
    void includesGoOneWay_data() {
        QTest::addColumn<QString>("folders");
        QTest::addColumn<QString>("forbidden");
        const auto row = [](const char* folders, const char* forbidden) {
            QTest::newRow(folders) << folders << forbidden;
        };
        row("core/board core/check core/game core/search core/support core/trace", "core/io|ui");
        row("core/search", "core/trace|core/game");
        row("ui/board ui/check ui/commands ui/controls ui/export ui/files ui/formats ui/look ui/platform ui/session "
            "ui/teaching ui/widgets",
            "ui/path|ui/game|ui/window");
        row("ui/session", "core/search|core/game|core/trace|core/check");
        row("ui/judge", "ui/(?!judge|platform|text)[a-z]+");
        row("ui/text", "ui/(?!text)[a-z]+");
        row("ui/path", "ui/game|ui/window");
        row("ui/game", "ui/path|ui/window");
    }
    void includesGoOneWay() {
        QFETCH(QString, folders);
        QFETCH(QString, forbidden);
        verifyNoneHas(folders, "#include \"(" + forbidden + ")/");
    }

    void noFoldersFormACycle() {
        QMap<QString, QSet<QString>> uses;
        const QMap<QString, QString> texts = textsIn("ui");
        for (const auto& [path, text] : texts.asKeyValueRange())
            for (const QRegularExpressionMatch& include : QRegularExpression("#include \"ui/(\\w+)/").globalMatch(text))
                if (include.captured(1) != path.section('/', 1, 1))
                    uses[path.section('/', 1, 1)] << include.captured(1);
        QVERIFY(uses.size() > 10);
        // A folder that uses none of those that are left is in no cycle.
        for (qsizetype before = 0; std::exchange(before, uses.size()) != uses.size();)
            for (const QString& folder : uses.keys())
                if (std::ranges::none_of(uses[folder], [&uses](const QString& used) { return uses.contains(used); }))
                    uses.remove(folder);
        QCOMPARE(uses.keys(), QStringList());
    }

    void theSharedCodeKnowsNeitherSubject() {
        verifyNoneHas(
            "ui/board ui/check ui/commands ui/controls ui/export ui/files ui/formats ui/session ui/teaching ui/window",
            "\\bMode::(Path|Game)\\b");
        verifyNoneHas("ui/session", "#include <knightline/(search|game)\\.h>");
    }

    void onlyTheSessionEmitsItsSignals() { verifyNoneHas("ui app", "Q_EMIT [^;(]*[sS]ession_?(\\(\\))?[.-]"); }
};

KNIGHTLINE_TEST(LayoutTest)
#include "layout_test.moc"
