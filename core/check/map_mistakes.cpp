// Wrong ways to find the cheapest route on a map.
#include "core/check/mistakes.h"
#include "core/search/router.h"

namespace knightline::check {

namespace {

template <typename Source>
Board redrawn(const Board& map, const Source& sourceOf) {
    Board changed = map;
    for (std::uint32_t index = 0; index < map.area(); ++index) {
        const Square square = map.squareAt(index);
        changed.setWall(square, map.isWall(sourceOf(square)));
        changed.setTerrain(square, map.terrainAt(sourceOf(square)));
    }
    return changed;
}

std::optional<Working> ignoringTerrain(const Case& one, int /*tieOrder*/, const Progress& /*progress*/) {
    Board plain = *one.map;
    plain.clearTerrain();
    return cheapestOn(plain, one.knight, one.goals.front());
}

std::optional<Working> withRowsUpsideDown(const Case& one, int /*tieOrder*/, const Progress& /*progress*/) {
    Board flipped =
        redrawn(*one.map, [&one](Square square) { return Square{square.x, one.map->height() - 1 - square.y}; });
    if (flipped.isWall(one.knight) || flipped.isWall(one.goals.front()))
        return std::nullopt;
    return cheapestOn(flipped, one.knight, one.goals.front());
}

/// The same routes are cheapest, as each pays for the start in place of the target.
std::optional<Working> payingOnLeaving(const Case& one, int /*tieOrder*/, const Progress& /*progress*/) {
    Working working = cheapestOn(*one.map, one.knight, one.goals.front());
    for (int cost = one.map->terrainAt(one.knight); Working::Leg & leg : working.legs)
        std::swap(leg.moves, cost);
    return working;
}

} // namespace

Working cheapestOn(const Board& map, Square from, Square to) {
    const Route route = Router(map).route(from, to);
    Working working{.findsNoRoute = route.empty()};
    for (std::size_t move = 1; move < route.size(); ++move)
        working.legs.push_back({route[move], map.terrainAt(route[move])});
    return working;
}

std::vector<MistakenMethod> mistakenMapMethods(PathPiece piece) {
    std::vector<MistakenMethod> methods{{Mistake::TerrainIgnored, ignoringTerrain},
                                        {Mistake::RowsUpsideDown, withRowsUpsideDown},
                                        {Mistake::PaysOnLeaving, payingOnLeaving}};
    std::ranges::move(mistakenSearches(piece), std::back_inserter(methods));
    return methods;
}

} // namespace knightline::check
