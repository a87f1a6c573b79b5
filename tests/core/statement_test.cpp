// Queries among other things: notes, tables, statements, write-ups and drawings.
#include "core/io/json_text.h"
#include "core/io/overrides.h"
#include "tests/support/checks.h"

using namespace knightline;
using namespace knightline::test;

namespace {

QString positionsIn(const QString& text) {
    try {
        const Input input = readInput(text.toStdString());
        QStringList positions;
        for (const Query& query : input.queries) {
            const Board& board = input.boardOf(query);
            positions << QString::fromStdString(std::to_string(board.width()) + 'x' + std::to_string(board.height()) +
                                                jsonSquare(*query.knight) +
                                                (query.target ? jsonSquare(*query.target) : "") +
                                                (query.pawns.empty() ? "" : jsonSquares(query.pawns)) +
                                                (board.wallCount() > 0 ? '#' + jsonSquares(board.walls()) : ""));
        }
        return positions.join(' ');
    } catch (const Error& error) {
        return error.what();
    }
}

const QString kTwoQueries = "1000x1000[4,1][6,3] 1000x1000[0,2][1,7]";
const QString kTwoMoves = "8x8[4,1][4,3] 8x8[0,0][1,1]";
const QString kOneCase = "50x50[3,4][[1,2],[5,6]]";
const QString kCaseLine = "kx = 3, ky = 4, positions = [[1,2],[5,6]]";
const QString kScenarioText =
    R"({"format": "knightline", "version": 1, "board": {"width": 4, "height": 3}, "knight": [0, 1]})";
const QString kPython = "class Solution:\n    def maxMoves(self, kx, ky, positions):\n        steps = [\n"
                        "            [1, 2], [2, 1],\n            [-1, 2],\n        ]\n"
                        "        positions = positions + [[kx, ky]]\n        kx = 0\n        return dp[0][at[1]]\n";

} // namespace

class StatementTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFieldOfTwoLinesKeepsTheNumbersOfLaterLines() {
        QCOMPARE(positionsIn("x1,y1,x2,y2,note\n5,2,7,4,\"a\nb\"\n1,3,2,8.5,c"),
                 "line 4: '8.5' is not a whole number.");
    }

    void readingALargeInputCanBeCancelled() {
        const QString map = "type octile\nheight 999\nwidth 999\nmap\n" + (QString(999, '.') + '\n').repeated(999);
        const QString scenario =
            R"({"format": "knightline", "version": 1, "board": {"width": 9, "height": 9}, "knight": [0, 0], "walls": [)" +
            QString("[1,1],").repeated(99'999) + "[1,1]]}";
        for (const QString& text : {QString("1 1 2 2\n").repeated(50'000), QString("a1 h8\n").repeated(50'000),
                                    (kCaseLine + '\n').repeated(9'000), map, scenario})
            for (const double from : {0.0, 0.2, 0.8})
                QVERIFY_THROWS_EXCEPTION(Cancelled, readInput(text.toStdString(), {}, [from](double done) {
                                             return done < from || done > from + 0.1;
                                         }));
    }

    void read_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto rows = [](const QString& expected, const QStringList& texts) {
            for (const QString& text : texts)
                QTest::newRow(text.left(110).toUtf8().toPercentEncoding(" ,[]=<>/#:|")) << text << expected;
        };
        rows(
            kTwoQueries,
            {"5 2 7 4 # from the book, page 12\n1 3 2 8", "2 # count\n5 2 7 4// first\n1 3 2 8#last",
             "5,2,7,4,a note of 3 words\n1,3,2,8,", "5 2 7 4 from the book\n1 3 2 8 (a corner)",
             "1. 5 2 7 4\n2. 1 3 2 8", "- 5 2 7 4\n- 1 3 2 8", "2\n5 2 7 4\n1 3 2 8\nCopy",
             "# 9 9 9 9\n5 2 7 4\n1 3 2 8", "// Input: 9 9 9 9\n5 2 7 4\n1 3 2 8",
             // Tables
             "id,x1,y1,x2,y2\n#1,5,2,7,4\n# 9,9,9,9,9\n#2,1,3,2,8", "x1,y1,x2,y2\n5,2,7,4\n#9,9,9,9\n1,3,2,8",
             "note,x1,y1,x2,y2\n\"a \"\"b\"\"\n9,9,9,9\",5,2,7,4\nc,1,3,2,8", "5 2 7 4\n<script>\n1 3 2 8",
             "5&#32;2&#x20;7&#xA0;4<br>1&#xff0c;3&#44;2&comma;8", "x1,x2,y1,y2\n5,7,2,4\n1,2,3,8",
             "y2;x2;y1;x1\n4;7;2;5\n8;2;3;1", "# x1 x2 y1 y2\n5 7 2 4\n1 2 3 8", ",x1,y1,x2,y2\n0,5,2,7,4\n1,1,3,2,8",
             "#,x1,y1,x2,y2\n1,5,2,7,4\n2,1,3,2,8", "name,x1,y1,x2,y2,moves\n\"a, b\",5,2,7,4,2\nnote,1,3,2,8,",
             "case,x1,y1,x2,y2\ntry #1,5,2,7,4\nexample 2,1,3,2,8",
             "name\tx1\tx2\ty1\ty2\nthe 1 st\t5\t7\t2\t4\n\t1\t2\t3\t8", "id x1 y1 x2 y2\n1 5 2 7 4\n2 1 3 2 8",
             "| x1 | x2 | y1 | y2 |\n|:--|--:|---|---|\n| 5 | 7 | 2 | 4 |\n| 1 | 2 | 3 | 8 |",
             "Start X,Target X,Start Y,Target Y\n5,7,2,4\n1,2,3,8", "b1 b2 a1 a2\n7 4 5 2\n2 8 1 3",
             "x1,x2,y1,y2\n5,7,2,4\nx1,y1,x2,y2\n1,3,2,8", "Each line is x1 y1 x2 y2\n5 2 7 4\n1 3 2 8",
             ("<table><tr><th>x1</th><th>x2</th><th>y1</th><th>y2</th></tr><tr><td>5</td><td>7</td><td>2</td><td>4</td>"
              "</tr><tr><td>1</td><td>2</td><td>3</td><td>8</td></tr></table>"),
             // Statements
             "<h3>Sample Input</h3><pre>2<br>5&nbsp;2 7 4<br/>1 3 2 8</pre><h3>Sample Output</h3><pre>2<br>4</pre>",
             "// Input:\n// 2\n// 5 2 7 4\n// 1 3 2 8\n// Output:\n// 2\nint main()\n{\n    int d[] = {1, 2};\n}",
             "测试输入：\n2\n5 2 7 4\n1 3 2 8\n预期输出：\n2\n4\n你的输出：\n2\n6",
             ("From (1, 1) to (2, 2) is far, as dx = |x1 - x2|, dy = |y1 - y2|.\n127\n## Input\n2\n5 2 7 4\n1 3 2 8\n"
              "## Output\n2\n4\n```cpp\ninput = read();\ncase 1:\nint d[] = {(1, 2), (2, 1), (-1, 2),\n1, 2, 2, "
              "1,\n};\n```")});
        rows(kTwoMoves,
             {"1. e2 e4\n2. a1 b2", "1) e2-e4\n(2) a1 b2", "e2 e4 # easy\na1 b2 is a corner", "1.e2e4\n2.a1b2"});
        rows(kOneCase, {"<p><b>Input:</b> <span class=\"io\">" + kCaseLine + "</span></p><p><b>Output:</b> 7</p>",
                        "<script>kx = 9</script><style>p{}</style>" + kCaseLine,
                        "**Input:** kx = 3, ky = 4, positions = \\[\\[1,2\\],\\[5,6\\]\\]",
                        "- **Input:** `" + kCaseLine + "`", "// Input: " + kCaseLine + "\n// Output: 7\n" + kPython,
                        kPython + "# Input: " + kCaseLine + "\n# Output: 7",
                        "/*\n * Example 1:\n * Input: " + kCaseLine + "\n * Output: 7\n */\nint f()\n{\n}",
                        "-- Input: " + kCaseLine, kCaseLine + "  # the first sample",
                        "# 3283\nLet dp[mask][at[i]] be the rest.\n\nInput: " + kCaseLine +
                            "\nOutput: 7\n## Solution\n" + kPython,
                        ("Wrong Answer\n12 / 648 testcases passed\nInput\nkx =\n3\nky =\n4\npositions "
                         "=\n[[1,2],[5,6]]\nUse Testcase\n"
                         "Output\n6\nExpected\n7")});
        rows("8x8[0,0][[1,2]]",
             {"[Event \"e2 e4\"]\n[SetUp \"1\"]\n[FEN \"8/8/8/8/8/1p6/8/N7 w - - 0 1\"]\n\n1. b2 b1 *"});
        rows("8x8[0,0][7,0] 100x100[0,0][30,50]",
             {"2\n8\n0 0\n7 0\n100\n0 0\n30 50",
              "Sample Input\n2\n8\n0 0\n7 0\n\n100\n0 0\n30 50\nSample Output\n5\n28"});
        rows("4x3[0,2][3,0][[1,0]]#[[0,1],[1,1],[2,1],[3,1]]",
             {"K...\n####\n.P.H", "4 3\nS . . .\n# # * *\n. p . T", "Steps\n3x4\n```\nk…\n****\n.p.e\n```\nOutput\n3",
              "# my board\nK...\n\n####\n\n.P.G"});
        rows("4x3[0,1]",
             {"# Week 3\n```json\n" + kScenarioText + "\n```\nNow move the knight.", kScenarioText + "\nA note."});
    }
    void read() {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(positionsIn(text), expected);
    }

    void refused_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<int>("line");
        const auto row = [](const QString& text, Cause cause, int line) {
            QTest::newRow(text.right(60).toUtf8().toPercentEncoding(" ,[]=<>/#:|")) << text << cause << line;
        };
        row("the first one is 5 2 7 4, from the book\n1 3 2 8", Cause::NotFourNumbers, 1);
        row("try e2 to e4 first\n1 3 2 8", Cause::NotFourNumbers, 1);
        row("5 2 7 4 and then 1 1 2 2\n1 3 2 8", Cause::NotFourNumbers, 1);
        row("5 2 7 4 9\n1 3 2 8", Cause::NotFourNumbers, 1);
        row("class 3\n1 1 x y\n1 3 2 8", Cause::NotWholeNumber, 2);
        row("e2 e4 e5\na1 b2", Cause::NotTwoSquares, 1);
        row(kCaseLine + "\nand also 1 1 2 2", Cause::NotWholeNumber, 2);
        row("x1,x2,y1,y3\n5,7,2,4", Cause::ColumnNames, 1);
        row("id,x1,y1,x2,y2\n1,5,2,7", Cause::ColumnCount, 2);
        row("x1,x2,y1,y2\n0,5,7,2,4", Cause::ColumnCount, 2);
        row("where x1 x2 y1 y2 are whole\n5 7 2 4", Cause::ColumnCount, 2);
        row("x1,x2,y1,y2\n5,,2,4", Cause::NotWholeNumber, 2);
        row("<p>1 3 2 8</p><p>1 3 2 8</p>\n<p>1 3 2 0</p>", Cause::TargetOffBoard, 2);
        row("2\n8\n0 0\n7 0\n4\n0 0\n7 0", Cause::TargetOffBoard, 6);
        row("2\n8\n0 0\n7 0\n4\n0 0", Cause::QueryIncomplete, 5);
        row("3\n8\n0 0\n7 0", Cause::CountMismatch, 1);
        row("1\n5000\n0 0\n7 0", Cause::BoardSize, 2);
        row("[Event \"Club\"]\n\n1. e4 e5", Cause::PgnWithoutFen, 0);
        row(".x..\nK..H", Cause::NotARow, 1);
        row("K...\n##\n...H", Cause::MapRowLength, 2);
        row("K..\n..S", Cause::KnightTwice, 2);
        row("K.T\n..G", Cause::TargetTwice, 2);
        row("3 3\nK..\n..H", Cause::DrawnSize, 1);
        row("board:\n  width: 8\n  height: 8\nknight: [2, 4]\npawns: [[1, 2]]", Cause::UnknownFormat, 1);
        row("[board]\nwidth = 8\nheight = 8", Cause::UnknownFormat, 1);
        row(kScenarioText + '\n' + kScenarioText, Cause::JsonSyntax, 2);
    }
    void refused() {
        QFETCH(QString, text);
        QFETCH(Cause, cause);
        QFETCH(int, line);
        const std::optional<Problem> problem = problemOf([&] { readInput(text.toStdString()); });
        QVERIFY2(problem && problem->cause == cause && problem->line == line, qPrintable(positionsIn(text)));
    }

    void noQueryIsEverDropped() {
        const QStringList before{
            "", "1. ", "- ", "first ", "the sample of the book: ", "Q1: ", "> ", "第一题 ", "(1) "};
        const QStringList after{"",      " # c",    " // c", ", a note", " is in the book on page 12 of it",
                                " -> 2", " 是样例", ";"};
        const QStringList titles{"", "Week 3\n", "class notes (draft)\n", "```\n"};
        for (const auto& [first, second, both] :
             {std::tuple{"5 2 7 4", "1 3 2 8", kTwoQueries}, {"e2 e4", "a1 b2", kTwoMoves}}) {
            for (int i = 0; i < before.size() * after.size() * titles.size(); ++i) {
                const QString text = titles[i % titles.size()] + before[i / titles.size() % before.size()] + first +
                                     after[i / titles.size() / before.size()] + '\n' + second;
                QVERIFY2(positionsIn(text) == both || positionsIn(text).startsWith("line "), qPrintable(text));
            }
        }
    }

    void onlyAScenarioMayBeSavedOver() {
        const auto isOnly = [](const QString& text) { return readInput(text.toStdString()).isOnlyAScenario; };
        QVERIFY(isOnly("\uFEFF\r\n" + kScenarioText + "\r\n"));
        for (const QString& more :
             {"Notes\n" + kScenarioText, kScenarioText + "\nNotes", "```\n" + kScenarioText + "\n```",
              kScenarioText.chopped(1) + R"(, "note": "mine"})", QString("e2 e4")})
            QVERIFY2(!isOnly(more), qPrintable(more));
    }

    void flagsTakeSquaresAsJsonPrintsThem() {
        const auto squares = [](const char* text) {
            std::vector<Square> all;
            std::ranges::transform(parseSquares(text), std::back_inserter(all), &TypedSquare::square);
            return jsonSquares(all);
        };
        for (const char* text : {"[[1,2],[3,4]]", "[1, 2] [3, 4]", "1,2 3,4", "[b3,d5]", "(1,2);(3,4)"})
            QCOMPARE(squares(text), "[[1,2],[3,4]]");
        QCOMPARE(squares("[]"), "[]");
        for (const char* text : {"[1,2,3]", "[1],[2]", "1,2,3,4"})
            QVERIFY2(problemOf([&] { parseSquares(text); }), text);
    }
};

KNIGHTLINE_TEST(StatementTest)
#include "statement_test.moc"
