#include "ui/platform/sliced_runner.h"

#include <utility>

namespace knightline::ui {

void SlicedRunner::replaceTask(Task task) {
    abandonTask();
    task_ = std::move(task);
    progress_ = 0;
    cancelled_ = false;
}

Runner::Delivery SlicedRunner::collect(std::chrono::milliseconds patience) {
    if (task_)
        fiber_.emplace([this] { runTask(); });
    endOfSlice_ = std::chrono::steady_clock::now() + patience;
    if (fiber_)
        fiber_->resume();
    if (delivery_)
        fiber_.reset();
    return std::exchange(delivery_, nullptr);
}

void SlicedRunner::runTask() {
    delivery_ = std::exchange(task_, nullptr)([this](double fraction) {
        progress_ = fraction;
        rests_ = std::exchange(wantsRest_, false);
        if (!cancelled_ && (rests_ || std::chrono::steady_clock::now() >= endOfSlice_))
            fiber_->suspend();
        return !cancelled_;
    });
}

// The task goes on just far enough to throw Cancelled, which frees all that it holds.
void SlicedRunner::abandonTask() {
    task_ = nullptr;
    cancelled_ = true;
    collect({});
}

} // namespace knightline::ui
