#pragma once

#include "ui/check/checker.h"
#include "ui/files/text_saver.h"
#include "ui/formats/handin_file.h"
#include "ui/formats/set_tasks.h"
#include "ui/homework/kept_answers.h"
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
    TaskWork workOn(const SetTask& task) const { return kept_.workOn(task.key); }
    enum class State { NotBegun, Begun, Done };
    /// A program is done once it has been accepted.
    State stateOf(const SetTask& task) const;
    /// Null unless the slide on show asks for a program now.
    const SetTask* programOnShow() const;
    void writeProgram();

    void save(bool asksForName, const std::function<void()>& then = {});
    void copyAsText();
    bool hasLast() const { return kept_.hasLast(); }
    /// Opens the one that was last worked on.
    void resumeLast();

Q_SIGNALS:
    void changed();

private:
    void follow();
    const SetTask* taskOnShow() const;
    bool personalise(Practice::Posing& posing);
    void poseAnew();
    void chooseStudent();
    void keep(const QString& taskKey, const TaskWork& work);
    void noteDone(const QString& taskKey, bool isDone);
    HomeworkAnswers answers() const;

    bool take(const QMimeData& data);
    void offerToResume(const HomeworkAnswers& answers);
    void resume(const HomeworkAnswers& answers, bool replaces);
    void findWhatIsDone();

    Classroom& classroom_;
    Checker& checker_;
    Files& files_;
    Preferences& preferences_;
    KeptAnswers kept_;
    std::optional<Lesson> lesson_; ///< The last that was on show.
    std::vector<SetTask> tasks_;
    QString name_;
    QString number_;
    bool isTrying_ = false;
    bool isChanging_ = false;
    bool isDraft_ = false;
    bool wasPresenting_ = false;
    bool isHandedIn_ = true;
    bool isNotedAsLast_ = false;
    QString errandsTask_;

    TextSaver saver_{files_};
    Job readJob_;
};

} // namespace knightline::ui
