// Search settings by name, and what follows from them.
#pragma once

#include <knightline/search.h>

#include <map>
#include <span>

namespace knightline {

inline constexpr std::array<std::string_view, 3> kAlgorithmNames{"astar", "bfs", "greedy"};
inline constexpr std::array<std::string_view, 3> kTieBreakNames{"deep", "fifo", "lifo"};
inline constexpr std::array<std::string_view, 3> kRevisitNames{"open", "reopen", "never"};

/// The index of `text` among `names`, in any letter case. Throws Error that lists the names.
std::size_t parseChoice(std::string_view text, std::span<const std::string_view> names, std::string_view setting);

/// Settings as flags and files spell them: "preset", "algorithm", "heuristic", "tie-break", "revisit", "move-cost".
using SettingTexts = std::map<std::string, std::string, std::less<>>;
inline constexpr std::array<std::string_view, 6> kSettingNames{"preset",    "algorithm", "heuristic",
                                                               "tie-break", "revisit",   "move-cost"};
/// Applies the preset first, so that a single setting overrides it. Throws Error for a bad value.
SearchSettings withSettings(SearchSettings settings, const SettingTexts& texts);

/// The A* that tutorials for KamaCoder 127 publish. Its routes are not always shortest.
SearchSettings tutorialPreset();

/// Throws Error for a move cost out of range.
Cost moveCostOf(const SearchSettings& settings);
/// BFS takes the oldest square whatever the setting says.
TieBreak tieBreakOf(const SearchSettings& settings);
/// True if the route is shortest on every board, so that no second search is needed to know.
bool guaranteesShortest(const SearchSettings& settings);

/// Of two open squares with equal f, the one with the smaller key goes first. `age` grows with each addition.
constexpr std::uint64_t tieKey(TieBreak tieBreak, std::uint32_t moves, std::uint32_t age) {
    switch (tieBreak) {
    case TieBreak::Deep: return std::uint64_t{~moves} << 32 | age;
    case TieBreak::Fifo: return age;
    case TieBreak::Lifo: return ~age;
    }
    return age;
}

} // namespace knightline
