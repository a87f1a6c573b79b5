#include "ui/platform/store.h"

#include "ui/platform/files.h"

#include <QtCore>

namespace knightline::ui {
namespace {

class IniSettings final : public Settings {
public:
    explicit IniSettings(const QString& path) : file_(path, QSettings::IniFormat) {}
    QVariant value(const QString& key) const override { return file_.value(key); }
    bool setValue(const QString& key, const QVariant& value) override {
        file_.setValue(key, value);
        return file_.status() != QSettings::AccessError;
    }

private:
    QSettings file_;
};

} // namespace

std::unique_ptr<Settings> openSettings(const QString& folder) {
    QDir().mkpath(folder);
    return std::make_unique<IniSettings>(folder + "/settings.ini");
}

// A folder's trouble shows, with its cause, when a backup is written.
QString storeTrouble() {
    return {};
}

QStringList listBackups(const QString& folder, const QString& suffix) {
    // A run that was killed with nothing to back up leaves only its lock. A claim, dropped at once, removes it.
    for (const QFileInfo& lock : QDir(folder).entryInfoList({"unsaved-*" + suffix + ".lock"}, QDir::Files))
        if (const QString path = lock.dir().filePath(lock.completeBaseName()); !QFileInfo::exists(path))
            claimBackup(path);
    QStringList paths;
    for (const QFileInfo& backup : QDir(folder).entryInfoList({"unsaved-*" + suffix}, QDir::Files, QDir::Time))
        paths << backup.filePath();
    return paths;
}

void writeBackup(const QString& path, const std::string& text) {
    writeAtomically(path, text);
}

std::string readBackup(const QString& path) {
    return readFile(path);
}

void removeBackup(const QString& path) {
    QFile::remove(path);
}

BackupClaim claimBackup(const QString& path) {
    auto lock = std::make_shared<QLockFile>(path + ".lock");
    // Qt can tell a dead owner only on this computer. Of any age, it tries to remove the file, which the system's own
    // lock on it prevents for just as long as the owner lives.
    lock->setStaleLockTime(1);
    return lock->tryLock() ? lock : nullptr;
}

bool isFromBeforeReload(const QString& /*path*/) {
    return false;
}

} // namespace knightline::ui
