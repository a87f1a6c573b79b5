#pragma once

#include "ui/files/files.h"
#include "ui/teaching/classroom.h"
#include "ui/teaching/slide_history.h"

#include <QDialog>

class QBoxLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QCheckBox;

namespace knightline::ui {

/// A teacher's own lesson. It stays open beside the window, where the next slide is being set up.
class LessonEditor : public QDialog {
    Q_OBJECT

public:
    LessonEditor(QWidget* window, Classroom& classroom, Files& files);

    void addCurrentView();
    /// Starts from a copy of another lesson.
    void edit(const Lesson& lesson);
    void whenSafeToDiscard(const std::function<void()>& then);
    void reject() override;
    /// Carries on the work of an editor that was built in another language or look.
    void takeOver(const LessonEditor& old);
    /// Carries on a draft that a crash interrupted.
    void resume(Lesson draft) { showDraft(std::move(draft), {}, true); }
    /// Null while nothing is unsaved.
    const Lesson* unsavedDraft() const { return isWindowModified() ? &lesson_ : nullptr; }

Q_SIGNALS:
    void draftChanged();

private:
    void noteDraft(bool modified);
    Slide* selected();
    /// After a change of the list.
    void showChange(int row);
    QBoxLayout* makeListButtons();
    void showDraft(Lesson lesson, const KnownFile& file, bool modified);
    void showList(int row);
    void showTexts();
    void takeTexts();
    void save(const std::function<void()>& then = {});
    /// Asks first if `expected` is that file, and has changed.
    void write(const QString& path, const KnownFile& expected, const std::function<void()>& then);

    Classroom& classroom_;
    Files& files_;
    Lesson lesson_;
    SlideHistory history_;
    KnownFile file_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QLineEdit* title_;
    QListWidget* list_;
    QPlainTextEdit* text_;
    QLineEdit* question_;
    QLineEdit* answer_;
    QCheckBox* playsOn_;
    Job saveJob_;
};

} // namespace knightline::ui
