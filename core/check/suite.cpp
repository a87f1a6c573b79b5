#include "core/check/suite.h"

#include "core/check/mistakes.h"
#include "core/support/random.h"

namespace knightline::check {
namespace {

constexpr int kLastSquare = kKamaCoderSide - 1;
constexpr int kCorners = 4;

void append(Cases& all, const Cases& more) {
    all.insert(all.end(), more.begin(), more.end());
}

Cases pairsInCorner(int side, int corner) {
    const Board area(side, side);
    Cases pairs;
    for (std::uint32_t from = 0; from < area.area(); ++from)
        for (std::uint32_t to = 0; to < area.area(); ++to)
            pairs.push_back(inCorner(Mode::Path, {area.squareAt(from), {area.squareAt(to)}}, corner));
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
        const auto add = [&](Square a, Square b) { all.push_back(inCorner(Mode::Path, {a, {b}}, corner)); };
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
        all.push_back(inCorner(Mode::Path, {knight + shift, {i % 3 == 2 ? Square{target.x, 0} : target + shift}},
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
                runs.push_back({{}, size});
            runs.back().cases.push_back(cases[i]);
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

Case randomGame(int pawns, int side, Random& random) {
    const Board area(side, side);
    for (;;) {
        Case one{random.squareOn(area)};
        while (std::ssize(one.goals) < pawns)
            one.goals.push_back(random.squareOn(area));
        if (isValid(Mode::Game, one))
            return one;
    }
}

/// With the fewest pawns, from `pawns` up, and close together.
Case gameThatShows(const MistakenMethod& method, int pawns, Random& random) {
    constexpr int kTriesASize = 40;
    for (;; ++pawns)
        for (int side = 3; side <= 7; ++side)
            for (int attempt = 0; attempt < kTriesASize; ++attempt)
                if (Case one = randomGame(pawns, side, random); goesWrong(method, Mode::Game, one))
                    return one;
}

/// The judge's samples, each corner's trap, and for each mistake, the smallest game and some with more pawns.
Cases tellingGames(std::initializer_list<int> leastPawns, Random& random) {
    Cases all{{{1, 1}, {{0, 0}}}, {{0, 2}, {{1, 1}, {2, 2}, {3, 3}}}, {{0, 0}, {{1, 2}, {2, 4}}}};
    for (int corner = 1; corner < kCorners; ++corner)
        all.push_back(inCorner(Mode::Game, {{0, 0}, {{1, 1}}}, corner));
    for (const MistakenMethod& method : mistakenMethods(Mode::Game))
        for (const int pawns : leastPawns)
            if (const Case one = gameThatShows(method, pawns, random); std::ranges::count(all, one) == 0)
                all.push_back(one);
    return all;
}

void sortByPawns(Cases& games) {
    std::ranges::stable_sort(games, {}, [](const Case& one) { return one.goals.size(); });
}

std::vector<TestRun> gameRuns() {
    Random random(3283);
    Cases all = tellingGames({1, 4}, random);
    constexpr int kLast = kLeetCodeSide - 1;
    append(all, {{{0, 0}, {{kLast, kLast}}}, {{kLast, 0}, {{0, kLast}, {0, 0}}}, {{25, 25}, {{27, 27}, {25, 26}}}});
    for (int pawns = 2; pawns <= quickSizeOf(Mode::Game); ++pawns)
        for (const int side : {6, 10, kLeetCodeSide})
            all.push_back(inCorner(Mode::Game, randomGame(pawns, side, random), random.below(kCorners)));
    for (const int pawns : {7, 8, 9, 10, 12, kMostJudgePawns})
        all.push_back(randomGame(pawns, pawns % 4 == 0 ? 12 : kLeetCodeSide, random));
    sortByPawns(all);
    std::vector<TestRun> runs;
    for (const Case& one : all)
        runs.push_back({{one}, static_cast<int>(one.goals.size())});
    return runs;
}

Cases pathTestsToCopy(Random& random) {
    Cases all = firstQueries();
    for (int corner = 1; corner < kCorners; ++corner)
        all.push_back(inCorner(Mode::Path, {{0, 0}, {{1, 1}}}, corner));
    Cases near = pairsInCorner(4, 0);
    append(near, nearQueries());
    for (const MistakenMethod& method : mistakenMethods(Mode::Path)) {
        int wanted = method.mistake == Mistake::HeuristicOverestimates ? 4 : 0;
        for (auto one = near.begin(); one != near.end() && wanted > 0; ++one) {
            if (!goesWrong(method, Mode::Path, *one))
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

} // namespace

const std::vector<TestRun>& testRuns(Mode mode) {
    if (mode == Mode::Path) {
        static const std::vector<TestRun> runs = pathRuns();
        return runs;
    }
    static const std::vector<TestRun> runs = gameRuns();
    return runs;
}

Cases testsToCopy(Mode mode, std::uint64_t seed) {
    Random random(seed);
    if (mode == Mode::Path)
        return pathTestsToCopy(random);
    Cases all = tellingGames({2}, random);
    for (const int pawns : {3, 4, 5, 6, 8, kMostJudgePawns})
        all.push_back(randomGame(pawns, pawns < 5 ? 8 : kLeetCodeSide, random));
    sortByPawns(all);
    return all;
}

} // namespace knightline::check
