#pragma once

#include "ui/check/checker.h"
#include "ui/commands/preferences.h"
#include "ui/marking/mark_rows.h"
#include "ui/teaching/classroom.h"
#include "ui/teaching/lesson_drafts.h"

namespace knightline::ui {

/// Among the unsaved work.
inline constexpr const char* kMarksKey = "gradebook";

/// The marking of a class in the window. No program runs until mark() is called.
class Marker : public QObject {
    Q_OBJECT
public:
    Marker(Classroom& classroom, Checker& checker, Files& files, Preferences& preferences, const LessonDrafts& drafts);

    Session& session() const { return classroom_.session(); }
    /// A student's work that is being looked at, a lesson and a presentation go in front of it.
    bool isShown() const;
    void open();
    void close();

    const Gradebook& book() const { return book_; }
    const std::vector<MarkRow>& rows() const { return rows_; }
    /// Empty unless it is reading, marking or saving.
    std::optional<double> progress() const { return job_.isRunning() ? std::optional(job_.progress()) : std::nullopt; }
    /// What is done stays.
    void cancel() { job_.cancel(); }

    /// Hand-ins; or one lesson, which becomes the homework; or one roster.
    void addFiles(const QStringList& paths);
    /// A homework that is opened at the class's table is meant for that, unless the hand-ins are for another.
    bool takeHomework(const Lesson& lesson);
    void setAssignment(const Assignment& assignment);
    void openHomework(const QString& path);
    void openRoster(const QString& path);
    /// The class whose marks were last saved, with the lecturer's changes.
    bool hasLast() const { return !preferences_.record("last-class").isEmpty(); }
    void resumeLast();
    /// Asks first, if marks are not saved.
    void startAnew();
    /// Asks first, if programs would run outside the sandbox.
    void mark();
    /// With no points, Knightline's own mark counts again.
    void overrule(int row, int task, std::optional<double> points);
    /// Opens the student's run or steps on the board.
    void review(int row, int task);
    void showCommonMistakes();
    /// marks.csv and feedback.zip.
    void save(const std::function<void()>& then = {});

Q_SIGNALS:
    void changed();
    void rowsChanged();

private:
    /// In the background, on a copy that then takes the book's place. `name` is that of the file that it reads.
    void change(const QString& name, const std::function<void(Gradebook&, const Progress&)>& edit);
    void addHandIns(const QStringList& paths);
    bool refusesWhileBusy();
    void fail(const QString& name, const std::exception_ptr& error);
    void noteChange();
    void judge();
    void saveAs(const QString& marksPath, const QString& feedbackPath, const std::function<void()>& then);
    bool take(const QMimeData& data);
    WorkPart workPart();
    QString lastClassPath() const;

    Classroom& classroom_;
    Checker& checker_;
    Files& files_;
    Preferences& preferences_;
    const LessonDrafts& drafts_;
    std::optional<Lesson> lastOwnHomework_; ///< That was on show. Hand-ins may be for it.
    Gradebook book_;
    std::vector<MarkRow> rows_;
    std::vector<std::pair<Gradebook::Place, Judgement>> arrived_; ///< Judgements are entered a few at a time.
    QStringList sources_;                                         ///< The files that have been read.
    QStringList toLookAt_;                                        ///< Students with new work under a changed mark.
    int edition_ = 0;                                             ///< Of the book's list of candidates.
    int changes_ = 0;
    int savedChanges_ = 0;
    bool isOpen_ = false;
    QTimer entering_;
    Job job_;
};

} // namespace knightline::ui
