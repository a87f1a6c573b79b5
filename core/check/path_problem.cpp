// KamaCoder 127: the fewest moves of a knight on 1000×1000, for up to 100 queries.
#include "core/board/distance.h"
#include "core/board/judges.h"
#include "core/check/judge_problem.h"
#include "core/search/router.h"
#include "core/support/random.h"

namespace knightline::check {
namespace {

constexpr int kLastSquare = kKamaCoderSide - 1;
constexpr int kMostQueriesInARun = 100;

Cases pairsInCorner(int side, int corner) {
    const Board area(side, side);
    Cases pairs;
    for (std::uint32_t from = 0; from < area.area(); ++from)
        for (std::uint32_t to = 0; to < area.area(); ++to)
            pairs.push_back(inCorner(kKamaCoderSide, {area.squareAt(from), {area.squareAt(to)}}, corner));
    return pairs;
}

/// The judge's samples; a query twice, and backwards; and one that tells a board of 0 to 999 from an endless one.
Cases firstQueries() {
    return {{{4, 1}, {{4, 3}}},
            {{0, 0}, {{1, 1}}},
            {{0, 0}, {{7, 7}}},
            {{0, 0}, {{7, 6}}},
            {{1, 0}, {{2, 2}}},
            {{3, 5}, {{3, 5}}},
            {{0, 0}, {{7, 7}}},
            {{7, 7}, {{0, 0}}},
            {{1, 1}, {{0, 0}}},
            {{0, 0}, {{0, 0}}},
            {{kLastSquare - 1, kLastSquare - 1}, {{kLastSquare - 2, kLastSquare - 2}}}};
}

/// To and from each corner square, along each edge, and in the middle, with the ends up to 7 apart.
Cases nearQueries() {
    constexpr int kMiddle = kKamaCoderSide / 2;
    Cases all;
    for (int corner = 0; corner < kCorners; ++corner) {
        const auto add = [&](Square a, Square b) { all.push_back(inCorner(kKamaCoderSide, {a, {b}}, corner)); };
        for (std::uint32_t index = 0; index < 64; ++index) {
            const Square away = Board().squareAt(index);
            if (std::max(away.x, away.y) >= 4) {
                add(away, {});
                add({}, away);
            }
            if (away.x < 3 && corner % 3 == 0) {
                add(Square{0, kMiddle} + away, {0, kMiddle});
                add({kMiddle + away.y, away.x}, {kMiddle, 0});
            }
            if (away.x > 0 && away.x < 6 && away.y < 6)
                add({kMiddle, kMiddle}, Square{kMiddle, kMiddle} + away);
        }
    }
    return all;
}

/// One move again and again. On such a line, a square that is marked too early cannot be made up for.
Cases straightQueries(std::initializer_list<int> lengths) {
    constexpr Square kMiddle{kKamaCoderSide / 2, kKamaCoderSide / 2};
    Cases all;
    for (const int length : lengths)
        for (const Square move : kKnightMoves)
            all.push_back({kMiddle, {kMiddle + Square{move.x * length, move.y * length}}});
    return all;
}

/// A third of them end on an edge, where a search has the least room.
Cases randomQueries(int count, int apart, Random& random) {
    Cases all;
    const Board area(apart + 1, apart + 1);
    for (int i = 0; i < count; ++i) {
        const Square shift =
            i % 3 == 1 ? random.squareOn(Board(kKamaCoderSide - apart, kKamaCoderSide - apart)) : Square{};
        const Square knight = random.squareOn(area);
        const Square target = random.squareOn(area);
        all.push_back(inCorner(kKamaCoderSide, {knight + shift, {i % 3 == 2 ? Square{target.x, 0} : target + shift}},
                               random.below(kCorners)));
    }
    return all;
}

Cases farthestQueries() {
    return {
        {{0, 0}, {{kLastSquare, kLastSquare}}}, {{kLastSquare, 0}, {{0, 0}}}, {{0, kLastSquare}, {{kLastSquare, 1}}}};
}

std::vector<TestRun> pathRuns() {
    std::vector<TestRun> runs;
    const auto add = [&runs](const Cases& cases, int size) {
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (i % kMostQueriesInARun == 0)
                runs.emplace_back();
            runs.back().push_back({cases[i], size});
        }
    };
    add({{{0, 0}, {{1, 2}}}}, 7);
    Cases near = firstQueries();
    append(near, pairsInCorner(4, 0));
    add(near, 7);
    near.clear();
    for (const int corner : {3, 1, 2})
        append(near, pairsInCorner(4, corner));
    append(near, nearQueries());
    add(near, 7);
    Random random(127);
    Cases lines = straightQueries({4, 5, 6, 7});
    append(lines, randomQueries(kMostQueriesInARun - static_cast<int>(lines.size()), 15, random));
    add(lines, 15);
    for (const auto& [count, apart] : {std::pair{100, 30}, {15, 100}, {4, 300}})
        add(randomQueries(count, apart, random), apart);
    Cases far = farthestQueries();
    append(far, randomQueries(7, kLastSquare, random));
    add(far, kLastSquare);
    return runs;
}

Cases pathTestsToCopy(Random& random) {
    Cases all = firstQueries();
    for (int corner = 1; corner < kCorners; ++corner)
        all.push_back(inCorner(kKamaCoderSide, {{0, 0}, {{1, 1}}}, corner));
    Cases near = pairsInCorner(4, 0);
    append(near, nearQueries());
    for (const MistakenMethod& method : pathProblem().mistakenMethods()) {
        int wanted = method.mistake == Mistake::HeuristicOverestimates ? 4 : 0;
        for (auto one = near.begin(); one != near.end() && wanted > 0; ++one) {
            if (!goesWrong(method, pathProblem(), *one))
                continue;
            --wanted;
            if (std::ranges::count(all, *one) == 0)
                all.push_back(*one);
        }
    }
    append(all, straightQueries({5, 7}));
    Cases large = randomQueries(4, 100, random);
    append(large, randomQueries(2, kLastSquare, random));
    large.push_back(farthestQueries().front());
    append(all, randomQueries(10, 30, random));
    append(all, randomQueries(kMostQueriesInARun - static_cast<int>(all.size() + large.size()), 7, random));
    append(all, large);
    return all;
}

class PathProblem final : public JudgeProblem {
public:
    PathProblem()
        : JudgeProblem({.id = "path",
                        .mode = Mode::Path,
                        .boardSide = kKamaCoderSide,
                        .notation = Notation::FromOne,
                        .method = {},
                        .mostCasesInAnInput = kMostQueriesInARun,
                        .quickSize = 30}) {}

    bool isValid(const Case& one) const override {
        return one.goals.size() == 1 && board_.contains(one.knight) && board_.contains(one.goals.front());
    }

    Scenario scenarioOf(const Case& one) const override { return {board_, one.knight, one.goals.front()}; }

    std::string inputOf(const Cases& cases) const override {
        const auto text = [](Square square) {
            return std::to_string(square.x + 1) + ' ' + std::to_string(square.y + 1);
        };
        std::string input = std::to_string(cases.size()) + '\n';
        for (const Case& one : cases)
            input += text(one.knight) + ' ' + text(one.goals.front()) + '\n';
        return input;
    }

    int rightAnswer(const Case& one) const override { return openBoardDistance(board_, one.knight, one.goals.front()); }

    Working rightWorking(const Case& one) const override {
        const Route route = Router(board_).route(one.knight, one.goals.front());
        Working working;
        for (const Square square : std::span(route).subspan(1))
            working.legs.push_back({square, 1});
        return working;
    }

    Case example() const override { return {{0, 0}, {{7, 7}}}; }

    const std::vector<MistakenMethod>& mistakenMethods() const override {
        static const std::vector<MistakenMethod> methods = mistakenPathMethods();
        return methods;
    }

    const std::vector<TestRun>& testRuns(Form /*form*/) const override {
        static const std::vector<TestRun> runs = pathRuns();
        return runs;
    }

    Cases memoryTests() const override {
        Cases all = firstQueries();
        for (int corner = 0; corner < kCorners; ++corner)
            append(all, {inCorner(kKamaCoderSide, {{0, 0}, {{1, 1}}}, corner),
                         inCorner(kKamaCoderSide, {{3, 2}, {{0, 0}}}, corner)});
        return all;
    }

    Cases testsToCopy(std::uint64_t seed) const override {
        Random random(seed);
        return pathTestsToCopy(random);
    }

private:
    const Board board_{kKamaCoderSide, kKamaCoderSide};
};

} // namespace

const JudgeProblem& pathProblem() {
    static const PathProblem problem;
    return problem;
}

} // namespace knightline::check
