#pragma once

#include "ui/look/theme.h"
#include "ui/platform/store.h"
#include "ui/session/subject.h"
#include "ui/text/language.h"

namespace knightline::ui {

/// What the window remembers between runs. A value that is missing or makes no sense reads as its default.
class Preferences {
public:
    struct Choice {
        const char* key;
        int fallback;
        int lowest;
        int highest;
    };
    static constexpr Choice kTheme{"theme", 0, 0, 2};
    static constexpr Choice kTextPercent{"textPercent", 100, 85, 160};
    static constexpr Choice kReducedMotion{"reducedMotion", 0, 0, 1};
    static constexpr Choice kLanguage{"language", 0, 0, kLanguages.size() - 1};
    static constexpr Choice kSpeed{"speed", 50, 0, 100};
    static constexpr Choice kPanelWidth{"sideWidth", 0, 300, 900}; ///< 0 until the user has dragged it.
    static constexpr Choice kCodeWidth{"codeWidth", 0, 300, 3000};
    /// A theme is saved as its place here.
    static constexpr std::array kThemes{ThemeName::Light, ThemeName::Dark, ThemeName::HighContrast};

    /// `folder` holds the settings file, and the copies of unsaved work.
    explicit Preferences(const QString& folder);
    const QString& folder() const { return folder_; }

    int get(const Choice& choice) const;
    void set(const Choice& choice, int value);

    /// The id of the panel that was last shown for it.
    std::string_view panelOf(const Subject& subject) const;
    void setPanelOf(const Subject& subject, std::string_view panel);

    QByteArray geometry() const { return settings_->value("geometry").toByteArray(); }
    void setGeometry(const QByteArray& geometry) { settings_->setValue("geometry", geometry); }

    /// The compiler or interpreter that the user has pointed at under this name; empty for none.
    QString toolPath(const QString& name) const { return settings_->value("tools/" + name).toString(); }
    void setToolPath(const QString& name, const QString& path) { settings_->setValue("tools/" + name, path); }

    /// What a student has done: in the courses, and on homework. Empty for nothing.
    QString record(const QString& key) const { return settings_->value("record/" + key).toString(); }
    /// False if it will not outlast this run.
    bool setRecord(const QString& key, const QString& text) { return settings_->setValue("record/" + key, text); }
    QStringList recentFiles() const;
    void noteRecentFile(const QString& path);

private:
    QString folder_;
    std::unique_ptr<Settings> settings_;
};

} // namespace knightline::ui
