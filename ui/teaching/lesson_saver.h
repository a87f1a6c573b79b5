#pragma once

#include "ui/files/files.h"

namespace knightline::ui {

/// Writes a lesson to a file that the user names, and never over another's change without asking.
class LessonSaver {
public:
    using Saved = std::function<void(const Lesson& written, const QStringList& warnings)>;

    /// `lesson` is read when the name has been chosen.
    LessonSaver(QWidget& window, Files& files, const Lesson& lesson)
        : window_(window), files_(files), lesson_(lesson) {}

    /// That the lesson came from, or was last saved to.
    const KnownFile& file() const { return file_; }
    void setFile(const KnownFile& file) { file_ = file; }
    /// `saved` is not called after Cancel or a failure.
    void save(const Saved& saved);

private:
    /// Asks first if `expected` is that file, and has changed.
    void write(const QString& path, const KnownFile& expected, const Saved& saved);

    QWidget& window_;
    Files& files_;
    const Lesson& lesson_;
    KnownFile file_;
    Job job_;
};

} // namespace knightline::ui
