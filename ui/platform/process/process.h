// Runs another program to its end, within limits, and on Linux in a sandbox. Safe on any thread but a fiber.
#pragma once

#include <knightline/error.h>

#include <QMap>
#include <QStringList>

#include <chrono>

namespace knightline::ui {

inline constexpr int kMostOutputMiB = 16;
inline constexpr int kStackMiB = 256;
/// Processes and threads together. Java's runtime alone takes about twenty.
inline constexpr int kMostTasks = 128;

struct Limits {
    std::chrono::milliseconds cpuTime{};
    int memoryMiB = 0;
    int diskMiB = 0; ///< In its own folder; 0 for no limit.
    /// Each of the first `renewals` times that the program prints a line with this mark, its time and its output count
    /// from zero again. Of its output until then, only the marked lines are kept.
    QByteArray renewalMark{};
    int renewals = 0;
    bool keepsAllErrors = false; ///< Up to the limit on output.

    /// How long it may wait without using the processor.
    std::chrono::milliseconds waitingTime() const { return 3 * cpuTime; }
};

/// A signal at which a runtime prints where the program is.
enum class TraceSignal { None, Abort, Interrupt, Quit };

struct Launch {
    QString program;
    QStringList arguments{};
    /// Set on top of the user's. In the sandbox, it sees only a few of those.
    QMap<QString, QString> environment{};
    QStringList firstOnPath{};
    QString ownFolder{};     ///< The one that it may write to.
    QString workingFolder{}; ///< That one, or one directly inside it.
    QByteArray input{};
    Limits limits{};
    bool isConfined = false;
    QStringList readable{}; ///< Files and folders that the sandbox lets it read and run, besides the system's.
    TraceSignal traceSignal = TraceSignal::None; ///< Sent when its time is up, where there are signals.
};

struct Exit {
    enum class Kind { Normal, Failed, OutOfStack, OutOfTime, OnlyWaited, OutOfMemory, OutOfDisk, Flooded, NotStarted };
    Kind kind = Kind::Normal;
    QByteArray output{};
    QByteArray errors{}; ///< Unless all are kept, their beginning and their end.
    QByteArray trace{};  ///< What it printed in answer to the trace signal.
    QString cause{};     ///< For Failed and NotStarted.
    /// Its place in standard input has not moved. It may still have mapped that file, or opened it anew.
    bool ignoredInput = false;
    bool wasTimedByClock = false; ///< A browser does not tell the CPU time.
};

/// Whatever it has started ends with it, also when `progress` cancels, and when Knightline is killed.
Exit runToEnd(const Launch& launch, const Progress& progress);

/// A sentence for the user. Empty if this machine can confine a program.
QString whyNoSandbox();

} // namespace knightline::ui
