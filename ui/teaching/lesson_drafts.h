#pragma once

#include "ui/files/recovery.h"
#include "ui/teaching/classroom.h"

#include <QPointer>

namespace knightline::ui {

class Files;
class LessonEditor;

/// The lesson that a teacher is writing: its editor, and its backup.
class LessonDrafts : public QObject {
public:
    /// `folder` gets the backup.
    LessonDrafts(QWidget& window, Classroom& classroom, Files& files, const QString& folder);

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

    QWidget& window_;
    Classroom& classroom_;
    Files& files_;
    QPointer<LessonEditor> editor_;
    Recovery recovery_;
    Job restoreJob_;
};

} // namespace knightline::ui
