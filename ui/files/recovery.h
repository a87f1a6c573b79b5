#pragma once

#include "ui/session/session.h"

#include <QLockFile>

namespace knightline::ui {

/// Keeps a copy of unsaved work on disk. Each window locks its own copy, so an unlocked one was left by a crash.
class Recovery : public QObject {
public:
    /// Makes the text of a copy, on another thread.
    using Writer = std::function<std::string()>;

    /// `suffix` tells one kind of work from another. `unsaved` returns null while there is nothing to lose.
    Recovery(Session& session, const QString& folder, const QString& suffix, std::function<Writer()> unsaved);

    void workChanged();
    void forget();

    /// If a crash left a copy, asks `question`, and on a yes gives its path to `restore`. `then` follows either way.
    void offer(QWidget& window, const QString& question, std::function<void(const QString&)> restore,
               const std::function<void()>& then = {});
    /// Takes the restored copy for this window's own, so that the work is never without one.
    void adoptOrphan();

private:
    void keepUpToDate();
    bool claimNewestOrphan();

    Session& session_;
    QString folder_;
    QString suffix_;
    std::function<Writer()> unsaved_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    QString orphan_;
    std::unique_ptr<QLockFile> orphanLock_;
    bool warned_ = false;
    QTimer delay_;
    std::optional<Job> job_;
};

} // namespace knightline::ui
