#include "app/cli/terminal_progress.h"

#include "ui/platform/console/console.h"

#include <iostream>
#include <utility>

namespace knightline::cli {

void TerminalProgress::wipe() {
    if (std::exchange(shownPercent_, -1) >= 0)
        std::cerr << "\r             \r";
}

Progress TerminalProgress::progress() {
    if (!Console::standardErrorIsTerminal())
        return {};
    return [this](double fraction) {
        const int percent = static_cast<int>(fraction * 100);
        if (percent > shownPercent_ && std::chrono::steady_clock::now() - start_ > std::chrono::milliseconds(150)) {
            shownPercent_ = percent;
            std::cerr << "\rWorking: " << percent << '%' << std::flush;
        }
        return true;
    };
}

} // namespace knightline::cli
