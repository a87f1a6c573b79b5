// Personal positions, which every platform and release must give alike, and the map problem.
#include "core/check/judge_problem.h"
#include "core/io/input.h"
#include "core/io/judge_text.h"
#include "core/tasks/positions.h"
#include "tests/support/checks.h"
#include "tests/support/oracles.h"

using namespace knightline;
using namespace knightline::test;

class PositionsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSeedGivesTheSamePositions() {
        const Setup search{{Board(6, 6), {0, 0}, Square{5, 4}}, Mode::Path, {.heuristic = "ceil(max(dx,dy)/2)"}};
        const Setup game{{Board(), {5, 0}, {}, {{6, 5}, {5, 6}, {4, 1}, {5, 3}}}, Mode::Game};
        std::string all;
        for (std::uint64_t seed = 0; seed < 10; ++seed)
            for (const Setup& each : {searchLike(search, seed), challengeLike(search, 8, seed), gameLike(game, seed),
                                      pruningLike(game, seed)})
                all += writeScenario(each);
        QCOMPARE(fingerprintOf("a"), 0xaf63dc4c8601ec8cU);
        QCOMPARE(QString::number(fingerprintOf(all), 16), "2695bf05a846f47e");
    }

    void mapsAreAnsweredAsPlainDijkstraDoes() {
        for (const PathPiece piece : {PathPiece(), PathPiece::grid4()}) {
            const check::JudgeProblem& problem = check::mapProblem(piece);
            int unreachable = 0;
            for (const check::TestRun& run : problem.testRuns(check::Form::WholeProgram)) {
                for (const check::Case& one : run.front().size <= 12 ? check::casesOf(run) : check::Cases()) {
                    const double cost = dijkstraCosts(*one.map, one.knight)[one.map->indexOf(one.goals.front())];
                    QCOMPARE(problem.rightAnswer(one), std::isinf(cost) ? -1 : qRound(cost));
                    unreachable += static_cast<int>(std::isinf(cost));
                }
            }
            QCOMPARE_GT(unreachable, 0);
        }
        QCOMPARE(check::mapProblem().rightAnswer(
                     readJudgeInput(check::mapProblem(), "4 3\n.9#.\n....\n..2.\n1\n1 1 2 3\n").front()),
                 9);
        QVERIFY(causeOf([] { readJudgeInput(check::mapProblem(), "2 1\n.#\n1\n1 1 2 1\n"); }) == Cause::NotMapInput);
    }
};

KNIGHTLINE_TEST(PositionsTest)
#include "positions_test.moc"
