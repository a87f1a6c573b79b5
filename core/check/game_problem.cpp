// LeetCode 3283: the total of moves when Alice and Bob capture up to 15 pawns on 50×50.
#include "core/board/judges.h"
#include "core/check/judge_problem.h"
#include "core/support/random.h"

#include <set>

namespace knightline::check {
namespace {

constexpr int kMostJudgePawns = 15;
constexpr int kQuickPawns = 6;

Case randomGame(int pawns, int side, Random& random) {
    const Board area(side, side);
    for (;;) {
        Case one{random.squareOn(area)};
        while (std::ssize(one.goals) < pawns)
            one.goals.push_back(random.squareOn(area));
        if (gameProblem().isValid(one))
            return one;
    }
}

/// With the fewest pawns, from `pawns` up, and close together.
Case gameThatShows(const MistakenMethod& method, int pawns, Random& random) {
    constexpr int kTriesASize = 40;
    for (;; ++pawns)
        for (int side = 3; side <= 7; ++side)
            for (int attempt = 0; attempt < kTriesASize; ++attempt)
                if (Case one = randomGame(pawns, side, random); goesWrong(method, gameProblem(), one))
                    return one;
}

/// The judge's samples, and each corner's trap.
Cases firstGames() {
    Cases all{{{1, 1}, {{0, 0}}}, {{0, 2}, {{1, 1}, {2, 2}, {3, 3}}}, {{0, 0}, {{1, 2}, {2, 4}}}};
    for (int corner = 1; corner < kCorners; ++corner)
        all.push_back(inCorner(kLeetCodeSide, {{0, 0}, {{1, 1}}}, corner));
    return all;
}

/// Those, and for each mistake, the smallest game and some with more pawns.
Cases tellingGames(std::initializer_list<int> leastPawns, Random& random) {
    Cases all = firstGames();
    for (const MistakenMethod& method : gameProblem().mistakenMethods())
        for (const int pawns : leastPawns)
            if (const Case one = gameThatShows(method, pawns, random); std::ranges::count(all, one) == 0)
                all.push_back(one);
    return all;
}

void sortByPawns(Cases& games) {
    std::ranges::stable_sort(games, {}, [](const Case& one) { return one.goals.size(); });
}

Cases allGames() {
    Random random(3283);
    Cases all = tellingGames({1, 4}, random);
    constexpr int kLast = kLeetCodeSide - 1;
    append(all, {{{0, 0}, {{kLast, kLast}}}, {{kLast, 0}, {{0, kLast}, {0, 0}}}, {{25, 25}, {{27, 27}, {25, 26}}}});
    for (int pawns = 2; pawns <= kQuickPawns; ++pawns)
        for (const int side : {6, 10, kLeetCodeSide})
            all.push_back(inCorner(kLeetCodeSide, randomGame(pawns, side, random), random.below(kCorners)));
    for (const int pawns : {7, 8, 9, 10, 12, kMostJudgePawns})
        all.push_back(randomGame(pawns, pawns % 4 == 0 ? 12 : kLeetCodeSide, random));
    sortByPawns(all);
    return all;
}

/// A whole program gets one game a run. A method gets the quick games in one run, and the large ones in another.
std::vector<TestRun> gameRuns(Form form) {
    static const Cases games = allGames();
    std::vector<TestRun> runs;
    for (const Case& one : games) {
        const int pawns = static_cast<int>(one.goals.size());
        if (form == Form::WholeProgram || runs.empty() ||
            (pawns > kQuickPawns && runs.back().back().size <= kQuickPawns))
            runs.emplace_back();
        runs.back().push_back({one, pawns});
    }
    return runs;
}

class GameProblem final : public JudgeProblem {
public:
    GameProblem()
        : JudgeProblem({.id = "game",
                        .mode = Mode::Game,
                        .boardSide = kLeetCodeSide,
                        .notation = Notation::FromZero,
                        .method = "maxMoves",
                        .mostCasesInAnInput = 1,
                        .quickSize = kQuickPawns}) {}

    bool isValid(const Case& one) const override {
        std::set<Square> squares(one.goals.begin(), one.goals.end());
        squares.insert(one.knight);
        return std::ranges::all_of(squares, [this](Square square) { return board_.contains(square); }) &&
               !one.goals.empty() && one.goals.size() <= kMostJudgePawns && squares.size() == one.goals.size() + 1;
    }

    Scenario scenarioOf(const Case& one) const override { return {board_, one.knight, std::nullopt, one.goals}; }

    std::string inputOf(const Cases& cases) const override {
        const auto text = [](Square square, char between) {
            return std::to_string(square.x) + between + std::to_string(square.y);
        };
        std::string input;
        for (const Case& one : cases) {
            std::string pawns;
            for (const Square pawn : one.goals)
                pawns += (pawns.empty() ? "[" : ",[") + text(pawn, ',') + ']';
            input += text(one.knight, '\n') + "\n[" + pawns + "]\n";
        }
        return input;
    }

    int rightAnswer(const Case& one) const override { return GameSolution(scenarioOf(one)).total(); }

    Working rightWorking(const Case& one) const override {
        Working working;
        for (const Capture& capture : GameSolution(scenarioOf(one)).bestLine()) {
            working.legs.push_back({capture.route.back(), capture.moves()});
            working.order.push_back(capture.pawn);
        }
        return working;
    }

    Case example() const override { return {{0, 1}, {{2, 2}, {5, 3}}}; }

    const std::vector<MistakenMethod>& mistakenMethods() const override {
        static const std::vector<MistakenMethod> methods = mistakenGameMethods();
        return methods;
    }

    const std::vector<TestRun>& testRuns(Form form) const override {
        static const std::vector<TestRun> oneByOne = gameRuns(Form::WholeProgram);
        static const std::vector<TestRun> together = gameRuns(Form::Method);
        return form == Form::Method ? together : oneByOne;
    }

    Cases memoryTests() const override { return firstGames(); }

    Cases testsToCopy(std::uint64_t seed) const override {
        Random random(seed);
        Cases all = tellingGames({2}, random);
        for (const int pawns : {3, 4, 5, 6, 8, kMostJudgePawns})
            all.push_back(randomGame(pawns, pawns < 5 ? 8 : kLeetCodeSide, random));
        sortByPawns(all);
        return all;
    }

private:
    const Board board_{kLeetCodeSide, kLeetCodeSide};
};

} // namespace

const JudgeProblem& gameProblem() {
    static const GameProblem problem;
    return problem;
}

} // namespace knightline::check
