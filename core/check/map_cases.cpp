#include "core/check/map_cases.h"

#include <algorithm>
#include <tuple>

namespace knightline::check {

namespace {

/// Above this, squares are not cleared one by one.
constexpr std::size_t kMostSquaresToClear = 150;

auto mapRankOf(const Case& one) {
    const Board& map = *one.map;
    int marked = 0;
    int costs = 0;
    for (std::uint32_t index = 0; index < map.area(); ++index) {
        const Square square = map.squareAt(index);
        marked += static_cast<int>(map.isWall(square) || map.terrainAt(square) > 1);
        costs += map.terrainAt(square);
    }
    const Square way = one.goals.front() - one.knight;
    return std::tuple(map.area(), marked, costs, std::abs(way.x) + std::abs(way.y));
}

/// The part from `low` to `high`.
Case cropped(const Case& one, Square low, Square high) {
    Board part(high.x - low.x + 1, high.y - low.y + 1);
    part.setPiece(one.map->piece());
    for (std::uint32_t index = 0; index < part.area(); ++index) {
        const Square square = part.squareAt(index);
        part.setWall(square, one.map->isWall(square + low));
        part.setTerrain(square, one.map->terrainAt(square + low));
    }
    return {one.knight - low, {one.goals.front() - low}, part};
}

void addCrops(Cases& all, const Case& one) {
    const Square target = one.goals.front();
    const Square last{one.map->width() - 1, one.map->height() - 1};
    const Square low{std::min(one.knight.x, target.x), std::min(one.knight.y, target.y)};
    const Square high{std::max(one.knight.x, target.x), std::max(one.knight.y, target.y)};
    for (const int margin : {0, 1, 2, 4})
        all.push_back(cropped(one, {std::max(0, low.x - margin), std::max(0, low.y - margin)},
                              {std::min(last.x, high.x + margin), std::min(last.y, high.y + margin)}));
    for (const bool byHalf : {true, false}) {
        const auto cut = [byHalf](int spare) { return byHalf ? spare / 2 : std::min(spare, 1); };
        all.push_back(cropped(one, {cut(low.x), 0}, last));
        all.push_back(cropped(one, {0, cut(low.y)}, last));
        all.push_back(cropped(one, {}, last - Square{cut(last.x - high.x), 0}));
        all.push_back(cropped(one, {}, last - Square{0, cut(last.y - high.y)}));
    }
}

void addNearerEnds(Cases& all, const Case& one) {
    const Square way = one.goals.front() - one.knight;
    for (const int share : {2, 4}) {
        const Square part{way.x / share, way.y / share};
        all.push_back({one.knight + part, one.goals, one.map});
        all.push_back({one.knight, {one.goals.front() - part}, one.map});
    }
}

void addPlainerMaps(Cases& all, const Case& one) {
    const Board& map = *one.map;
    all.emplace_back(one).map->clearTerrain();
    Board& open = *all.emplace_back(one).map;
    for (const Square wall : map.walls())
        open.setWall(wall, false);
    for (std::uint32_t index = 0; index < map.area() && map.area() <= kMostSquaresToClear; ++index) {
        const Square square = map.squareAt(index);
        if (map.isWall(square))
            all.emplace_back(one).map->setWall(square, false);
        for (int cost = 1; cost < std::min(3, map.terrainAt(square)); ++cost)
            all.emplace_back(one).map->setTerrain(square, cost);
    }
}

} // namespace

bool isSmallerMap(const Case& a, const Case& b) {
    return mapRankOf(a) < mapRankOf(b);
}

Cases smallerMaps(const Case& one) {
    Cases all;
    addCrops(all, one);
    addNearerEnds(all, one);
    addPlainerMaps(all, one);
    Cases smaller;
    for (const Case& each : all)
        if (isSmallerMap(each, one) && std::ranges::count(smaller, each) == 0)
            smaller.push_back(each);
    std::ranges::stable_sort(smaller, isSmallerMap);
    return smaller;
}

} // namespace knightline::check
