#include "core/io/writers.h"

#include "core/search/settings.h"

#include <nlohmann/json.hpp>

namespace knightline {
namespace {

template <typename Enum, std::size_t Count>
std::string nameOf(Enum value, const std::array<std::string_view, Count>& names) {
    return '"' + std::string(names[static_cast<std::size_t>(value)]) + '"';
}

/// A list takes about 12 bytes a wall and a picture one a square, so no board's file passes 17 MB.
std::string wallsEntry(const Board& board) {
    constexpr std::size_t kAlwaysListed = 256;
    if (board.wallCount() <= std::max(kAlwaysListed, board.area() / 12))
        return "\"walls\": " + jsonSquares(board.walls());
    std::string text = "\"wall-rows\": [";
    for (int y = board.height() - 1; y >= 0; --y) {
        text += "\n    \"";
        for (int x = 0; x < board.width(); ++x)
            text += board.isWall({x, y}) ? '#' : '.';
        text += y > 0 ? "\"," : "\"";
    }
    return text + "\n  ]";
}

} // namespace

std::string jsonSquare(Square square) {
    return '[' + std::to_string(square.x) + ',' + std::to_string(square.y) + ']';
}

std::string jsonSquares(std::span<const Square> squares) {
    std::string text = "[";
    for (const Square square : squares)
        text.append(text.size() > 1 ? "," : "").append(jsonSquare(square));
    return text + ']';
}

std::string jsonCost(Cost cost) {
    std::string fraction = std::to_string(kCostUnit + cost % kCostUnit).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(cost / kCostUnit) + (fraction.empty() ? "" : '.' + fraction);
}

// Laid out by hand, as a library would put every coordinate on a line of its own.
std::string writeScenario(const Setup& setup) {
    const Scenario& scenario = setup.scenario;
    const SearchSettings& settings = setup.settings;
    std::string text = "{\n  \"format\": \"knightline\",\n  \"version\": " + std::to_string(kScenarioVersion);
    const auto add = [&text](const std::string& entry) { text.append(",\n  ").append(entry); };
    add("\"mode\": " + nameOf(setup.mode, kModeNames));
    add("\"labels\": " + nameOf(setup.notation, kNotationNames));
    add(R"("search": {"algorithm": )" + nameOf(settings.algorithm, kAlgorithmNames) + ", \"heuristic\": " +
        nlohmann::json(settings.heuristic).dump() + ", \"tie-break\": " + nameOf(settings.tieBreak, kTieBreakNames) +
        ", \"revisit\": " + nameOf(settings.revisit, kRevisitNames) +
        ", \"move-cost\": " + nlohmann::json(settings.moveCost).dump() + '}');
    add(R"("board": {"width": )" + std::to_string(scenario.board.width()) +
        ", \"height\": " + std::to_string(scenario.board.height()) + '}');
    add("\"knight\": " + jsonSquare(scenario.knight));
    if (scenario.target)
        add("\"target\": " + jsonSquare(*scenario.target));
    add("\"pawns\": " + jsonSquares(scenario.pawns));
    add(wallsEntry(scenario.board));
    return text + "\n}\n";
}

} // namespace knightline
