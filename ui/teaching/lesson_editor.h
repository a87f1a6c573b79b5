#pragma once

#include "ui/files/text_saver.h"
#include "ui/teaching/classroom.h"
#include "ui/teaching/lesson_drafts.h"
#include "ui/teaching/slide_history.h"

#include <QDockWidget>

class QBoxLayout;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QCheckBox;
class QLabel;
class QGridLayout;
class QPushButton;

namespace knightline::ui {

class TaskFields;

/// Of the draft, among the unsaved work.
inline constexpr const char* kDraftKey = "lesson";

/// A teacher's own lesson. It stays open at the side of the window, in which the next slide is being set up.
class LessonEditor : public QDockWidget {
    Q_OBJECT

public:
    LessonEditor(QWidget* window, Classroom& classroom, Files& files, FitCheck checkFit);

    void addCurrentView();
    // Both ask before they drop a draft that is not saved.
    void editLessonOnShow();
    void startAnew();
    void save(bool asksForName, const std::function<void()>& then = {});
    /// Carries on the work of an editor that was built in another language or look.
    void takeOver(const LessonEditor& old);
    /// Carries on a draft that a crash or a reload interrupted.
    void resume(Lesson draft, bool isUnsaved);
    const Lesson& draft() const { return lesson_; }

Q_SIGNALS:
    void draftChanged();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeForm();
    void connectFields();
    void checkFit();
    void noteDraft(bool modified);
    Slide* selected();
    /// After a change of the list.
    void showChange(int row);
    QBoxLayout* makeListButtons();
    void showDraft(Lesson lesson, const KnownFile& file, bool modified);
    void showList(int row);
    void showTexts();
    void takeTexts();
    void takeTask(std::optional<Task> task);
    void replaceView();
    void showWarnings();
    void choosePicture();
    void takePicture(const QImage& image);

    Classroom& classroom_;
    Files& files_;
    Lesson lesson_;
    SlideHistory history_;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QLineEdit* title_;
    QListWidget* list_;
    QPlainTextEdit* text_;
    QLineEdit* question_;
    QLineEdit* answer_;
    QCheckBox* playsOn_;
    QLineEdit* heading_;
    QPlainTextEdit* notes_;
    QCheckBox* markdown_;
    QCheckBox* wordsOnly_;
    QLabel* crowded_;
    QLabel* warnings_;
    QCheckBox* reveals_;
    QPushButton* picture_ = nullptr;
    QLineEdit* expected_;
    QLineEdit* choices_;
    TaskFields* task_;
    QGridLayout* form_ = nullptr;
    FitCheck checkFit_;
    QTimer fitTimer_;
    TextSaver saver_{files_};
};

} // namespace knightline::ui
