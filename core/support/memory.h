#pragma once

#include <filesystem>
#include <optional>

namespace knightline {

/// What the system could give without swapping or killing the process, where it says.
std::optional<std::size_t> availableMemory();

/// The same from Linux's /proc and control groups, under `root`.
std::optional<std::size_t> availableMemoryUnder(const std::filesystem::path& root);

} // namespace knightline
