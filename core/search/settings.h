// Search settings by name, and what follows from them.
#pragma once

#include "core/board/rules.h"
#include "core/support/names.h"

#include <map>

namespace knightline {

inline constexpr Names<Algorithm, 6> kAlgorithmNames{{{Algorithm::AStar, "astar"},
                                                      {Algorithm::Bfs, "bfs"},
                                                      {Algorithm::Greedy, "greedy"},
                                                      {Algorithm::Dijkstra, "dijkstra"},
                                                      {Algorithm::Bidirectional, "bidirectional"},
                                                      {Algorithm::Ida, "ida"}}};
inline constexpr Names<TieBreak, 3> kTieBreakNames{
    {{TieBreak::Deep, "deep"}, {TieBreak::Fifo, "fifo"}, {TieBreak::Lifo, "lifo"}}};
inline constexpr Names<Revisit, 3> kRevisitNames{
    {{Revisit::Open, "open"}, {Revisit::Reopen, "reopen"}, {Revisit::Never, "never"}}};

/// Settings as flags and files spell them, by kSettingNames.
using SettingTexts = std::map<std::string, std::string, std::less<>>;
inline constexpr std::array<std::string_view, 7> kSettingNames{"preset",  "algorithm", "heuristic", "tie-break",
                                                               "revisit", "move-cost", "weight"};
/// Applies the preset first, so that a single setting overrides it. Throws Error for a bad value.
SearchSettings withSettings(SearchSettings settings, const SettingTexts& texts);

/// The A* that tutorials for KamaCoder 127 publish. Its routes are not always shortest.
SearchSettings tutorialPreset();

/// Throws Error for a move cost out of range.
Cost moveCostOf(const SearchSettings& settings);
/// 1 where the algorithm takes none. Throws Error for a weight out of range.
double weightOf(const SearchSettings& settings);
/// h times the weight. Throws Error if that is too large.
Cost weighted(Cost h, double weight);
/// BFS takes the oldest square whatever the setting says.
TieBreak tieBreakOf(const SearchSettings& settings);
/// As the algorithm sees them: BFS is blind to costs.
Rules rulesFor(const Board& board, const SearchSettings& settings);

constexpr bool takesWeight(Algorithm algorithm) {
    return algorithm == Algorithm::AStar || algorithm == Algorithm::Ida;
}
constexpr bool takesHeuristic(Algorithm algorithm) {
    return takesWeight(algorithm) || algorithm == Algorithm::Greedy;
}
/// Whether it has one open list and one closed set. Only these follow the rule for revisits.
constexpr bool isBestFirst(Algorithm algorithm) {
    return algorithm != Algorithm::Bidirectional && algorithm != Algorithm::Ida;
}

/// True if every route on this board is cheapest, so that no second search is needed to know.
bool guaranteesCheapest(const SearchSettings& settings, const Board& board);

} // namespace knightline
