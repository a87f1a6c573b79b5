#pragma once

#include "ui/platform/process.h"

#include <QProcess>

namespace knightline::ui {

/// Starts a process with a limit on its memory, and when it goes, ends that process and all that it has started.
class ProcessFamily {
public:
    ProcessFamily(QProcess& process, const Launch& launch);
    ~ProcessFamily();
    Q_DISABLE_COPY_MOVE(ProcessFamily)

    /// "Segmentation fault", "exit status 1"
    QString causeOfDeath() const;

private:
    QProcess& process_;
    [[maybe_unused]] void* job_ = nullptr; ///< On Windows.
    [[maybe_unused]] qint64 leader_ = 0;   ///< Elsewhere, with the mark that its family inherits.
    QByteArray mark_;
};

} // namespace knightline::ui
