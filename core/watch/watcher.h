// Watches a program: learns its roles on a sample, and then reads any case by them. It does not know how a program is
// run.
#pragma once

#include "core/check/examine.h"
#include "core/watch/roles.h"

#include <variant>

namespace knightline::watch {

struct ProbedRun {
    check::Response response;
    std::string events;
};
using RunProbed = std::function<ProbedRun(const check::Cases&, const Probing&, const Progress&)>;

const Lens& lensFor(const check::JudgeProblem& problem);

/// Why a program was not watched.
enum class Obstacle {
    BreaksBuild,   ///< It does not compile with probes.
    NoFit,         ///< No search or table was found among its values.
    FailsOnSample, ///< It crashed or was stopped on the sample, before any was found.
    AnswerChanged, ///< With probes, it gave another answer.
    NoSteps,       ///< It answered this case without its search or its table.
};

class Watcher {
public:
    /// Runs the sample. The events are those of probes at `sites`, or if `arePrinted`, the program's own.
    Watcher(const check::JudgeProblem& problem, const std::vector<Site>& sites, bool arePrinted, RunProbed run,
            const Progress& progress);

    bool hasRoles() const { return roles_ != nullptr; }
    /// The last of the cases is watched. `plain` is what the unchanged program gave for them.
    std::variant<Sighting, Obstacle> watch(const check::Cases& cases, const check::Response& plain,
                                           const Progress& progress) const;

private:
    const check::JudgeProblem& problem_;
    int siteCount_;
    RunProbed run_;
    std::unique_ptr<Roles> roles_;
    bool failsOnSample_ = false;
};

} // namespace knightline::watch
