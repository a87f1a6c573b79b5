// Positions as text.
#pragma once

#include "core/board/judges.h"
#include "core/board/setup.h"

namespace knightline {

inline constexpr int kScenarioVersion = 2;

/// The oldest that can hold them, so that older releases open whatever they can.
int scenarioVersionFor(const SearchSettings& settings);
int scenarioVersionFor(const Setup& setup);

std::string writeScenario(const Setup& setup);
/// A scenario's "search".
std::string writeSearchSettings(const SearchSettings& settings);

/// Both are empty where the position does not fit the judge's board, or has walls. A path must also be a
/// knight's, without terrain.
std::optional<std::string> writeKamaCoder(const Scenario& scenario);
std::optional<std::string> writeLeetCode(const Scenario& scenario);

} // namespace knightline
