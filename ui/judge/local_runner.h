#pragma once

#include "ui/judge/toolbox.h"

namespace knightline::ui {

struct RunnerOptions {
    ToolChoices tools{};
    bool wantsSandbox = true;

    /// A sentence for the user. Empty if programs will run in the sandbox.
    QString whyUnconfined() const;

    friend bool operator==(const RunnerOptions&, const RunnerOptions&) = default;
};

/// Builds with this computer's own tools, and runs each program as a process. Throws Failure.
std::unique_ptr<ProgramRunner> makeLocalRunner(const RunnerOptions& options);

} // namespace knightline::ui
