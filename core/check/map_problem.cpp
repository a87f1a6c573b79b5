// The cheapest route among walls and terrain, on up to 100×100, for up to 100 queries. No formula answers it.
#include "core/board/generate.h"
#include "core/board/judges.h"
#include "core/check/judge_problem.h"
#include "core/check/map_cases.h"
#include "core/support/random.h"

#include <algorithm>
#include <utility>

namespace knightline::check {

namespace {

constexpr int kMostMapQueries = 100;

struct MapRecipe {
    int width;
    int height;
    double walls;
    double terrain;
    int queries;
};

Board randomMap(const MapRecipe& recipe, PathPiece piece, Random& random) {
    Board map(recipe.width, recipe.height);
    map.setPiece(piece);
    for (std::uint32_t index = 0; index < map.area(); ++index) {
        if (index > 0 && random.chance(recipe.walls))
            map.setWall(map.squareAt(index));
        else if (random.chance(recipe.terrain))
            map.setTerrain(map.squareAt(index), random.between(2, kMaxTerrain));
    }
    return map;
}

/// Every pair of squares if they are that few, and else random ones.
Cases queriesOn(const Board& map, int count, Random& random) {
    std::vector<Square> free;
    for (std::uint32_t index = 0; index < map.area(); ++index)
        if (map.isFree(map.squareAt(index)))
            free.push_back(map.squareAt(index));
    const std::size_t pairs = free.size() * free.size();
    Cases all{{free.back(), {free.front()}, map}};
    for (std::size_t i = 1; i < std::min<std::size_t>(pairs, count); ++i) {
        const std::size_t pair = std::cmp_less_equal(pairs, count) ? i : static_cast<std::size_t>(random.below(pairs));
        all.push_back({free[pair / free.size()], {free[pair % free.size()]}, map});
    }
    return all;
}

Case firstMapCase(PathPiece piece) {
    Board map(4, 3);
    map.setPiece(piece);
    map.setTerrain({1, 2}, 9);
    map.setWall({2, 2});
    map.setTerrain({2, 0}, 2);
    return {{0, 0}, {{1, 2}}, map};
}

std::vector<TestRun> mapRuns(PathPiece piece) {
    std::vector<TestRun> runs;
    const auto add = [&runs](const Cases& cases) {
        TestRun& run = runs.emplace_back();
        for (const Case& one : cases)
            run.push_back({one, std::max(one.map->width(), one.map->height())});
    };
    add({firstMapCase(piece)});
    Random random(100);
    for (const MapRecipe& recipe : std::initializer_list<MapRecipe>{{1, 1, 0, 1, 1},
                                                                    {3, 3, 0, 0.5, 81},
                                                                    {4, 3, 0.2, 0.4, 100},
                                                                    {1, 4, 0, 0.5, 16},
                                                                    {3, 5, 0.2, 0.5, 100},
                                                                    {5, 4, 0.3, 0, 100},
                                                                    {7, 6, 0, 0.6, 100},
                                                                    {6, 8, 0.3, 0.5, 100},
                                                                    {12, 9, 0.1, 0.15, 100},
                                                                    {11, 12, 0.4, 0.9, 100},
                                                                    {30, 21, 0.2, 0.1, 50},
                                                                    {23, 30, 0.1, 0.9, 50},
                                                                    {kMapSide, 61, 0.3, 0.3, 10},
                                                                    {kMapSide, kMapSide, 0.05, 0.9, 10}})
        add(queriesOn(randomMap(recipe, piece, random), recipe.queries, random));
    const Scenario winding =
        withWallShape({randomMap({kMapSide, kMapSide, 0, 1, 0}, piece, random)}, WallShape::Corridors);
    add({{winding.knight, {*winding.target}, winding.board}});
    return runs;
}

class MapProblem final : public JudgeProblem {
public:
    MapProblem(std::string_view id, PathPiece piece)
        : JudgeProblem({.id = id,
                        .mode = Mode::Path,
                        .boardSide = kMapSide,
                        .notation = Notation::FromOne,
                        .method = {},
                        .mostCasesInAnInput = kMostMapQueries,
                        .quickSize = 12,
                        .pieceOnMap = piece}) {}

    bool isValid(const Case& one) const override {
        return one.map && one.map->piece() == facts.pieceOnMap &&
               std::max(one.map->width(), one.map->height()) <= kMapSide && one.goals.size() == 1 &&
               one.map->isFree(one.knight) && one.map->isFree(one.goals.front());
    }
    Scenario scenarioOf(const Case& one) const override { return {*one.map, one.knight, one.goals.front()}; }

    std::string inputOf(const Cases& cases) const override {
        const Board& map = *cases.front().map;
        const auto text = [](Square square) {
            return std::to_string(square.x + 1) + ' ' + std::to_string(square.y + 1);
        };
        std::string input = text({map.width() - 1, map.height() - 1}) + '\n';
        for (int y = map.height() - 1; y >= 0; --y) {
            for (Square square{0, y}; square.x < map.width(); ++square.x)
                input += map.isWall(square)           ? '#'
                         : map.terrainAt(square) == 1 ? '.'
                                                      : static_cast<char>('0' + map.terrainAt(square));
            input += '\n';
        }
        input += std::to_string(cases.size()) + '\n';
        for (const Case& one : cases)
            input += text(one.knight) + ' ' + text(one.goals.front()) + '\n';
        return input;
    }

    int rightAnswer(const Case& one) const override { return rightWorking(one).answer(); }
    Working rightWorking(const Case& one) const override { return cheapestOn(*one.map, one.knight, one.goals.front()); }

    const std::vector<MistakenMethod>& mistakenMethods() const override {
        static const std::vector<MistakenMethod> ofKnight = mistakenMapMethods({});
        static const std::vector<MistakenMethod> ofGrid = mistakenMapMethods(PathPiece::grid4());
        return facts.pieceOnMap->isKnight() ? ofKnight : ofGrid;
    }
    const std::vector<TestRun>& testRuns(Form /*form*/) const override {
        static const std::vector<TestRun> ofKnight = mapRuns({});
        static const std::vector<TestRun> ofGrid = mapRuns(PathPiece::grid4());
        return facts.pieceOnMap->isKnight() ? ofKnight : ofGrid;
    }
    Cases memoryTests() const override {
        Random random(1);
        return queriesOn(randomMap({kMapSide, kMapSide, 0.1, 0.3, 0}, *facts.pieceOnMap, random), 3, random);
    }
    Cases testsToCopy(std::uint64_t seed) const override {
        Random random(seed);
        return queriesOn(
            randomMap({12, 9, facts.pieceOnMap->isKnight() ? 0.45 : 0.25, 0.4, 0}, *facts.pieceOnMap, random),
            kMostMapQueries, random);
    }

    Case example() const override { return firstMapCase(*facts.pieceOnMap); }

    bool isSmaller(const Case& a, const Case& b) const override { return isSmallerMap(a, b); }
    Cases smallerCases(const Case& one) const override {
        Cases smaller = smallerMaps(one);
        std::erase_if(smaller, [this](const Case& each) { return !isValid(each); });
        return smaller;
    }
};

} // namespace

const JudgeProblem& mapProblem(PathPiece piece) {
    static const MapProblem ofKnight("map", {});
    static const MapProblem ofGrid("map-grid4", PathPiece::grid4());
    if (!piece.isKnight() && piece != PathPiece::grid4())
        throw Error(Cause::MapPiece);
    return piece.isKnight() ? ofKnight : ofGrid;
}

} // namespace knightline::check
