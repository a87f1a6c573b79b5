#include "ui/platform/console/interruption.h"

#include <atomic>
#include <csignal>

namespace knightline {
namespace {

std::atomic<int> pendingSignal;

constexpr std::array kEndingSignals{SIGINT, SIGTERM,
#ifdef SIGHUP
                                    SIGHUP
#endif
};

} // namespace

Interruption::Interruption() {
    for (const int signal : kEndingSignals) {
        if (std::signal(signal, [](int arrived) { pendingSignal = arrived; }) == SIG_IGN)
            std::signal(signal, SIG_IGN); // As nohup has it.
        else
            caught_.push_back(signal);
    }
}

Interruption::~Interruption() {
    for (const int signal : caught_)
        std::signal(signal, SIG_DFL);
    if (const int signal = pendingSignal.exchange(0))
        std::raise(signal);
}

Progress Interruption::cancelling(Progress progress) {
    return [progress = std::move(progress)](double fraction) {
        return pendingSignal == 0 && (!progress || progress(fraction));
    };
}

} // namespace knightline
