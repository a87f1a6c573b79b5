#pragma once

#include "ui/files/work_part.h"
#include "ui/platform/job.h"
#include "ui/platform/store.h"
#include "ui/session/session.h"

#include <QMap>
#include <QTimer>

namespace knightline::ui {

/// The window's backup in the store. Each window claims its own, so an unclaimed one is an orphan: it was left by a
/// crash, or by a page that was closed or reloaded.
class Backup : public QObject {
public:
    /// `writer` gives null while there is nothing to lose.
    Backup(Session& session, const QString& folder, std::function<WorkPart::Writer()> writer);

    /// Within a second, in the background.
    void updateSoon();
    /// False if it could not be written.
    bool writeNow(const WorkPart::Writer& write);
    void remove();

    bool hasOneFromBeforeReload() const;
    /// The paths of what one earlier window left: its backup, or from an older release, one with each of these
    /// suffixes.
    QStringList claimOrphans(const QStringList& oldSuffixes);
    void removeOrphans();
    /// For when their work is in the window. It is never without a backup meanwhile.
    void adoptOrphans();

private:
    void stopWriting();
    void noteOutcome(const std::exception_ptr& error);
    bool claimOrphan(const QString& suffix);

    Session& session_;
    QString folder_;
    std::function<WorkPart::Writer()> writer_;
    QString path_;
    BackupClaim claim_;
    QMap<QString, BackupClaim> orphans_; ///< By their paths.
    bool isFailing_ = false;
    QTimer delay_;
    std::optional<Job> job_;
};

} // namespace knightline::ui
