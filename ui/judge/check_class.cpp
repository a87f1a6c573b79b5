// Many hand-ins, each on a core of its own.
#include "core/support/progress.h"
#include "ui/judge/checking.h"

#include <QScopeGuard>
#include <QThread>

#include <condition_variable>
#include <future>
#include <list>

namespace knightline::ui {
namespace {

/// Carries results from the workers to the caller's thread.
class ResultQueue {
public:
    using Results = std::vector<std::pair<std::size_t, Checked>>;

    void add(std::size_t index, const Checked& checked) {
        const std::scoped_lock lock(mutex_);
        results_.emplace_back(index, checked);
        arrived_.notify_one();
    }

    Results take(std::chrono::milliseconds patience) {
        std::unique_lock lock(mutex_);
        arrived_.wait_for(lock, patience, [this] { return !results_.empty(); });
        return std::exchange(results_, {});
    }

private:
    std::mutex mutex_;
    std::condition_variable arrived_;
    Results results_;
};

struct RunningCheck {
    std::atomic<double> done = 0;
    std::future<void> work; ///< Last, as it waits for the work when it goes.
};

} // namespace

void checkHandIns(const std::vector<HandIn>& handIns, const CheckSettings& settings, const Progress& progress,
                  const std::function<void(std::size_t, const Checked&)>& tell) {
    if (!settings.runner.worksInParallel()) {
        const auto share = [&handIns](std::size_t done) {
            return static_cast<double>(done) / static_cast<double>(handIns.size());
        };
        for (std::size_t index = 0; index < handIns.size(); ++index)
            checkHandIn(handIns[index], settings, false, stageOf(progress, share(index), share(index + 1)),
                        [&](const Checked& checked) { tell(index, checked); });
        return;
    }
    const std::size_t cores = std::max(1, QThread::idealThreadCount());
    const bool hasSpareCores = 2 * handIns.size() <= cores;
    std::atomic<bool> isOver = false;
    ResultQueue queue;
    std::list<RunningCheck> running;
    const auto stopTheRest = qScopeGuard([&isOver] { isOver = true; });
    const auto start = [&](std::size_t index) {
        RunningCheck& one = running.emplace_back();
        one.work = std::async(std::launch::async, [&, index, &done = one.done] {
            checkHandIn(
                handIns[index], settings, hasSpareCores,
                [&](double fraction) {
                    done = std::max<double>(done, fraction);
                    return !isOver;
                },
                [&](const Checked& checked) { queue.add(index, checked); });
        });
    };
    for (std::size_t started = 0; started < handIns.size() || !running.empty();) {
        for (; started < handIns.size() && running.size() < cores; ++started)
            start(started);
        // Before the results are taken, so that none comes after the last look.
        running.remove_if([](RunningCheck& one) {
            if (one.work.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
                return false;
            one.work.get();
            return true;
        });
        for (const auto& [index, checked] : queue.take(std::chrono::milliseconds(running.empty() ? 0 : 5)))
            tell(index, checked);
        double done = static_cast<double>(started - running.size());
        for (const RunningCheck& one : running)
            done += one.done;
        report(progress, done / static_cast<double>(handIns.size()));
    }
}

} // namespace knightline::ui
