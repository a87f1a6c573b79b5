#include "core/io/json_text.h"
#include "core/io/piece_names.h"
#include "core/io/writers.h"
#include "core/search/formula.h"
#include "core/search/settings.h"

namespace knightline {
namespace {

/// A string for each row, from the top.
template <typename Symbol>
std::string pictureOf(const Board& board, const Symbol& symbolAt) {
    std::string rows = "[";
    std::string row(board.width(), ' ');
    for (int y = board.height() - 1; y >= 0; --y) {
        for (int x = 0; x < board.width(); ++x)
            row[x] = symbolAt(Square{x, y});
        rows.append("\n    ").append(jsonString(row)).append(y > 0 ? "," : "\n  ]");
    }
    return rows;
}

/// A list takes about 12 bytes a wall and a picture one a square, so no board's walls pass 17 MB.
JsonMember wallsOf(const Board& board) {
    constexpr std::size_t kAlwaysListed = 256;
    if (board.wallCount() <= std::max(kAlwaysListed, board.area() / 12))
        return {"walls", jsonSquares(board.walls())};
    return {"wall-rows", pictureOf(board, [&board](Square square) { return board.isWall(square) ? '#' : '.'; })};
}

} // namespace

int scenarioVersionFor(const SearchSettings& settings) {
    const bool hasFirstAlgorithm = settings.algorithm == Algorithm::AStar || settings.algorithm == Algorithm::Bfs ||
                                   settings.algorithm == Algorithm::Greedy;
    return hasFirstAlgorithm && settings.weight == 1 && !usesCodeSyntax(settings.heuristic) &&
                   settings.heuristic.find("octile") == std::string::npos
               ? 1
               : 2;
}

int scenarioVersionFor(const Setup& setup) {
    const Board& board = setup.scenario.board;
    return board.hasTerrain() || !board.piece().isKnight() ? 2 : scenarioVersionFor(setup.settings);
}

std::string writeSearchSettings(const SearchSettings& settings) {
    std::vector<JsonMember> members{{"algorithm", jsonString(nameIn(kAlgorithmNames, settings.algorithm))},
                                    {"heuristic", jsonString(settings.heuristic)},
                                    {"tie-break", jsonString(nameIn(kTieBreakNames, settings.tieBreak))},
                                    {"revisit", jsonString(nameIn(kRevisitNames, settings.revisit))},
                                    {"move-cost", jsonFraction(settings.moveCost)}};
    if (settings.weight != 1)
        members.push_back({"weight", jsonFraction(settings.weight)});
    return jsonObject(members);
}

std::string writeScenario(const Setup& setup) {
    const Scenario& scenario = setup.scenario;
    std::vector<JsonMember> members{{"format", jsonString("knightline")},
                                    {"version", jsonNumber(scenarioVersionFor(setup))},
                                    {"mode", jsonString(nameIn(kModeNames, setup.mode))},
                                    {"labels", jsonString(nameIn(kNotationNames, setup.notation))},
                                    {"search", writeSearchSettings(setup.settings)},
                                    {"board", jsonObject({{"width", jsonNumber(scenario.board.width())},
                                                          {"height", jsonNumber(scenario.board.height())}})},
                                    {"knight", jsonSquare(scenario.knight)}};
    if (scenario.target)
        members.push_back({"target", jsonSquare(*scenario.target)});
    members.push_back({"pawns", jsonSquares(scenario.pawns)});
    const Board& board = scenario.board;
    members.push_back(wallsOf(board));
    if (!board.piece().isKnight())
        members.push_back({"piece", jsonString(pieceName(board.piece()))});
    if (board.hasTerrain())
        members.push_back({"terrain-rows", pictureOf(board, [&board](Square square) {
                               return " .23456789"[board.terrainAt(square)];
                           })});
    return jsonDocument(members);
}

} // namespace knightline
