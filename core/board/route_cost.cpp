#include "core/board/route_cost.h"

#include <iomanip>
#include <sstream>

namespace knightline {

std::string RouteCost::text() const {
    if (diagonal == 0)
        return std::to_string(whole);
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::fixed << std::setprecision(8) << value();
    return text.str();
}

std::optional<RouteCost> costOf(const Board& board, const Route& route) {
    if (route.empty())
        return std::nullopt;
    RouteCost cost;
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Square move = route[i] - route[i - 1];
        const bool isDiagonal = board.piece() == PathPiece::grid8() && move.x != 0 && move.y != 0;
        (isDiagonal ? cost.diagonal : cost.whole) += board.terrainAt(route[i]);
    }
    return cost;
}

} // namespace knightline
