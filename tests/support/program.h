// Running the built programs as a user does.
#pragma once

#include <QProcess>

namespace knightline::test {

struct Finished {
    int status = -1;
    QString out;
    QString err;
};

/// Runs a shell command with both programs on the PATH, and no display.
inline Finished shell(const QString& command, const QByteArray& input = {}, const QString& directory = {}) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PATH", PROGRAM_DIR ":" + environment.value("PATH"));
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(directory);
    process.start("sh", {"-c", command});
    process.write(input);
    process.closeWriteChannel();
    process.waitForFinished(-1);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
}

} // namespace knightline::test
