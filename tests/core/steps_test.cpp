// Reading a student's log, and the legality of its steps.
#include "core/io/step_log.h"
#include "core/trace/trace.h"
#include "tests/support/checks.h"
#include "tests/support/oracles.h"

#include <queue>

using namespace knightline;
using namespace knightline::test;
using namespace knightline::check;

class StepsTest : public QObject {
    Q_OBJECT

    static Scenario toD4() { return {Board(), {0, 0}, Square{3, 3}}; }
    static CheckedLog checked(const char* log, const SearchSettings& settings = {.heuristic = "euclidean"}) {
        return checkStepLog(log, toD4(), settings, Notation::Chess);
    }
    static StepsReport followed(const char* log) { return checked(log).report; }

    /// The pops of the textbook's A*, whose heap keeps the entries that it has improved on.
    static std::string popsOfALazyHeap(const Scenario& position, bool pushesOnlyBetter, int& stalePops) {
        using Entry = std::tuple<double, int, Square>;
        const auto entryOf = [&](Square square, int g) {
            const Square way = square - *position.target;
            return Entry{g + std::max(std::abs(way.x), std::abs(way.y)) / 2.0, -g, square};
        };
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
        heap.push(entryOf(position.knight, 0));
        std::map<Square, int> best{{position.knight, 0}};
        std::set<Square> closed;
        std::string log;
        while (!heap.empty() && !closed.contains(*position.target)) {
            const auto [f, minusG, square] = heap.top();
            const int g = -minusG;
            heap.pop();
            log += QString("pop (%1, %2) g=%3 f=%4\n").arg(square.x).arg(square.y).arg(g).arg(f).toStdString();
            if (!closed.insert(square).second) {
                ++stalePops;
                continue;
            }
            for (const Square move : kKnightMoves) {
                const Square next = square + move;
                if (position.board.isFree(next) && (!pushesOnlyBetter || !best.contains(next) || g + 1 < best[next])) {
                    best[next] = g + 1;
                    heap.push(entryOf(next, g + 1));
                }
            }
        }
        return log;
    }

private Q_SLOTS:
    void everyOrderAmongTiesIsLegal() {
        Random random(17);
        for (int round = 0; round < 60; ++round) {
            Scenario position{boardWithWalls(7, 7, 0.2, random), {0, 0}, Square{6, 5}};
            position.board.setWall({0, 0}, false);
            position.board.setWall({6, 5}, false);
            position.board.setTerrain(random.squareOn(position.board), 4);
            position.board.setPiece(round % 4 == 0 ? PathPiece::grid8() : PathPiece());
            const SearchSettings judged{kAlgorithmNames[round / 3 % 4].value, round % 2 == 0 ? "dx+dy" : "euclidean",
                                        TieBreak::Deep, kRevisitNames[round % 3].value};
            SearchSettings theirs = judged;
            theirs.tieBreak = kTieBreakNames[random.below(3)].value;
            const SearchTrace trace(position, theirs);
            StepLog log;
            for (int step = 1; step <= trace.steps(); ++step)
                log.push_back({trace.expandedAt(step), LoggedValue{toDouble(trace.expandedNode(step).g), 6},
                               LoggedValue{toDouble(trace.expandedNode(step).f), 6}});
            const SearchTrace replayed(position, judged,
                                       [&](SearchListener& listener, const Progress&) {
                                           QVERIFY(!followSteps(position, judged, log, &listener).fault);
                                       },
                                       {});
            QVERIFY(replayed.route() == trace.route() && replayed.stays().size() == trace.stays().size());
        }
    }

    void theFirstFaultIsFound() {
        for (const auto& [log, step, fault] : {std::tuple{"", 1, Fault::StoppedEarly},
                                               {"b3", 1, Fault::NotOpen},
                                               {"a1\na1", 2, Fault::NotOpen},
                                               {"a1\n-1 99", 2, Fault::NotOpen},
                                               {"a1\nb3\nc5", 3, Fault::NotLowest},
                                               {"a1\nb3 g=2", 2, Fault::WrongValue},
                                               {"a1 f=2", 1, Fault::WrongValue},
                                               {"a1\nc2", 3, Fault::StoppedEarly},
                                               {"a1 f=1.9\nc2\nb3 f=2\nd4\nc5", 5, Fault::WentOn}}) {
            const StepsReport report = followed(log);
            QVERIFY2(report.fault == fault && report.legalSteps + 1 == step, log);
        }
        QCOMPARE(followed("a1\nb3\nc5").allowed, (std::vector<Square>{{2, 1}, {3, 3}}));
        QVERIFY(!followed("a1 f=1.89\nb3\nd4").fault);
    }

    void aLineIsReadAsPeoplePrintIt() {
        const Scenario position{Board(), {2, 3}, Square{7, 7}};
        for (const char* line : {"c4",
                                 "C4 g=1",
                                 "2 3",
                                 "2,3",
                                 "(2, 3)",
                                 "（2，3）",
                                 "step 7: expand [2, 3] -> (4, 4)",
                                 "Step 7 2 3",
                                 "7. c4",
                                 "g=1 f=4 2 3",
                                 "f = 1 + 3 = 4, at (2,3)",
                                 "(4.5, 2, 3)",
                                 "(4, 1, (2, 3))",
                                 "第7步 扩展 (2,3)",
                                 "pop x=2 y=3 h=9",
                                 "{'g': 1, 'pos': (2, 3)}",
                                 "cur=2,3\tg: 1",
                                 "pop 2 3 from (1, 1)",
                                 "(4, 2, 3)",
                                 "knight at c4"}) {
            const std::string text =
                std::string("start!\r\n\r\n") + line + "\r\n(4, 4)\r\nanswer: 4\r\nPath: (0, 0) -> (1, 2)\r\n";
            const StepLog log = readStepLog(text, position, Notation::Chess).steps;
            QVERIFY2(log.size() == 2 && log[0].square == (Square{2, 3}) && log[0].line == 3, line);
            QVERIFY2(agrees(log[0].g, kCostUnit) && agrees(log[0].f, 4 * kCostUnit), line);
        }
        for (const char* line : {"3 4 G=1 f=3.24", "(3,4) g(n)=1 f(n)=g(n)+h(n)=3.24", "g[3][4] = 1, f_score: 1+2*1.12",
                                 "c4 g 1 f 3.24", "c4 g值：1 f值：3.24"}) {
            const LoggedStep step = readStepLog(line, position, Notation::FromOne).steps.at(0);
            QVERIFY2(step.square == (Square{2, 3}) && step.g && step.g->value == 1 && step.f &&
                         qFuzzyCompare(step.f->value, 3.24),
                     line);
        }
    }

    void whatStandsAroundTheStepsIsNotBlamed() {
        for (const char* log : {"start (0,0) goal (3,3)\npop (0,0)\npop (1,2)\npop (3,3)",
                                "Start: a1\nGoal: d4\na1\nb3\nd4\nfound d4", "start a1\nvisit b3\nreached d4",
                                "pop a1\npush b3\n  push c2 g=9\nopen: [b3, c2]\npop b3\n入队 d4\npop d4",
                                "a1\nb3\nd4\n[(0, 0), (1, 2), (3, 3)]", "a1\nb3\nd4\nd4 <- b3 <- a1",
                                "a1\nb3\nd4\nShortest path:\na1\nb3\nd4", "a1 b3 d4", "order: [(0,0), (1,2), (3,3)]",
                                "1 0 0\n2 1 2\n3 3 3", "0 0 0\n1 2 1\n3 3 2", "0 0 0\n1 1 2\n2 3 3",
                                "step,x,y,g,f\n1,0,0,0,1.9\n2,1,2,1,2\n3,3,3,2,2",
                                "|#|node|g|h|f|\n|-|-|-|-|-|\n|1|(0, 0)|0|1.9|1.9|\n|2|(1, 2)|1|1|2|\n|3|d4|2|0|2|",
                                "a1 -> b3 c2\nb3 -> d4 c5\nd4"}) {
            const StepsReport report = followed(log);
            QVERIFY2(!report.fault && report.legalSteps == 3, log);
        }
        QVERIFY(!checked("a1 f=2e+06\nb3 g=1e+06\nd4 f=2E+06", {.heuristic = "knight*1000000", .moveCost = 1e6})
                     .report.fault);
    }

    void wrongValuesAreFoundHoweverTheyAreGiven() {
        for (const char* log : {"x,y,g,f\n0,0,0,1.9\n1,2,7,9", "square f(n) g(n)\na1 1.9 0\nb3 2 7", "a1\nb3 g(n)=7",
                                "a1\nb3 f=1+2*3", "a1\nb3 g=1e+06"})
            QVERIFY2(followed(log).fault == Fault::WrongValue && followed(log).legalSteps == 1, log);
        QVERIFY(checked("a1\nb3 g=1\nd4").reading.hasValues() && !checked("0 0 0\n1 2 7\n3 3 9").reading.hasValues());
    }

    void anotherBaseOrHeuristicIsHintedAt() {
        QCOMPARE(checked("1 1\n2 3\n4 4").legalWithLabels, Notation::FromOne);
        QCOMPARE(checked("a1 f=6\nb3 f=4\nd4 f=2").legalWithSettings->heuristic, "dx+dy");
        QCOMPARE(checked("a1 f=18\nb3 g=5 f=10\nd4 f=10").legalWithSettings->moveCost, 5);
        QVERIFY(!checked("a1 f=77\nb3\nd4").legalWithSettings && !checked("1 1\n5 5").legalWithLabels);
    }

    void whatIsAmbiguousIsCalledSo() {
        for (const char* log : {"5 6 7\n1 1 9", "0 0 1 2 3 3"})
            QVERIFY2(causeOf([log] { checked(log); }) == Cause::StepUnclear, log);
    }

    void aHeapsStaleEntriesAreLegal() {
        Random random(3);
        std::array<int, 2> stalePops{};
        for (int round = 0; round < 120; ++round) {
            Scenario position{boardWithWalls(9, 9, 0.3, random), {0, 0}, Square{8, 7}};
            position.board.setWall(*position.target, false);
            if (round % 4 == 0) // A search that cannot end early takes every entry.
                for (const Square move : kKnightMoves)
                    if (position.board.contains(*position.target + move))
                        position.board.setWall(*position.target + move, true);
            const int before = stalePops[round % 2];
            const std::string log = popsOfALazyHeap(position, round % 2 == 0, stalePops[round % 2]);
            const StepsReport report =
                checkStepLog(log, position, {.heuristic = "max(dx,dy)/2"}, Notation::FromZero).report;
            QVERIFY2(!report.fault, log.c_str());
            QCOMPARE(std::ssize(report.staleEntries), stalePops[round % 2] - before);
        }
        QVERIFY(stalePops[0] > 0 && stalePops[1] > 0);
        // No entry for a1 can come before those of f = 2.
        QCOMPARE(followed("a1\nb3\na1").fault, Fault::NotOpen);
    }
};

KNIGHTLINE_TEST(StepsTest)
#include "steps_test.moc"
