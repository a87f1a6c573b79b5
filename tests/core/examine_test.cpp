// The tests, shrinking and diagnosis, on programs that are functions.
#include "core/board/distance.h"
#include "core/check/examine.h"
#include "core/io/judge_text.h"
#include "tests/support/checks.h"
#include "tests/support/oracles.h"

using namespace knightline;
using namespace knightline::check;
using namespace knightline::test;

namespace {

/// `answer` sees the run and the case's place in it.
Report examined(const JudgeProblem& problem, const std::function<std::int64_t(const Cases&, std::size_t)>& answer,
                Form form = Form::WholeProgram) {
    return examine(problem, form, [&answer](const Cases& cases, Pace) {
        Response response;
        for (std::size_t i = 0; i < cases.size(); ++i)
            response.answers.push_back(answer(cases, i));
        return response;
    });
}

} // namespace

class ExamineTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTestsKeepToTheJudgesLimits() {
        for (const JudgeProblem* problem : {&pathProblem(), &gameProblem()}) {
            const bool isPath = problem == &pathProblem();
            TestRun tests;
            for (const TestRun& run : problem->testRuns(Form::WholeProgram)) {
                QCOMPARE_LE(run.size(), isPath ? 100U : 1U);
                tests.insert(tests.end(), run.begin(), run.end());
            }
            const Cases all = casesOf(tests);
            Cases forAMethod;
            for (const TestRun& run : problem->testRuns(Form::Method))
                append(forAMethod, casesOf(run));
            QVERIFY(forAMethod == all && std::ranges::is_sorted(tests, {}, &Test::size));
            QCOMPARE(tests.back().size, isPath ? 999 : 15);
            for (int pair = 0; isPath && pair < 4 * 256; ++pair)
                QVERIFY(
                    std::ranges::count(all, inCorner(1000, {{pair % 4, pair / 4 % 4}, {{pair / 16 % 4, pair / 64 % 4}}},
                                                     pair / 256)) > 0);
            for (const Cases& cases : {problem->testsToCopy(1), problem->testsToCopy(2), problem->memoryTests()})
                QVERIFY(readJudgeInput(*problem, problem->inputOf(cases)) == cases);
        }
        for (const JudgeProblem* problem : judgeProblems())
            for (const TestRun& run : problem->testRuns(Form::WholeProgram))
                QCOMPARE(problem->inputOf(readJudgeInput(*problem, problem->inputOf(casesOf(run)))),
                         problem->inputOf(casesOf(run)));
    }

    void theTestsTellEveryMethodFromTheOthers() {
        constexpr int kDeepestFirst = 3;
        for (const JudgeProblem* problem : judgeProblems())
            for (const MistakenMethod& method : problem->mistakenMethods()) {
                const auto answer = [&](const Cases& cases, std::size_t i) {
                    return method.work(cases[i], kDeepestFirst, {}).value_or(Working{}).answer();
                };
                const Report report =
                    examined(*problem, answer, problem->facts.method.empty() ? Form::WholeProgram : Form::Method);
                QVERIFY2(
                    report.diagnosis && report.diagnosis->mistake == method.mistake,
                    (nameIn(kMistakeNames, method.mistake) + ' ' + method.search.value_or(SearchSettings{}).heuristic)
                        .c_str());
                QCOMPARE(report.diagnosis->working->answer(), *report.got);
            }
    }

    void oneAnswerThatDoesNotFitLeavesNoDiagnosis() {
        const Report report = examined(pathProblem(), [](const Cases& cases, std::size_t i) {
            const Square apart = cases[i].goals.front() - cases[i].knight;
            return endlessDistance(std::abs(apart.x), std::abs(apart.y)) + (apart == Square{7, 6} ? 2 : 0);
        });
        QVERIFY(report.verdict == Verdict::Wrong && !report.diagnosis);
        // Some order among ties would give each of these two, but none that is right on all the rest.
        const Cases slips{{{500, 500}, {{501, 500}}}, {{500, 500}, {{504, 500}}}};
        QVERIFY(!examined(pathProblem(), [&slips](const Cases& cases, std::size_t i) {
                     return pathProblem().rightAnswer(cases[i]) + 2 * std::ranges::count(slips, cases[i]);
                 }).diagnosis);
        const Cases one{{{0, 0}, {{1, 1}}}};
        QVERIFY(!examineAnswers(pathProblem(), one, {.answers = {5}}).diagnosis);
    }

    void aLargeFailureShrinks() {
        const Report far = examined(pathProblem(), [](const Cases& cases, std::size_t i) {
            return std::min(pathProblem().rightAnswer(cases[i]), 127);
        });
        QVERIFY(far.input.size() == 1 && far.expected == 128 && far.got == 127 && !far.diagnosis);
        const Report many = examined(gameProblem(), [](const Cases& cases, std::size_t) {
            return cases[0].goals.size() > 10 ? 0 : gameProblem().rightAnswer(cases[0]);
        });
        QCOMPARE(many.input.front().goals.size(), 11U);
    }

    void stateLeftOverKeepsBothQueries() {
        const Report report = examined(pathProblem(), [](const Cases& cases, std::size_t i) {
            const auto earlier = std::ranges::find(cases, cases[i].goals, &Case::goals);
            return pathProblem().rightAnswer(*earlier);
        });
        QVERIFY(report.input.size() == 2 && report.failing == 1 && report.failsOnlyAfterOthers && !report.diagnosis);
        QCOMPARE(*report.got, pathProblem().rightAnswer(report.input[0]));
    }

    void aCrashAndAHangAreTracedToTheirQuery() {
        for (const Verdict trouble : {Verdict::Crashed, Verdict::TooSlow}) {
            const Report report = examine(pathProblem(), Form::WholeProgram, [trouble](const Cases& cases, Pace) {
                Response response;
                for (const Case& one : cases) {
                    response.answers.push_back(pathProblem().rightAnswer(one));
                    response.trouble = response.answers.back() == 0 ? trouble : response.trouble;
                }
                return response.trouble ? Response{trouble} : response;
            });
            QVERIFY(report.verdict == trouble && report.input.size() == 1 && report.expected == 0);
        }
    }

    void afterATimeOutEachQueryIsRunAlone() {
        for (const bool isWrong : {false, true}) {
            const Case slip = pathProblem().testRuns(Form::WholeProgram)[1][80].question;
            const Report report = examine(pathProblem(), Form::WholeProgram, [&](const Cases& cases, Pace) {
                Response response;
                for (const Case& one : cases)
                    response.answers.push_back(pathProblem().rightAnswer(one) + (isWrong && one == slip ? 2 : 0));
                return cases.size() > 60 ? Response{Verdict::TooSlow} : response;
            });
            QVERIFY(isWrong ? report.verdict == Verdict::Wrong && report.input == Cases{slip}
                            : report.verdict == Verdict::TooSlow && report.input.size() == 100);
        }
    }

    void chanceIsNeverTakenForLeftOverStateOrAMistake() {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const JudgeProblem& problem = seed % 2 == 0 ? pathProblem() : gameProblem();
            const Report report = examined(
                problem,
                [&](const Cases& cases, std::size_t i) {
                    return problem.rightAnswer(cases[i]) + (random.chance(0.1) ? 1 : 0);
                },
                seed % 4 == 1 ? Form::Method : Form::WholeProgram);
            QVERIFY2(report.verdict == Verdict::Wrong && report.varies && !report.failsOnlyAfterOthers &&
                         !report.diagnosis,
                     QByteArray::number(seed));
        }
    }

    void aMethodsTroubleIsTracedToItsGame() {
        for (const Verdict trouble : {Verdict::Crashed, Verdict::TooSlow}) {
            const Report report = examine(gameProblem(), Form::Method, [trouble](const Cases& cases, Pace) {
                Response response;
                for (const Case& one : cases) {
                    if (one.goals.size() > 8)
                        return Response{trouble, response.answers};
                    response.answers.push_back(gameProblem().rightAnswer(one));
                }
                return response;
            });
            QVERIFY(report.verdict == trouble && report.input.size() == 1 && report.rightUpTo == 8 &&
                    report.failedAt == 9);
            QCOMPARE(report.input.front().goals.size(), 9U);
        }
    }
};

KNIGHTLINE_TEST(ExamineTest)
#include "examine_test.moc"
