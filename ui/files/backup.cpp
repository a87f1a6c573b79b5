#include "ui/files/backup.h"

#include "ui/text/words.h"

namespace knightline::ui {

namespace {

constexpr const char* kBackupSuffix = ".work";

} // namespace

Backup::Backup(Session& session, const QString& folder, std::function<WorkPart::Writer()> writer)
    : session_(session), folder_(folder), writer_(std::move(writer)), path_(newBackupPath(folder, kBackupSuffix)),
      claim_(claimBackup(path_)), job_(std::in_place) {
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, [this] {
        job_->start(
            [path = path_, write = writer_()](const Progress&) {
                write ? writeBackup(path, write()) : removeBackup(path);
                return true;
            },
            [this](bool) { noteOutcome(nullptr); }, [this](const std::exception_ptr& error) { noteOutcome(error); });
    });
}

void Backup::updateSoon() {
    if (!delay_.isActive())
        delay_.start();
}

void Backup::noteOutcome(const std::exception_ptr& error) {
    if (std::exchange(isFailing_, error != nullptr) == (error != nullptr))
        return;
    if (error)
        session_.fail(Tr::tr("Unsaved work is not being backed up. %1").arg(describe(error)), About::Storage);
    else
        session_.withdraw(About::Storage);
}

void Backup::stopWriting() {
    delay_.stop();
    job_.emplace(); // Waits for a backup that is being written.
}

bool Backup::writeNow(const WorkPart::Writer& write) {
    stopWriting();
    try {
        writeBackup(path_, write());
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

void Backup::remove() {
    stopWriting();
    removeBackup(path_);
}

bool Backup::hasOneFromBeforeReload() const {
    return std::ranges::any_of(listBackups(folder_, kBackupSuffix), isFromBeforeReload);
}

bool Backup::claimOrphan(const QString& suffix) {
    QStringList paths = listBackups(folder_, suffix);
    std::ranges::stable_partition(paths, isFromBeforeReload);
    for (const QString& path : paths) {
        if (const BackupClaim claim = path != path_ ? claimBackup(path) : nullptr) {
            orphans_[path] = claim;
            return true;
        }
    }
    return false;
}

QStringList Backup::claimOrphans(const QStringList& oldSuffixes) {
    orphans_.clear();
    if (!claimOrphan(kBackupSuffix))
        for (const QString& suffix : oldSuffixes)
            claimOrphan(suffix);
    return orphans_.keys();
}

void Backup::removeOrphans() {
    for (const QString& path : orphans_.keys())
        removeBackup(path);
    orphans_.clear();
}

void Backup::adoptOrphans() {
    if (orphans_.firstKey().endsWith(kBackupSuffix)) { // A browser's storage may have no room for a copy.
        remove();
        path_ = orphans_.firstKey();
        claim_ = orphans_.take(path_);
        updateSoon();
    } else if (const WorkPart::Writer write = writer_(); write && writeNow(write)) {
        removeOrphans();
    }
}

} // namespace knightline::ui
