// knightline-cli watch. Each program in tests/data/watched prints its own steps, and those are the oracle.
#include "tests/support/check_fixture.h"
#include "tests/support/oracles.h"

#include <QJsonArray>

using namespace knightline;
using namespace knightline::test;

class WatchTest : public QObject, CheckFixture {
    Q_OBJECT

    QJsonObject watched(const QString& problem, const QString& ending, const QByteArray& program,
                        const QByteArray& input, const QString& flags = {}) {
        write("a." + ending, program);
        const Finished finished = run(QString("knightline-cli watch %1 a.%2 --json %3 %4")
                                          .arg(problem, ending, input.isEmpty() ? "" : "--input -", flags),
                                      input);
        QJsonObject result = objectsIn(finished).value(0);
        result["status"] = finished.status;
        return result;
    }

    static QStringList ownStepsOf(const QJsonObject& result) {
        return result["errors"].toString().split('\n').filter("saw ");
    }

    static QStringList stepsOf(const QJsonObject& result) {
        QStringList steps;
        for (const QJsonValueConstRef each : result["steps"].toArray()) {
            const QJsonObject step = each.toObject();
            steps << (step.contains("square")
                          ? QString("saw %1 %2").arg(step["square"][0].toInt()).arg(step["square"][1].toInt())
                          : QString("saw %1 %2 %3")
                                .arg(step["position"].toInt())
                                .arg(step["mask"].toInt())
                                .arg(step["value"].toInt()));
        }
        return steps;
    }

    static int lineOf(const QByteArray& program, const QByteArray& text) {
        return static_cast<int>(program.left(program.indexOf(text)).count('\n')) + 1;
    }

    static void addLanguages() {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"py", "cpp", "c", "java", "js"})
            QTest::newRow(ending) << ending;
    }

    const QByteArray game_ = "3\n4\n[[0,0],[7,9],[12,2],[5,5]]\n";

private Q_SLOTS:
    void init() { takeNewFolder(); }

    void aSearchIsItsOwnSteps_data() { addLanguages(); }
    void aSearchIsItsOwnSteps() {
        QFETCH(const QString, ending);
        const QJsonObject result = watched("path", ending, watchedProgram("path", ending), "1\n2 1 9 7\n");
        QVERIFY2(result["watched"].toBool() && result["status"] == 0 && result["first_wrong"].isNull(),
                 qPrintable(result["summary"].toString()));
        QCOMPARE(stepsOf(result), ownStepsOf(result));
        QCOMPARE(result["output"], "5\n");
        QCOMPARE(result["steps"][0]["opened"].toArray().size(), 3);
        const QJsonValue second = result["steps"][1];
        const QMap<QString, QJsonValue> gs{{"py", 1}, {"cpp", 5}, {"c", 1}, {"java", 1}, {"js", QJsonValue()}};
        QCOMPARE(second["g"], gs[ending]);
        QCOMPARE(second["f"].isNull(), ending == "c" || ending == "js");
    }

    void aTableIsItsOwnCells_data() { addLanguages(); }
    void aTableIsItsOwnCells() {
        QFETCH(const QString, ending);
        const QJsonObject result = watched("game", ending, watchedProgram("game", ending), game_);
        QVERIFY2(result["watched"].toBool() && result["status"] == 0, qPrintable(result["summary"].toString()));
        QCOMPARE(stepsOf(result), ownStepsOf(result));
        const std::array<Square, 5> pieces{{{3, 4}, {0, 0}, {7, 9}, {12, 2}, {5, 5}}};
        const Board board(50, 50);
        std::set<std::pair<int, int>> pairs;
        for (const QJsonValueConstRef each : result["distances"].toArray()) {
            const auto [from, to] = std::pair(each.toObject()["from"].toInt(), each.toObject()["to"].toInt());
            QCOMPARE(each.toObject()["moves"].toInt(),
                     bfsDistances(board, pieces[from + 1])[board.indexOf(pieces[to + 1])]);
            pairs.insert(std::minmax(from, to));
        }
        QCOMPARE(pairs.size(), 10U);
    }

    void aSlipStopsAtItsStep_data() {
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QByteArray>("program");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<int>("step");
        QTest::addColumn<QByteArray>("line");
        const auto add = [](const char* fault, const QString& problem, const QByteArray& from, const QByteArray& to,
                            const QByteArray& input, int step, const QByteArray& line) {
            QTest::newRow(fault) << problem << watchedProgram(problem, "py", from, to) << input << step << line;
        };
        add("not-a-move", "path", "(2, -1)", "(1, 1)", "1\n5 5 6 6\n", 1, "heappush");
        add("off-board", "path", "1 <= nx", "0 <= nx", "1\n1 1 2 2\n", 1, "heappush");
        add("neighbour-missed", "path", "in MOVES", "in MOVES[1:]", "1\n5 5 6 7\n", 1, "heappush");
        add("not-lowest", "path", "heapq.heappop(heap)", "heap.pop(heap.index(min(heap, key=lambda e: e[0] - e[1])))",
            "1\n2 2 1 1\n", 3, "heap.pop");
        add("not-lowest by h alone", "path", "(ng + estimate", "(estimate", "1\n2 2 1 1\n", 3, "heappop");
        add("wrong-g", "path", "g + 1", "g + 2", "1\n5 5 6 7\n", 1, "heappush");
        add("overestimate", "path", "/ 2\n", "* 3\n", "1\n4 1 1 1\n", 1, "heappush");
        add("stopped-early", "path", "tx and y", "tx or y", "1\n5 5 5 9\n", 1, "heappop");
        add("wrong-result", "path", "return g", "return g + 1", "1\n5 5 6 7\n", 0, "");
        add("wrong-distance", "game", "popleft", "pop", game_, 0, "grid[x][y] + 1");
        add("wrong-cell", "game", "min if", "max if", "1\n1\n[[0,5],[3,7],[7,3],[5,0]]\n", 9, "return best");
        add("wrong-result of the game", "game", "play(n, 0)", "play(n, 0) + 1", game_, 0, "");
    }
    void aSlipStopsAtItsStep() {
        QFETCH(const QString, problem);
        QFETCH(const QByteArray, program);
        QFETCH(const QByteArray, input);
        QFETCH(const int, step);
        QFETCH(const QByteArray, line);
        const QJsonObject result = watched(problem, "py", program, input);
        const QJsonValue wrong = result["first_wrong"];
        QVERIFY2(wrong["fault"] == QString(QTest::currentDataTag()).section(' ', 0, 0) && result["status"] == 3,
                 qPrintable(result["summary"].toString()));
        QCOMPARE(stepsOf(result), ownStepsOf(result));
        QCOMPARE(wrong["step"].toInt(), problem == "game" && step > 0 ? firstWrongCell(result) : step);
        QCOMPARE(wrong["line"].toInt(), line.isEmpty() ? 0 : lineOf(program, line));
    }

    void aRightAnswerIsNeverBlamed() {
        const QJsonObject result =
            watched("path", "py", watchedProgram("path", "py", "1 <= nx", "0 <= nx"), "1\n1 1 2 3\n");
        QVERIFY(result["steps"][0]["opened"].toArray().contains(QJsonArray{-1, 2}) && result["first_wrong"].isNull() &&
                result["status"] == 0);
    }

    void theLastQueryIsWatched() {
        const QJsonObject result =
            watched("path", "py", watchedProgram("path", "py"), "3\n1 1 8 8\n9 9 1 1\n4 4 5 6\n");
        QCOMPARE(stepsOf(result), (QStringList{"saw 3 3", "saw 4 5"}));
    }

    void withoutAnInputTheSmallestFailureIsWatched() {
        const QJsonObject result = watched("path", "py", watchedProgram("path", "py", "1 <= nx", "0 <= nx"), {});
        QVERIFY(result["input"] == "1\n1 1 2 2\n" && result["got"] == 2 && result["expected"] == 4 &&
                result["first_wrong"]["fault"] == "off-board");
    }

    void aProgramThatFailsShowsWhatItDid() {
        for (const char* failure : {"1 // 0", "[0 for _ in iter(int, 1) if 0]"}) {
            const QByteArray program =
                watchedProgram("path", "py", "        for dx",
                               "        if g == 2 and x < 99: " + QByteArray(failure) + "\n        for dx");
            const QJsonObject result = watched("path", "py", program, "1\n2 1 9 7\n", "--time-limit 0.5");
            QVERIFY2(result["watched"].toBool() && result["got"].isNull() && result["first_wrong"].isNull() &&
                         result["status"] == 3,
                     qPrintable(result["summary"].toString()));
            QCOMPARE(stepsOf(result), ownStepsOf(result));
        }
    }

    void aLongRunIsCutShort() {
        const QJsonObject result = watched(
            "path", "c", watchedProgram("path", "c", "fprintf(stderr,", "if (0) printf("), "1\n1 1 1000 1000\n");
        QVERIFY(result["status"] == 0 && result["summary"].toString().contains("first 100,000 steps"));
        QCOMPARE(result["steps"].toArray().size(), 100'000);
    }

    void whatCannotBeWatchedSaysWhy() {
        QJsonObject result = watched("path", "py", "input()\nprint(1)", "1\n1 1 2 3\n");
        QVERIFY(!result["watched"].toBool() && result["status"] == 0 &&
                result["summary"].toString().contains("knightline pop"));
        result = watched(
            "path", "py",
            watchedProgram("path", "py", "return g", "return g + hasattr(__import__('builtins'), 'knightline_note')"),
            "1\n1 1 2 3\n");
        QVERIFY(result["steps"].toArray().isEmpty() && result["got"] == 1 &&
                result["summary"].toString().contains("ends differently"));
        result = watched("path", "py", "def (", "1\n1 1 2 3\n");
        QVERIFY(!result["watched"].toBool() && result["status"] == 3 &&
                result["errors"].toString().contains("SyntaxError"));
    }

    void aLineThatRefusesItsProbeGoesWithout() {
        const QJsonObject result = watched(
            "path", "c",
            watchedProgram("path", "c", "int head = 0,", "struct { int bits : 3; } odd; odd.bits = 1;\nint head = 0,"),
            "1\n2 1 9 7\n");
        QVERIFY(result["watched"].toBool() && stepsOf(result) == ownStepsOf(result));
    }

    void onePrintedLineMakesAProgramWatchable() {
        for (const auto& [problem, mark, input] :
             {std::tuple{"path", "knightline pop", QByteArray("1\n2 1 9 7\n")}, {"game", "knightline cell", game_}}) {
            const QByteArray program = watchedProgram(problem, "py", "saw", mark);
            const QJsonObject result = watched(problem, "py", program, input);
            QCOMPARE(stepsOf(result), result["errors"].toString().trimmed().replace(mark, "saw").split('\n'));
            QCOMPARE(result["steps"][0]["line"].toInt(), lineOf(program, mark));
        }
    }

private:
    /// By plain minimax from each cell's own position.
    static int firstWrongCell(const QJsonObject& result) {
        const std::vector<Square> pawns{{0, 5}, {3, 7}, {7, 3}, {5, 0}};
        const PlainGame game({Board(50, 50), {1, 1}, std::nullopt, pawns});
        const QJsonArray steps = result["steps"].toArray();
        for (int step = 0; step < steps.size(); ++step)
            if (steps[step]["value"] !=
                game.minimax({steps[step]["position"].toInt(), static_cast<PawnSet>(steps[step]["mask"].toInt())}))
                return step + 1;
        return 0;
    }
};

KNIGHTLINE_TEST(WatchTest)
#include "watch_test.moc"
