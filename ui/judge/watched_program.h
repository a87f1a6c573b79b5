#pragma once

#include "core/watch/watcher.h"
#include "ui/judge/hand_in_program.h"
#include "ui/judge/watched.h"

#include <mutex>

namespace knightline::ui {

/// A program that is built once, with and without probes, and can then be watched on one case after another.
/// Several threads may call it, and take turns.
class WatchedProgram {
public:
    WatchedProgram(const HandIn& handIn, const CheckSettings& settings);

    /// The last of the cases is watched.
    Watched watch(const check::Cases& cases, const Progress& progress);
    /// The smallest input on which the program fails, or else an example.
    check::Cases tellingCases(const Progress& progress);

private:
    void prepare(const Progress& progress);
    void prepareProbes(const Progress& progress);
    void preparePrintedEvents(const Progress& progress);
    void run(Watched& watched, const Progress& progress);
    void addSighting(Watched& watched, const check::Response& plain, const Progress& progress);
    Limits limitsOfRun() const;

    QString name_;
    CheckSettings settings_;
    HandInProgram program_;
    std::mutex mutex_;
    bool isPrepared_ = false;
    std::optional<NotCompiled> fault_;
    std::unique_ptr<BuiltProgram> plain_;
    std::unique_ptr<BuiltProgram> probed_;
    std::optional<watch::Watcher> watcher_; ///< None if the probes broke the build.
    bool isHurried_ = true;                 ///< Whether a run with probes gets only a short time.
};

} // namespace knightline::ui
