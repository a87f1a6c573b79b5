#include "ui/files/recovery.h"

#include "ui/commands/dialogs.h"
#include "ui/session/storage.h"
#include "ui/text/words.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

/// Null if a living process holds it.
std::unique_ptr<QLockFile> lockFor(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0); // Only a dead owner makes it stale, not age.
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Recovery::Recovery(Session& session, const QString& folder, const QString& suffix, std::function<Writer()> unsaved)
    : session_(session), folder_(folder), suffix_(suffix), unsaved_(std::move(unsaved)),
      path_(folder + "/unsaved-" + QUuid::createUuid().toString(QUuid::Id128) + suffix), lock_(lockFor(path_)),
      job_(std::in_place) {
    delay_.setSingleShot(true);
    delay_.setInterval(300);
    connect(&delay_, &QTimer::timeout, this, &Recovery::keepUpToDate);
}

void Recovery::workChanged() {
    if (!delay_.isActive())
        delay_.start();
}

void Recovery::keepUpToDate() {
    job_->start(
        [path = path_, write = unsaved_()](const Progress&) {
            if (write)
                writeAtomically(path, write());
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

bool Recovery::claimNewestOrphan() {
    for (const QFileInfo& copy : QDir(folder_).entryInfoList({"unsaved-*" + suffix_}, QDir::Files, QDir::Time)) {
        orphan_ = copy.filePath();
        orphanLock_ = orphan_ != path_ ? lockFor(orphan_) : nullptr;
        if (orphanLock_)
            return true;
    }
    return false;
}

void Recovery::offer(QWidget& window, const QString& question, std::function<void(const QString&)> restore,
                     const std::function<void()>& then) {
    if (!claimNewestOrphan())
        return then ? then() : void();
    QMessageBox* box = askWhether(&window, question, QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel,
                                  [this, restore = std::move(restore), then](QMessageBox::StandardButton answer) {
                                      if (answer == QMessageBox::Discard)
                                          QFile::remove(orphan_);
                                      if (answer == QMessageBox::Yes)
                                          restore(orphan_);
                                      else
                                          orphanLock_.reset();
                                      if (then)
                                          then();
                                  });
    box->button(QMessageBox::Cancel)->setText(Tr::tr("Ask next time"));
    box->setDefaultButton(QMessageBox::Yes);
}

void Recovery::adoptOrphan() {
    forget();
    path_ = orphan_;
    lock_ = std::move(orphanLock_);
}

} // namespace knightline::ui
