#include "ui/files/recovery.h"

#include "ui/session/storage.h"
#include "ui/text/words.h"

#include <QtCore>

namespace knightline::ui {
namespace {

/// Null if a living process holds it.
std::unique_ptr<QLockFile> lockFor(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // Only a dead owner makes it stale, not age.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(Session& session, const QString& folder)
    : session_(session), folder_(folder),
      path_(folder + "/unsaved-" + QUuid::createUuid().toString(QUuid::Id128) + ".knightline"), lock_(lockFor(path_)),
      job_(std::in_place) {
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &Recovery::keepUpToDate);
    const auto schedule = [this] {
        if (!delay_.isActive())
            delay_.start();
    };
    connect(&session.ownDocument(), &Document::savedStateChanged, this, schedule);
    connect(&session.ownDocument(), &Document::changed, this, schedule);
}

void Recovery::keepUpToDate() {
    const Document& document = session_.ownDocument();
    job_->start(
        [path = path_, setup = document.isModified() ? document.snapshot() : nullptr](const Progress&) {
            if (setup)
                writeAtomically(path, writeScenario(*setup));
            else
                QFile::remove(path);
            return true;
        },
        [](bool) {},
        [this](const std::exception_ptr& error) {
            if (!std::exchange(warned_, true))
                Q_EMIT session_.failed(Tr::tr("Unsaved work is not being backed up. %1").arg(describe(error)));
        });
}

void Recovery::forget() {
    delay_.stop();
    job_.emplace(); // Waits for a copy that is being written.
    QFile::remove(path_);
}

std::optional<QString> Recovery::claimOrphan() {
    for (const QFileInfo& copy : QDir(folder_).entryInfoList({"unsaved-*.knightline"}, QDir::Files, QDir::Time)) {
        orphan_ = copy.filePath();
        orphanLock_ = orphan_ != path_ ? lockFor(orphan_) : nullptr;
        if (orphanLock_)
            return orphan_;
    }
    return std::nullopt;
}

void Recovery::releaseOrphan(bool discard) {
    if (discard && orphanLock_)
        QFile::remove(orphan_);
    orphanLock_.reset();
}

void Recovery::adoptOrphan() {
    forget();
    path_ = orphan_;
    lock_ = std::move(orphanLock_);
}

} // namespace knightline::ui
