#include "ui/commands/preferences.h"

#include <QtCore>

namespace knightline::ui {
namespace {

constexpr int kMostRecentFiles = 8;

QString panelKeyOf(const Subject& subject) {
    return QString::fromStdString(nameIn(kModeNames, subject.mode)) + "Panel";
}

} // namespace

Preferences::Preferences(const QString& folder) : folder_(folder), settings_(openSettings(folder)) {}

int Preferences::get(const Choice& choice) const {
    bool isNumber = false;
    const int value = settings_->value(choice.key).toInt(&isNumber);
    return isNumber && value >= choice.lowest && value <= choice.highest ? value : choice.fallback;
}

void Preferences::set(const Choice& choice, int value) {
    settings_->setValue(choice.key, std::clamp(value, choice.lowest, choice.highest));
}

std::string_view Preferences::panelOf(const Subject& subject) const {
    const auto saved =
        std::ranges::find(subject.panels(), settings_->value(panelKeyOf(subject)).toInt(), &PanelTab::savedAs);
    return (saved != subject.panels().end() ? *saved : subject.panels().front()).id;
}

void Preferences::setPanelOf(const Subject& subject, std::string_view panel) {
    settings_->setValue(panelKeyOf(subject), std::ranges::find(subject.panels(), panel, &PanelTab::id)->savedAs);
}

QStringList Preferences::recentFiles() const {
    QStringList files = settings_->value("recentFiles").toStringList().mid(0, kMostRecentFiles);
    files.removeAll(QString());
    return files;
}

void Preferences::noteRecentFile(const QString& path) {
    QStringList files = recentFiles();
    const QString absolute = QFileInfo(path).absoluteFilePath();
    files.removeAll(absolute);
    files.prepend(absolute);
    settings_->setValue("recentFiles", files.mid(0, kMostRecentFiles));
}

} // namespace knightline::ui
