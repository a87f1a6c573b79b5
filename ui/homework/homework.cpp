#include "ui/homework/homework.h"

#include "core/io/text.h"
#include "ui/controls/copying.h"
#include "ui/platform/files.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QMimeData>
#include <QUrl>

namespace knightline::ui {

namespace {

/// Whether all of `earlier` is in `later`.
bool continues(const TaskWork& later, const TaskWork& earlier) {
    return later.replies.mid(0, earlier.replies.size()) == earlier.replies &&
           (earlier.code.isEmpty() || earlier.code == later.code);
}

} // namespace

Homework::Homework(Classroom& classroom, Checker& checker, Files& files, Preferences& preferences)
    : classroom_(classroom), checker_(checker), files_(files), preferences_(preferences), kept_(preferences),
      name_(preferences.record("name")), number_(preferences.record("number")) {
    chooseStudent();
    Practice& practice = classroom.practice();
    classroom.setTaskSetter([this](Practice::Posing& posing) { return personalise(posing); });
    connect(&classroom, &Classroom::changed, this, &Homework::follow);
    connect(&classroom.session(), &Session::changed, this, [this] {
        // The class sees the slide's own position, and nothing that it answers counts.
        if (const bool isPresenting = classroom_.session().isPresenting();
            std::exchange(wasPresenting_, isPresenting) != isPresenting && classroom_.lesson() != nullptr &&
            classroom_.lesson()->isHomework())
            QMetaObject::invokeMethod(this, &Homework::poseAnew, Qt::QueuedConnection);
    });
    connect(&practice, &Practice::replied, this, [this, &practice] {
        if (practice.posing().purpose == Practice::Purpose::Homework)
            keep(taskOnShow()->key, {practice.attempt()->replies()});
    });
    connect(&practice, &Practice::changed, this, [this, &practice] {
        if (practice.phase() == Practice::Phase::Done && practice.posing().purpose == Practice::Purpose::Homework)
            noteDone(taskOnShow()->key, true);
    });
    connect(&checker, &Checker::changed, this, [this] {
        if (checker_.errand() && checker_.errand()->edited && checker_.tab() == Checker::Tab::Program &&
            checker_.result() != nullptr && !checker_.areResultsOutdated())
            noteDone(errandsTask_, checker_.result()->report.verdict == check::Verdict::Accepted);
    });
    files.offerFirstTo([this](const QMimeData& data) { return take(data); });
    // It needs no backup, and is at risk only where nothing can be kept.
    files.work().add(
        {.key = "homework",
         .writer = [] { return WorkPart::Writer(); },
         .read = nullptr,
         .name = [] { return Tr::tr("your homework"); },
         .isUnsaved = [this] { return !isHandedIn_ && kept_.hasFailed(); },
         .save = [this](bool asksForName, const std::function<void()>& then) { save(asksForName, then); }});
}

bool Homework::isOn() const {
    return classroom_.lesson() != nullptr && classroom_.lesson()->isHomework() && !classroom_.session().isPresenting();
}

void Homework::follow() {
    if (const Lesson* lesson = classroom_.lesson();
        lesson != nullptr && (lesson_ != *lesson || isDraft_ != classroom_.showsDraft())) {
        const QString before = homeworkKeyOf(tasks_);
        lesson_ = *lesson;
        isDraft_ = classroom_.showsDraft();
        tasks_ = tasksOf(*lesson);
        chooseStudent();
        isNotedAsLast_ = false;
        if (homeworkKeyOf(tasks_) != before)
            saver_.setFile({});
    }
    files_.window().setProperty(
        "work", counts() || (checker_.errand() && checker_.errand()->edited && !isTrying_) ? "homework" : "");
    Q_EMIT changed();
}

const SetTask* Homework::taskOnShow() const {
    const auto found = std::ranges::find(tasks_, classroom_.slideIndex(), &SetTask::slide);
    return classroom_.lesson() != nullptr && found != tasks_.end() ? &*found : nullptr;
}

bool Homework::personalise(Practice::Posing& posing) {
    follow();
    if (counts()) {
        posing.purpose = Practice::Purpose::Homework;
        posing.seed = taskOnShow()->seedFor(number_);
        posing.given = workOn(*taskOnShow()).replies;
    }
    return !asksWho();
}

void Homework::poseAnew() {
    if (classroom_.lesson() != nullptr)
        classroom_.setTask();
}

void Homework::signIn(const QString& name, const QString& number) {
    if (plainNumber(number) != plainNumber(number_))
        saver_.setFile({});
    name_ = name.simplified();
    number_ = number.simplified();
    isTrying_ = isChanging_ = false;
    chooseStudent();
    if (!isDraft_) {
        preferences_.setRecord("name", name_);
        preferences_.setRecord("number", number_);
    }
    poseAnew();
}

void Homework::tryWithoutName() {
    isTrying_ = true;
    chooseStudent();
    isChanging_ = false;
    poseAnew();
}

void Homework::changeStudent() {
    isChanging_ = true;
    poseAnew();
}

void Homework::chooseStudent() {
    kept_.chooseStudent(number_, !isTrying_ && !isDraft_);
}

void Homework::keep(const QString& taskKey, const TaskWork& work) {
    if (work == kept_.workOn(taskKey))
        return;
    const bool hadFailed = kept_.hasFailed();
    kept_.keep(taskKey, work);
    if (std::ranges::count(tasks_, taskKey, &SetTask::key) > 0 && !std::exchange(isNotedAsLast_, true))
        kept_.noteAsLast(*lesson_);
    isHandedIn_ = isTrying_ || isDraft_;
    if (kept_.hasFailed() && !hadFailed)
        classroom_.session().warn(Tr::tr("Your answers cannot be kept here. Hand them in before you leave."),
                                  About::Nothing);
    Q_EMIT changed();
}

void Homework::noteDone(const QString& taskKey, bool isDone) {
    if (kept_.isDone(taskKey) == isDone)
        return;
    kept_.setDone(taskKey, isDone);
    Q_EMIT changed();
}

Homework::State Homework::stateOf(const SetTask& task) const {
    return kept_.isDone(task.key) ? State::Done : workOn(task).isEmpty() ? State::NotBegun : State::Begun;
}

const SetTask* Homework::programOnShow() const {
    const SetTask* task = taskOnShow();
    return task != nullptr && task->task.problem != nullptr && !asksWho() && !classroom_.session().isPresenting()
               ? task
               : nullptr;
}

void Homework::writeProgram() {
    const SetTask task = *programOnShow();
    const TaskWork work = workOn(task);
    errandsTask_ = task.key;
    checker_.beginErrand({.title = task.title,
                          .wayBack = Tr::tr("Back to the homework"),
                          .problem = task.task.problem,
                          .program = {.name = {}, .code = work.code, .language = languageOfFile("." + work.language)},
                          .edited =
                              [this](const HandIn& program) {
                                  keep(errandsTask_, {{}, program.code, program.language->endings.front()});
                              },
                          .ended = [this, lesson = *lesson_, isDraft = isDraft_,
                                    slide = task.slide] { classroom_.start(lesson, slide, isDraft); }});
    follow();
}

HomeworkAnswers Homework::answers() const {
    HomeworkAnswers all{homeworkKeyOf(tasks_), lesson_->worded(lesson_->title), name_, number_, {}, editionOf(tasks_)};
    for (const SetTask& task : tasks_)
        if (const TaskWork work = workOn(task); !work.isEmpty())
            all.work[task.key] = work;
    return all;
}

void Homework::save(bool asksForName, const std::function<void()>& then) {
    static const QRegularExpression unfit(QStringLiteral("[^\\p{L}\\p{N}]+"));
    saver_.save(asksForName,
                {Tr::tr("Save the hand-in"), QString(number_ + ' ' + name_).replace(unfit, "-") + ".handin",
                 Tr::tr("Knightline hand-in (*.handin)"),
                 [all = answers()] { return TextSaver::Text{writeHandIn(all)}; },
                 [this, then] {
                     isHandedIn_ = true;
                     if (then)
                         then();
                 }});
}

void Homework::copyAsText() {
    copyText(writeHandInText(answers()),
             announceCopy(classroom_.session(),
                          Tr::tr("Copied. Paste all of it into the course site, or into a text file.")));
}

void Homework::resumeLast() {
    if (const std::optional<Lesson> lesson = kept_.last())
        classroom_.start(*lesson);
}

bool Homework::take(const QMimeData& data) {
    const QString path = data.urls().value(0).toLocalFile();
    // The checker takes it next, as the task's program.
    if (programOnShow() != nullptr &&
        (path.isEmpty() ? languageOfCode(data.text()) : languageOfFile(path)) != nullptr && !holdsHandIn(data.text())) {
        writeProgram();
        return false;
    }
    if (classroom_.session().isPresenting() ||
        !(path.isEmpty() ? holdsHandIn(data.text()) : path.endsWith(".handin", Qt::CaseInsensitive)))
        return false;
    readJob_.start(
        [path, text = data.text()](const Progress&) {
            return readHandIn(path.isEmpty() ? text : QString::fromStdString(decodeText(readFile(path))));
        },
        [this](const HomeworkAnswers& read) { offerToResume(read); },
        [this](const std::exception_ptr& error) { classroom_.session().fail(describe(error)); });
    return true;
}

void Homework::offerToResume(const HomeworkAnswers& answers) {
    if (plainNumber(answers.number).isEmpty())
        return classroom_.session().fail(Tr::tr("The hand-in has no student's number."));
    isDraft_ = false;
    signIn(answers.name, answers.number);
    const bool differs = std::ranges::any_of(answers.work.keys(), [&](const QString& key) {
        const TaskWork kept = kept_.workOn(key);
        return !continues(answers.work[key], kept) && !continues(kept, answers.work[key]);
    });
    if (!differs)
        return resume(answers, false);
    askWhether(&files_.window(),
               Tr::tr("The hand-in has other answers or code than are kept here. Take those of the hand-in?"),
               QMessageBox::Yes | QMessageBox::No,
               [this, answers](QMessageBox::StandardButton answer) { resume(answers, answer == QMessageBox::Yes); });
}

void Homework::resume(const HomeworkAnswers& answers, bool replaces) {
    for (const auto& [key, work] : answers.work.asKeyValueRange())
        if (const TaskWork kept = kept_.workOn(key); continues(work, kept) || (replaces && !continues(kept, work)))
            keep(key, work);
    std::vector<Lesson> known = shippedLessons();
    for (const std::optional<Lesson>& other : {kept_.last(), lesson_})
        if (other)
            known.insert(known.begin(), *other);
    const auto lesson = std::ranges::find_if(known, [&answers](const Lesson& each) {
        const std::vector<SetTask> tasks = tasksOf(each);
        // A shipped homework does not stand in for a lecturer's changed copy of it.
        return homeworkKeyOf(tasks) == answers.homework &&
               (each.id.isEmpty() || !answers.isOfOtherEditionThan(editionOf(tasks)));
    });
    if (lesson != known.end()) {
        classroom_.start(*lesson);
        kept_.noteAsLast(*lesson);
        findWhatIsDone();
        return classroom_.session().announce(Tr::tr("The work of %1 is here again.").arg(name_), About::Nothing);
    }
    classroom_.session().warn(Tr::tr("The work of %1 is here again. To go on, open the link or the .lesson file of "
                                     "“%2” that your lecturer gave you.")
                                  .arg(name_, answers.title),
                              About::Nothing);
}

void Homework::findWhatIsDone() {
    readJob_.start(
        [tasks = tasksOf(*lesson_), all = answers()](const Progress& progress) {
            QStringList done;
            for (const SetTask& task : tasks)
                if (task.task.kind != nullptr &&
                    replayed(task, all.number, all.work[task.key].replies, progress).questionsLeft(progress) == 0)
                    done << task.key;
            return done;
        },
        [this, number = number_](const QStringList& done) {
            for (const QString& key : number == number_ ? done : QStringList())
                noteDone(key, true);
        },
        [this](const std::exception_ptr& error) { classroom_.session().fail(describe(error)); });
}

} // namespace knightline::ui
