#pragma once

#include "ui/files/unsaved_work.h"
#include "ui/teaching/classroom.h"

#include <QMainWindow>
#include <QPointer>

namespace knightline::ui {

class Files;
class LessonEditor;

/// Finds out whether a slide fits a screen, and tells later.
using FitCheck = std::function<void(const Lesson&, int slide, const std::function<void(bool)>& told)>;

/// The lesson that a teacher is writing: its editor, which is made when it is first needed.
class LessonDrafts : public QObject {
public:
    LessonDrafts(QMainWindow& window, Classroom& classroom, Files& files, FitCheck checkFit);

    /// Shows it, too.
    LessonEditor& editor();
    /// For a new language or look.
    void rebuildEditor();
    /// Also while the editor is closed.
    bool hasDraft() const;
    std::optional<Lesson> draft() const;
    bool hasUnsavedLesson() const;

private:
    LessonEditor* makeEditor();
    WorkPart draftPart();

    QMainWindow& window_;
    FitCheck checkFit_;
    Classroom& classroom_;
    Files& files_;
    QPointer<LessonEditor> editor_;
    bool awaitsReturn_ = false; ///< The editor was open when the presentation began.
};

} // namespace knightline::ui
