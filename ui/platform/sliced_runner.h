#pragma once

#include "ui/platform/fiber.h"
#include "ui/platform/runner.h"

#include <optional>

namespace knightline::ui {

/// Works without a thread: the task runs inside collect(), and stops at its first report of progress after the time
/// is up. So work that reports every few milliseconds needs no other change to leave a page responsive.
class SlicedRunner final : public Runner {
public:
    ~SlicedRunner() override { abandonTask(); }

    void replaceTask(Task task) override;
    Delivery collect(std::chrono::milliseconds patience) override;
    double progress() const override { return progress_; }
    Rhythm rhythm() const override {
        return {std::chrono::milliseconds(rests_ ? 4 : 0), std::chrono::milliseconds(12)};
    }
    /// For a task that is only waiting for the browser: its next report of progress ends the slice.
    static void restAtNextReport() { wantsRest_ = true; }

private:
    void runTask();
    void abandonTask();

    Task task_;
    std::optional<Fiber> fiber_; ///< While the task is under way.
    Delivery delivery_;
    std::chrono::steady_clock::time_point endOfSlice_;
    double progress_ = 0;
    bool cancelled_ = false;
    bool rests_ = false;
    static inline bool wantsRest_ = false;
};

} // namespace knightline::ui
