// Holds a running program to its limits, in the same way on every desktop.
#include "core/support/progress.h"
#include "ui/platform/process/process_family.h"

#include <QDeadlineTimer>

#include <filesystem>

namespace knightline::ui {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds kTimeBetweenLooks = 25ms;
constexpr qsizetype kErrorsKept = 512 << 10;

constexpr qint64 bytesIn(int mebibytes) {
    return qint64{mebibytes} << 20;
}

/// An empty file counts as a block, and a folder that is too deep to be measured counts as too large.
bool holdsMoreThan(const QString& folder, qint64 bytes) {
    constexpr qint64 kBlock = 4096;
    constexpr int kDeepest = 12;
    std::error_code vanished;
    for (std::filesystem::recursive_directory_iterator entry(folder.toStdU16String(), vanished), end;
         bytes >= 0 && entry != end; entry.increment(vanished)) {
        const std::uintmax_t size = entry->is_regular_file(vanished) ? entry->file_size(vanished) : 0;
        bytes -= kBlock + (vanished ? 0 : static_cast<qint64>(size));
        if (entry.depth() > kDeepest)
            return true;
    }
    return bytes < 0;
}

class LimitedRun {
public:
    LimitedRun(const Launch& launch, const Progress& progress)
        : launch_(launch), progress_(progress), family_(startFamily(launch)), renewalsLeft_(launch.limits.renewals) {}

    Exit finish() {
        for (bool isRunning = true; exit_.kind == Exit::Kind::Normal;) {
            report(progress_, 0);
            if (!isRunning) {
                std::tie(exit_.kind, exit_.cause) = family_->ending();
                break;
            }
            isRunning = takeOutput();
            if (printed_ > bytesIn(kMostOutputMiB))
                exit_.kind = Exit::Kind::Flooded;
            else if (isRunning && Clock::now() - lastLook_ >= kTimeBetweenLooks)
                exit_.kind = lookAtUsage();
        }
        exit_.ignoredInput = !family_->hasReadInput();
        if (exit_.kind == Exit::Kind::OutOfTime || exit_.kind == Exit::Kind::OnlyWaited)
            takeTrace();
        return std::move(exit_);
    }

private:
    bool takeOutput() {
        const qsizetype before = exit_.output.size() + exit_.errors.size();
        const bool isRunning = family_->read(kTimeBetweenLooks, exit_.output, exit_.errors);
        printed_ += exit_.output.size() + exit_.errors.size() - before;
        if (exit_.errors.size() > 2 * kErrorsKept && !launch_.limits.keepsAllErrors)
            exit_.errors.remove(kErrorsKept / 2, exit_.errors.size() - kErrorsKept);
        noteRenewals();
        return isRunning;
    }

    /// What it printed before a marked line is dropped, so that a run of many cases does not pile that up.
    void noteRenewals() {
        QByteArray& output = exit_.output;
        const QByteArray& mark = launch_.limits.renewalMark;
        for (; renewalsLeft_ > 0; --renewalsLeft_) {
            const qsizetype begin = output.indexOf(mark, searched_);
            const qsizetype end = begin < 0 ? 0 : output.indexOf('\n', begin) + 1;
            if (end == 0) {
                searched_ = begin < 0 ? std::max(markedEnd_, output.size() - mark.size()) : begin;
                return;
            }
            output.remove(markedEnd_, begin - markedEnd_);
            searched_ = markedEnd_ += end - begin;
            printed_ = output.size() - markedEnd_;
            isRenewed_ = true;
        }
    }

    Exit::Kind lookAtUsage() {
        const Limits& limits = launch_.limits;
        const ProcessFamily::Usage usage = family_->usage();
        const Clock::time_point now = Clock::now();
        // A long gap means that the whole machine stood still, which is not the program's waiting.
        const Clock::duration gap = std::min<Clock::duration>(now - std::exchange(lastLook_, now), 1s);
        if (std::exchange(isRenewed_, false)) {
            cpuAtRenewal_ = usage.cpuTime;
            waited_ = ran_ = {};
        }
        (usage.wantsProcessor ? ran_ : waited_) += gap;
        if (usage.memoryBytes > bytesIn(limits.memoryMiB))
            return Exit::Kind::OutOfMemory;
        if (limits.diskMiB > 0 && holdsMoreThan(launch_.ownFolder, bytesIn(limits.diskMiB) - usage.unnamedFileBytes))
            return Exit::Kind::OutOfDisk;
        // The clock is a last resort, against children that end without their time being counted.
        if (usage.cpuTime - cpuAtRenewal_ > limits.cpuTime || ran_ > 30 * limits.cpuTime + 30s)
            return Exit::Kind::OutOfTime;
        return waited_ > limits.waitingTime() ? Exit::Kind::OnlyWaited : Exit::Kind::Normal;
    }

    /// Java goes on after its trace, and the others end.
    void takeTrace() {
        if (launch_.traceSignal == TraceSignal::None || !family_->send(launch_.traceSignal))
            return;
        QDeadlineTimer deadline(launch_.traceSignal == TraceSignal::Abort ? 5s : 1s);
        while (!deadline.hasExpired() && exit_.trace.size() < bytesIn(1) &&
               family_->read(kTimeBetweenLooks, exit_.trace, exit_.trace))
            report(progress_, 0);
    }

    const Launch& launch_;
    const Progress& progress_;
    std::unique_ptr<ProcessFamily> family_;
    Exit exit_;
    Clock::time_point lastLook_ = Clock::now();
    int renewalsLeft_;
    qsizetype searched_ = 0;  ///< The output before this holds no mark that has not been counted.
    qsizetype markedEnd_ = 0; ///< The output before this is just the marked lines.
    bool isRenewed_ = false;
    // Since the last renewal.
    qint64 printed_ = 0;
    std::chrono::milliseconds cpuAtRenewal_{};
    Clock::duration waited_{};
    Clock::duration ran_{};
};

} // namespace

Exit runToEnd(const Launch& launch, const Progress& progress) {
    try {
        return LimitedRun(launch, progress).finish();
    } catch (const ProcessFamily::NotStarted& fault) {
        return {.kind = Exit::Kind::NotStarted, .cause = fault.cause};
    }
}

} // namespace knightline::ui
