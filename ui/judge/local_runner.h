#pragma once

#include "ui/judge/toolbox.h"
#include "ui/text/tr.h"

namespace knightline::ui {

struct RunnerOptions {
    ToolChoices tools{};
    bool wantsSandbox = true;

    /// A sentence for the user. Empty if programs will run in the sandbox.
    QString whyUnconfined() const { return wantsSandbox ? whyNoSandbox() : Tr::tr("The sandbox is turned off."); }

    friend bool operator==(const RunnerOptions&, const RunnerOptions&) = default;
};

/// On the desktop it builds with this computer's own tools, and runs each program as a process. In the page it uses
/// workers. Throws Failure.
std::unique_ptr<ProgramRunner> makeLocalRunner(const RunnerOptions& options);

} // namespace knightline::ui
