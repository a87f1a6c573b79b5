#include "ui/platform/desktop/process_family.h"

#include "ui/text/tr.h"

#ifdef _WIN32
#include <windows.h>

namespace knightline::ui {

QStringList stackFlags() {
    return {"-Wl,--stack,8388608"};
}

ProcessFamily::ProcessFamily(QProcess& process, const Launch& launch)
    : process_(process), job_(CreateJobObjectW(nullptr, nullptr)) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION | JOB_OBJECT_LIMIT_JOB_MEMORY;
    limits.JobMemoryLimit = static_cast<SIZE_T>(launch.memoryMiB) << 20;
    SetInformationJobObject(job_, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    // Suspended, so that it starts nothing before it is in the job.
    const PROCESS_INFORMATION* started = nullptr;
    process.setCreateProcessArgumentsModifier([&started](QProcess::CreateProcessArguments* arguments) {
        arguments->flags |= CREATE_SUSPENDED;
        started = arguments->processInformation;
    });
    process.start(launch.program, launch.arguments);
    process.setCreateProcessArgumentsModifier({});
    if (process.state() != QProcess::NotRunning) {
        AssignProcessToJobObject(job_, started->hProcess);
        ResumeThread(started->hThread);
    }
}

ProcessFamily::~ProcessFamily() {
    TerminateJobObject(job_, 1);
    process_.kill();
    process_.waitForFinished();
    CloseHandle(job_);
}

QString ProcessFamily::causeOfDeath() const {
    const auto status = static_cast<DWORD>(process_.exitCode());
    return status == EXCEPTION_ACCESS_VIOLATION ? Tr::tr("access violation")
           : status == EXCEPTION_STACK_OVERFLOW ? Tr::tr("stack overflow")
                                                : Tr::tr("exit status %1, where it must be 0").arg(status);
}

} // namespace knightline::ui
#else
#include <QDir>

#include <csignal>
#include <cstring>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace knightline::ui {
namespace {

constexpr const char* kMarkVariable = "KNIGHTLINE_RUN";

void limit(int resource, rlim_t most) {
    const rlimit both{most, most};
    setrlimit(resource, &both);
}

/// A child that has left the process group still has the mark in its environment.
void endStrays(qint64 leader, const QByteArray& mark) {
    for (const QString& entry : QDir("/proc").entryList(QDir::Dirs | QDir::NoSymLinks, QDir::Unsorted))
        if (QFile environment("/proc/" + entry + "/environ");
            entry.toInt() > leader && environment.open(QIODevice::ReadOnly) && environment.readAll().contains(mark))
            kill(entry.toInt(), SIGKILL);
}

} // namespace

QStringList stackFlags() {
    return {};
}

ProcessFamily::ProcessFamily(QProcess& process, const Launch& launch)
    : process_(process), mark_(QFile::encodeName(kMarkVariable + ('=' + launch.folder)) + '\0') {
    QProcessEnvironment environment = process.processEnvironment();
    environment.insert(kMarkVariable, launch.folder);
    process.setProcessEnvironment(environment);
    process.setChildProcessModifier([memory = static_cast<rlim_t>(launch.memoryMiB) << 20] {
        setsid();
#ifdef __linux__
        prctl(PR_SET_PDEATHSIG, SIGKILL); // Should Knightline itself be killed.
#endif
        // Not the address space, of which Java and Node.js reserve far more than they use.
        limit(RLIMIT_DATA, memory);
        limit(RLIMIT_FSIZE, memory);
        limit(RLIMIT_CORE, 0);
    });
    process.start(launch.program, launch.arguments);
    if (process.waitForStarted())
        leader_ = process.processId();
}

ProcessFamily::~ProcessFamily() {
    if (leader_ <= 0)
        return;
    kill(static_cast<pid_t>(-leader_), SIGKILL);
    endStrays(leader_, mark_);
    process_.waitForFinished();
}

QString ProcessFamily::causeOfDeath() const {
    return process_.exitStatus() == QProcess::CrashExit
               ? QString::fromLocal8Bit(strsignal(process_.exitCode()))
               : Tr::tr("exit status %1, where it must be 0").arg(process_.exitCode());
}

} // namespace knightline::ui
#endif
