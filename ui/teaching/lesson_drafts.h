#pragma once

#include "ui/files/recovery.h"
#include "ui/teaching/classroom.h"

#include <QMainWindow>
#include <QPointer>

namespace knightline::ui {

class Files;
class LessonEditor;

/// Finds out whether a slide fits a screen, and tells later.
using FitCheck = std::function<void(const Lesson&, int slide, const std::function<void(bool)>& told)>;

/// The lesson that a teacher is writing: its editor, and its backup.
class LessonDrafts : public QObject {
public:
    /// `folder` gets the backup.
    LessonDrafts(QMainWindow& window, Classroom& classroom, Files& files, const QString& folder, FitCheck checkFit);

    /// Shows it, too.
    LessonEditor& editor();
    /// For a new language or look.
    void rebuildEditor();
    bool hasUnsavedLesson() const { return unsavedDraft() != nullptr; }
    /// Calls `then` once the lesson being written is saved or given up.
    void whenLessonIsSafe(const std::function<void()>& then);
    /// Offers the unsaved lesson of a run that crashed, if there is one.
    void offerRecovery();
    Recovery& recovery() { return recovery_; }

private:
    LessonEditor* makeEditor();
    const Lesson* unsavedDraft() const;

    QMainWindow& window_;
    FitCheck checkFit_;
    Classroom& classroom_;
    Files& files_;
    QPointer<LessonEditor> editor_;
    bool awaitsReturn_ = false; ///< The editor was open when the presentation began.
    Recovery recovery_;
    Job restoreJob_;
};

} // namespace knightline::ui
