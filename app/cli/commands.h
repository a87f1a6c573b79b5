// What knightline-cli does once its flags are parsed.
#pragma once

#include "app/cli/held_output.h"
#include "core/io/overrides.h"
#include "core/search/settings.h"

namespace knightline::cli {

struct Request {
    std::optional<std::string> file; ///< "-" is standard input; empty takes the position from the flags.
    Overrides overrides;
    SettingTexts settings;
    bool json = false;
    std::optional<std::string> traceFile;

    /// How a message names the input: "positions.txt: ", or nothing for flags.
    std::string origin() const;
};

/// Bad usage that the flag parser cannot see.
class UsageError : public std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The file with the flags laid over it. Warnings go to standard error.
Input load(const Request& request);
SearchSettings settingsOf(const Input& input, const Request& request);

void answerPaths(const Request& request, HeldOutput& out);
void answerGames(const Request& request, HeldOutput& out);
void answerHeuristic(const Request& request, HeldOutput& out);

} // namespace knightline::cli
