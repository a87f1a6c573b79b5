// The commands for a student's work. Those that check give the exit status.
#pragma once

#include "app/cli/commands.h"
#include "core/check/judge_problem.h"

namespace knightline::cli {

struct CheckRequest {
    const check::JudgeProblem* problem = nullptr;
    std::optional<PathPiece> piece;
    std::vector<std::string> programs;
    std::optional<double> timeLimit;
    std::optional<std::string> marksFile;
    std::optional<std::string> inputFile;
    std::optional<std::string> answersFile;
    std::vector<std::string> tools; ///< Each is NAME=PATH.
    bool noSandbox = false;
    bool json = false;
    std::uint64_t seed = 1;
};

int checkWork(const CheckRequest& request);
int watchProgram(const CheckRequest& request);
void printTests(const CheckRequest& request, HeldOutput& out);
int checkSteps(const Request& request, const std::string& logFile, bool explains, HeldOutput& out);

} // namespace knightline::cli
