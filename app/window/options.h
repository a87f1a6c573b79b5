#pragma once

#include "ui/export/export.h"
#include "ui/formats/loading.h"
#include "ui/judge/checking.h"
#include "ui/teaching/worksheet.h"
#include "ui/text/language.h"
#include "ui/window/slide_export.h"

namespace knightline::ui {

/// The window's command line.
struct Options {
    QString reply; ///< For --help and --version: print this and stop.
    QString file;
    StartFlags flags;
    bool stepGiven = false;
    std::optional<Language> language;
    bool present = false;
    QString lesson;
    bool listLessons = false;
    QString exportPath;
    QSize size{1280, 720};
    enum class Layout { Words, Board, Panel };
    Layout layout = Layout::Words;
    SlidePages pages = SlidePages::Last;
    int frames = kUsualFrames;
    QString worksheetPath;
    QString keyPath;
    bool worksheetFromPosition = false;
    Worksheet worksheet;
    QString markPath;
    QString outFolder;
    QString roster;
    std::chrono::milliseconds timeLimit = kUsualTimeLimit;

    QStringList forQt; ///< Qt's own flags, such as -platform, with their values.

    bool needsWindow() const {
        return !listLessons && exportPath.isEmpty() && worksheetPath.isEmpty() && markPath.isEmpty();
    }
};

class UsageError : public std::runtime_error {
public:
    explicit UsageError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Throws UsageError or Error.
Options parseOptions(QStringList arguments);

/// Throws UsageError for a name that is no lesson's.
Lesson lessonNamed(const QString& name);
/// For --mark. It throws as runHeadless() does.
void markClass(const Options& options);
/// Does what needs no window. Throws as parseOptions() does, and Failure if a file cannot be written.
void runHeadless(const Options& options);

} // namespace knightline::ui
