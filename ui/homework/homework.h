#pragma once

#include "ui/check/checker.h"
#include "ui/files/text_saver.h"
#include "ui/formats/handin_file.h"
#include "ui/formats/set_tasks.h"
#include "ui/teaching/classroom.h"

namespace knightline::ui {

/// A student's way through the homework on show. Each answer is kept as it is given, under the student's number.
class Homework : public QObject {
    Q_OBJECT
public:
    Homework(Classroom& classroom, Checker& checker, Files& files, Preferences& preferences);

    Classroom& classroom() const { return classroom_; }
    /// Whether a homework is on show, and not presented.
    bool isOn() const;
    /// Its tasks wait until it is known who does them.
    bool asksWho() const { return isOn() && (isChanging_ || (number_.isEmpty() && !isTrying_)); }
    /// Otherwise the tasks are only practice.
    bool counts() const { return isOn() && !asksWho() && !isTrying_; }
    const QString& name() const { return name_; }
    const QString& number() const { return number_; }
    void signIn(const QString& name, const QString& number);
    void tryWithoutName();
    void changeStudent();

    const std::vector<SetTask>& tasks() const { return tasks_; }
    TaskWork workOn(const SetTask& task) const;
    enum class State { NotBegun, Begun, Done };
    /// A program is done once it has been accepted.
    State stateOf(const SetTask& task) const;
    /// Null unless the slide on show asks for a program now.
    const SetTask* programOnShow() const;
    void writeProgram();

    void save(bool asksForName, const std::function<void()>& then = {});
    void copyAsText();
    bool hasLast() const { return !preferences_.record("homework").isEmpty(); }
    /// Opens the one that was last worked on.
    void resumeLast();

Q_SIGNALS:
    void changed();

private:
    void follow();
    const SetTask* taskOnShow() const;
    bool personalise(Practice::Posing& posing);
    void poseAnew();
    QString recordKeyOf(const QString& taskKey) const;
    QString read(const QString& key) const;
    void write(const QString& key, const QString& text);
    TaskWork workOn(const QString& taskKey) const;
    void keep(const QString& taskKey, const TaskWork& work);
    void noteDone(const QString& taskKey, bool isDone);
    HomeworkAnswers answers() const;
    std::optional<Lesson> last() const;
    bool take(const QMimeData& data);
    void offerToResume(const HomeworkAnswers& answers);
    void resume(const HomeworkAnswers& answers, bool replaces);

    Classroom& classroom_;
    Checker& checker_;
    Files& files_;
    Preferences& preferences_;
    std::optional<Lesson> lesson_; ///< The last that was on show.
    std::vector<SetTask> tasks_;
    QString name_;
    QString number_;
    bool isTrying_ = false;
    bool isChanging_ = false;
    bool isDraft_ = false;
    bool wasPresenting_ = false;
    bool isHandedIn_ = true;
    QString errandsTask_;
    QHash<QString, QString> unkept_; ///< The work of somebody who is only trying it.
    TextSaver saver_{files_};
    Job readJob_;
};

} // namespace knightline::ui
