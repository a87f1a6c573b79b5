#pragma once

#include "ui/session/session.h"

#include <QLockFile>

namespace knightline::ui {

/// Keeps a copy of unsaved work on disk. Each window locks its own copy, so an unlocked one was left by a crash.
class Recovery : public QObject {
public:
    Recovery(Session& session, const QString& folder);

    /// The newest copy that a window left behind, now locked by this one.
    std::optional<QString> claimOrphan();
    /// Deletes the claimed copy, or leaves it for the next start.
    void releaseOrphan(bool discard);
    /// Takes the claimed copy for this window's own, so that the work is never without one.
    void adoptOrphan();
    void forget();

private:
    void keepUpToDate();

    Session& session_;
    QString folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    QString orphan_;
    std::unique_ptr<QLockFile> orphanLock_;
    bool warned_ = false;
    QTimer delay_;
    std::optional<Job> job_;
};

} // namespace knightline::ui
