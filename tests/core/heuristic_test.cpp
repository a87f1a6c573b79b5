#include "core/search/heuristic.h"
#include "core/search/heuristic_check.h"
#include "core/search/longer_route.h"
#include "core/search/router.h"
#include "core/search/settings.h"
#include "tests/support/checks.h"
#include "tests/support/oracles.h"

using namespace knightline;
using namespace knightline::test;

class HeuristicTest : public QObject {
    Q_OBJECT

    static HeuristicVerdict judge(const std::string& formula, double moveCost = 1) {
        return checkHeuristic(Board(), {.heuristic = formula, .moveCost = moveCost}, std::nullopt);
    }

private Q_SLOTS:
    void formulasMayBePastedFromCode() {
        const auto at = [](const char* formula) { return toDouble(Heuristic(formula)({1, 9}, {4, 2})); };
        QCOMPARE(at("1000*x1 + 100*y1 + 10*x2 + y2"), 1942);
        QCOMPARE(at("(x1-x2)**2 + (y1 - y2) ** 2"), 58);
        QCOMPARE(at("Math.abs(x1-x2) + math.pow(dy, 2)"), 52);
        QCOMPARE(at("1 + dy//2*3"), 10);
        QCOMPARE(at("9 + (x1-x2)//2"), 7); // Downward, as in Python.
        QCOMPARE(at("2**3**2 - -2**2"), 516);
        // Only far from the first column does it overestimate, so no offset's value may be taken for another's.
        QCOMPARE(checkHeuristic(Board(), {.heuristic = "x1==7 && x2==6 && y1==0 && y2==2 ? 2 : 0"}, std::nullopt)
                     .overestimates,
                 1);
    }

    void formulasEvaluate() {
        const std::vector<std::pair<std::string, double>> cases{{"dx+dy", 7},           {"sqrt(dx^2+dy^2)", 5},
                                                                {"MAX (dx, dy, 1)", 4}, {"min(dx,dy)", 3},
                                                                {"abs(dx-dy)", 1},      {"floor(dx/2)", 1},
                                                                {"ceil(dx/2)", 2},      {"2*chebyshev", 4},
                                                                {"knight+zero", 3},     {"（dx＋dy）×２", 14},
                                                                {"dx>=3 ? 1 : 2", 1},   {" Knight ", 3},
                                                                {"0.5 && 0.5", 1},      {"1e2", 100}};
        for (const auto& [formula, value] : cases)
            QCOMPARE(Heuristic(formula)({3, 4}, {0, 0}), toCost(value));
    }

    void theSignsThatWeWriteCanBeTyped() {
        const Board board;
        for (const auto& [typed, value] : {std::pair{"dx² + dy²", 25.0},
                                           {"√(dx²+dy²)·2", 10},
                                           {"√dy·dx", 6},
                                           {"100-dx³", 73},
                                           {"(dx+dy) % 4", 3},
                                           {"2*(dx-dy)%5", 3}})
            QVERIFY2(toDouble(Heuristic(typed, board)({0, 0}, {3, 4})) == value, typed);
    }

    void badFormulasGiveThePlace_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<int>("place");
        const auto row = [](const char* formula, Cause cause, int place) {
            QTest::newRow(formula) << formula << cause << place;
        };
        row("dx+", Cause::FormulaIncomplete, 4);
        row("(dx+dy", Cause::FormulaIncomplete, 7);
        row("dx+dz", Cause::FormulaUnknownName, 4);
        row("sin(dx)", Cause::FormulaUnknownName, 1);
        row("dx + * dy", Cause::FormulaUnexpected, 6);
        row("dx dy", Cause::FormulaUnexpected, 4);
        row("2dx", Cause::FormulaUnexpected, 2);
        row("dx)", Cause::FormulaUnexpected, 3);
        row("dx=3", Cause::FormulaUnexpected, 3);
        row("1,5*dx", Cause::FormulaUnexpected, 2);
        row("dx+\"a\"", Cause::FormulaUnexpected, 4);
        row("dx+马", Cause::FormulaUnexpected, 4);
        row("dx² dy", Cause::FormulaUnexpected, 5);
        row("dx$", Cause::FormulaUnexpected, 3);
        row("abs(1,2)", Cause::FormulaArguments, 8);
    }
    void badFormulasGiveThePlace() {
        QFETCH(QString, formula);
        QFETCH(Cause, cause);
        QFETCH(int, place);
        const std::optional<Problem> problem = problemOf([&] { const Heuristic parsed(formula.toStdString()); });
        QVERIFY(problem);
        QCOMPARE(problem->cause, cause);
        QCOMPARE(std::get<std::int64_t>(problem->details[0]), place);
    }

    void limitsAreErrors() {
        QCOMPARE(causeOf([] { const Heuristic parsed(std::string(501, '1')); }), Cause::FormulaTooLong);
        QCOMPARE(causeOf([] { const Heuristic parsed(" "); }), Cause::FormulaEmpty);
        for (const char* formula : {"dx-dy", "1/(dx-3)", "sqrt(dx-dy)", "max(1,sqrt(-1))", "1e9+1"}) {
            const std::optional<Problem> problem = problemOf([&] { Heuristic{formula}({3, 4}, {0, 0}); });
            QVERIFY2(problem && problem->cause == Cause::FormulaValue, formula);
            QCOMPARE(std::get<Square>(problem->details[0]), (Square{3, 4}));
        }
        QCOMPARE(causeOf([] { checkHeuristic(Board(51, 50), {}, std::nullopt); }), Cause::TooManyPairs);
    }

    void textbookDistancesOverestimate() {
        QCOMPARE(judge("dx+dy").overestimates, 3116);
        QCOMPARE(judge("sqrt(dx^2+dy^2)").overestimates, 3116);
        QCOMPARE(judge("max(dx,dy)").overestimates, 2812);
        const Overestimate first = *judge("dx+dy").counterexample;
        QCOMPARE(first.knight, (Square{0, 0}));
        QCOMPARE(first.target, (Square{1, 2}));
        QCOMPARE(first.estimate, 3 * kCostUnit);
        QCOMPARE(first.distance, kCostUnit);
    }

    void verdicts() {
        for (const auto& [heuristicValue, name] : kHeuristicNames) {
            const HeuristicVerdict verdict = judge(std::string(name));
            QVERIFY(verdict.admissible() && verdict.consistent && !verdict.counterexample);
        }
        QVERIFY(judge("dx+dy", 3).admissible() && judge("dx+dy", 3).consistent);
        QVERIFY(judge("knight/3", 1 / 3.0).admissible() && judge("knight/3", 1 / 3.0).consistent);
        QVERIFY(!judge("knight", 0.5).admissible());
        const HeuristicVerdict patchy = judge("knight * (dx - 2*floor(dx/2))");
        QVERIFY(patchy.admissible() && !patchy.consistent);
        QCOMPARE(judge("1").overestimates, 64);
        QVERIFY(!judge("1").consistent);
    }

    void oneTargetOnALargeBoard() {
        const Board board(70, 60);
        const std::vector<int> distances = bfsDistances(board, {5, 5});
        int expected = 0;
        for (std::uint32_t index = 0; index < board.area(); ++index)
            expected += static_cast<int>(std::abs(board.squareAt(index).x - 5) > distances[index]);
        QCOMPARE(checkHeuristic(board, {.heuristic = "dx"}, Square{5, 5}).overestimates, expected);
    }

    void longerRouteIsRealAndOnTheSmallestBoard() {
        for (const SearchSettings& settings : {SearchSettings{.heuristic = "dx+dy"}, tutorialPreset()}) {
            const std::optional<LongerRoute> found = findLongerRoute(settings);
            QVERIFY(found);
            const Scenario& scenario = found->scenario;
            QCOMPARE(found->cheapest.whole, bfsDistance(scenario.board, scenario.knight, *scenario.target));
            QCOMPARE(movesOf(Router(scenario.board, settings).route(scenario.knight, *scenario.target)),
                     found->cost.whole);
            QCOMPARE_GT(found->cost.whole, found->cheapest.whole);
            for (int size = 0; size < 144; ++size) {
                const Board board(size % 12 + 1, size / 12 + 1);
                Router router(board, settings);
                for (std::uint32_t pair = 0; board.area() < scenario.board.area() && pair < board.area() * board.area();
                     ++pair) {
                    const Square from = board.squareAt(pair / board.area());
                    const Square to = board.squareAt(pair % board.area());
                    QCOMPARE(movesOf(router.route(from, to)).value_or(-1), bfsDistance(board, from, to));
                }
            }
        }
        QVERIFY(!findLongerRoute({.heuristic = "euclidean/2"}));
    }
};

KNIGHTLINE_TEST(HeuristicTest)
#include "heuristic_test.moc"
