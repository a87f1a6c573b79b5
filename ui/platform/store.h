// What is kept between runs: settings, and backups of unsaved work. On the desktop they are files in a folder, in the
// page entries of the browser's storage.
#pragma once

#include <QVariant>

#include <memory>

namespace knightline::ui {

class Settings {
public:
    virtual ~Settings() = default;
    virtual QVariant value(const QString& key) const = 0;
    /// False if it will not outlast this run.
    virtual bool setValue(const QString& key, const QVariant& value) = 0;
};
std::unique_ptr<Settings> openSettings(const QString& folder);

/// Why nothing can be kept, for the user; empty if all is well.
QString storeTrouble();

/// The paths of all that end in `suffix`, newest first.
QStringList listBackups(const QString& folder, const QString& suffix);
QString newBackupPath(const QString& folder, const QString& suffix);
/// Safe in a job. The first two throw Error or Failure.
void writeBackup(const QString& path, const std::string& text);
std::string readBackup(const QString& path);
void removeBackup(const QString& path);

/// Tells other windows that a backup is in use, until it is dropped or its window dies.
using BackupClaim = std::shared_ptr<void>;
/// Null if a living window has it.
BackupClaim claimBackup(const QString& path);
/// Whether this very page made it, before it was reloaded.
bool isFromBeforeReload(const QString& path);

} // namespace knightline::ui
