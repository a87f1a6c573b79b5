#include "core/io/json_text.h"
#include "core/io/writers.h"
#include "core/search/formula.h"
#include "core/search/settings.h"

namespace knightline {
namespace {

/// A list takes about 12 bytes a wall and a picture one a square, so no board's file passes 17 MB.
JsonMember wallsOf(const Board& board) {
    constexpr std::size_t kAlwaysListed = 256;
    if (board.wallCount() <= std::max(kAlwaysListed, board.area() / 12))
        return {"walls", jsonSquares(board.walls())};
    std::string rows = "[";
    std::string row(board.width(), ' ');
    for (int y = board.height() - 1; y >= 0; --y) {
        for (int x = 0; x < board.width(); ++x)
            row[x] = board.isWall({x, y}) ? '#' : '.';
        rows.append("\n    ").append(jsonString(row)).append(y > 0 ? "," : "\n  ]");
    }
    return {"wall-rows", std::move(rows)};
}

} // namespace

int scenarioVersionFor(const SearchSettings& settings) {
    return usesCodeSyntax(settings.heuristic) ? 2 : 1;
}

std::string writeSearchSettings(const SearchSettings& settings) {
    return jsonObject({{"algorithm", jsonString(nameIn(kAlgorithmNames, settings.algorithm))},
                       {"heuristic", jsonString(settings.heuristic)},
                       {"tie-break", jsonString(nameIn(kTieBreakNames, settings.tieBreak))},
                       {"revisit", jsonString(nameIn(kRevisitNames, settings.revisit))},
                       {"move-cost", jsonFraction(settings.moveCost)}});
}

std::string writeScenario(const Setup& setup) {
    const Scenario& scenario = setup.scenario;
    std::vector<JsonMember> members{{"format", jsonString("knightline")},
                                    {"version", jsonNumber(scenarioVersionFor(setup.settings))},
                                    {"mode", jsonString(nameIn(kModeNames, setup.mode))},
                                    {"labels", jsonString(nameIn(kNotationNames, setup.notation))},
                                    {"search", writeSearchSettings(setup.settings)},
                                    {"board", jsonObject({{"width", jsonNumber(scenario.board.width())},
                                                          {"height", jsonNumber(scenario.board.height())}})},
                                    {"knight", jsonSquare(scenario.knight)}};
    if (scenario.target)
        members.push_back({"target", jsonSquare(*scenario.target)});
    members.push_back({"pawns", jsonSquares(scenario.pawns)});
    members.push_back(wallsOf(scenario.board));
    return jsonDocument(members);
}

} // namespace knightline
