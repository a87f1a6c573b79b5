#include "ui/platform/store.h"

#include "ui/platform/web/bridge.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

namespace knightline::ui {
namespace {

bool hasStorage() {
    return askBrowser("hasStorage") == true;
}

// A setting is a whole number, a text, or a list of texts.

QVariant settingOf(const BrowserValue& value) {
    return value.is_number_integer() ? QVariant(value.get<int>())
           : value.is_string()       ? textOf(value)
           : value.is_array()        ? textsOf(value)
                                     : QVariant();
}

BrowserValue storedFormOf(const QVariant& setting) {
    if (setting.typeId() != QMetaType::QStringList)
        return setting.typeId() == QMetaType::Int ? BrowserValue(setting.toInt()) : BrowserValue(setting.toString());
    const QStringList texts = setting.toStringList();
    return std::vector<QString>(texts.begin(), texts.end());
}

/// Not QSettings, whose web formats ask whether cookies are allowed, and throw where storage is denied.
class BrowserSettings final : public Settings {
public:
    explicit BrowserSettings(QString folder) : folder_(std::move(folder)) {}

    QVariant value(const QString& key) const override {
        return changed_.contains(key) ? changed_[key] : settingOf(askBrowser("readSetting", {folder_ + '/' + key}));
    }
    bool setValue(const QString& key, const QVariant& value) override {
        changed_[key] = value;
        return askBrowser("writeSetting", {folder_ + '/' + key, storedFormOf(value)}) == true;
    }

private:
    QString folder_;
    QVariantHash changed_; ///< These hold until the page closes, whatever the storage does.
};

} // namespace

std::unique_ptr<Settings> openSettings(const QString& folder) {
    return std::make_unique<BrowserSettings>(folder);
}

QString storeTrouble() {
    return hasStorage() ? QString()
                        : Tr::tr("This browser lets the page keep nothing, so your preferences and unsaved work will "
                                 "not survive a reload. Save your work before you leave.");
}

QStringList listBackups(const QString& folder, const QString& suffix) {
    return textsOf(askBrowser("listBackups", {folder + "/unsaved-", suffix}));
}

void writeBackup(const QString& path, const std::string& text) {
    if (askBrowser("writeBackup", {path}, text) != true)
        throw Failure(hasStorage() ? Tr::tr("The browser's storage is full. Save your work before you leave.")
                                   : storeTrouble());
}

std::string readBackup(const QString& path) {
    return askBrowser("readBackup", {path}).get<std::string>();
}

void removeBackup(const QString& path) {
    askBrowser("removeBackup", {path});
}

BackupClaim claimBackup(const QString& path) {
    if (askBrowser("claimBackup", {path}) != true)
        return nullptr;
    return std::shared_ptr<QString>(new QString(path), [](const QString* claimed) {
        askBrowser("releaseBackup", {*claimed});
        delete claimed;
    });
}

bool isFromBeforeReload(const QString& path) {
    return askBrowser("isFromBeforeReload", {path}) == true;
}

} // namespace knightline::ui
