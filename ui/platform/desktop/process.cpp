#include "ui/platform/process.h"

#include "core/support/progress.h"
#include "ui/platform/desktop/process_family.h"

#include <QDeadlineTimer>

namespace knightline::ui {
namespace {

constexpr qsizetype kMostOutput = qsizetype{kMostOutputMiB} << 20;
constexpr qsizetype kErrorsKept = 16 << 10;

} // namespace

Exit runToEnd(const Launch& launch, const Progress& progress) {
    QProcess process;
    process.setWorkingDirectory(launch.folder);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUTF8", "1");
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    process.setProcessEnvironment(environment);
    const ProcessFamily family(process, launch);
    if (!process.waitForStarted())
        return {.kind = Exit::Kind::NotStarted, .cause = process.errorString()};
    process.write(launch.input);
    process.closeWriteChannel();

    Exit exit;
    qsizetype errorBytes = 0;
    const QDeadlineTimer deadline(launch.timeLimit);
    for (bool isRunning = true; isRunning;) {
        report(progress, 0);
        process.waitForFinished(10);
        isRunning = process.state() != QProcess::NotRunning;
        exit.output += process.readAllStandardOutput();
        const QByteArray errors = process.readAllStandardError();
        errorBytes += errors.size();
        if (exit.errors.append(errors).size() > kErrorsKept)
            exit.errors.remove(kErrorsKept / 2, exit.errors.size() - kErrorsKept);
        if (std::max(exit.output.size(), errorBytes) > kMostOutput)
            exit.kind = Exit::Kind::Flooded;
        else if (isRunning && deadline.hasExpired())
            exit.kind = Exit::Kind::OutOfTime;
        if (exit.kind != Exit::Kind::Normal)
            return exit;
    }
    if (process.exitStatus() == QProcess::CrashExit || process.exitCode() != 0) {
        exit.kind = Exit::Kind::Failed;
        exit.cause = family.causeOfDeath();
    }
    return exit;
}

} // namespace knightline::ui
