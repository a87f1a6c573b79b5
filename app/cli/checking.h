// The commands for a student's work. Those that check give the exit status.
#pragma once

#include "app/cli/commands.h"

namespace knightline::cli {

struct CheckRequest {
    Mode mode = Mode::Path;
    std::vector<std::string> programs;
    std::optional<double> timeLimit;
    std::optional<std::string> marksFile;
    std::optional<std::string> inputFile;
    std::optional<std::string> answersFile;
    bool json = false;
    std::uint64_t seed = 1;
};

/// Prints each program's result as soon as those before it are known.
int checkWork(const CheckRequest& request);
void printTests(const CheckRequest& request, HeldOutput& out);
int checkSteps(const Request& request, const std::string& logFile, HeldOutput& out);

} // namespace knightline::cli
