#pragma once

#include <knightline/error.h>

#include <iosfwd>

namespace knightline::cli {

/// Writes beside the file and renames, so that neither a failure nor Ctrl+C leaves a trace, and an older file stays
/// whole. `write` must report to the Progress that it is given. Throws std::system_error.
void writeOutputFile(const std::string& name, const Progress& progress,
                     const std::function<void(std::ostream&, const Progress&)>& write);

} // namespace knightline::cli
