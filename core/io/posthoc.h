#pragma once

#include "core/trace/trace.h"

#include <iosfwd>

namespace knightline {

/// Posthoc opens no file whose name ends otherwise.
inline constexpr std::string_view kPosthocEnding = ".trace.json";

/// Writes the search as a Posthoc search trace, version 1.4.0.
void writePosthocTrace(std::ostream& out, const SearchTrace& trace, const Progress& progress = {});

} // namespace knightline
