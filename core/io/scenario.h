// Knightline's own format, for a reader that finds a scenario inside other JSON.
#pragma once

#include "core/io/input.h"
#include "core/io/json.h"

namespace knightline {

bool isScenarioKey(std::string_view key);

/// It needs no "format", nor a "version". Throws Error, as readInput() does.
Input readEmbeddedScenario(const JsonValue& scenario);
/// An object such as a scenario's "search". Throws Error, and adds to `warnings`.
SettingTexts readSearchSettings(const JsonValue& search, std::vector<Problem>& warnings);

} // namespace knightline
