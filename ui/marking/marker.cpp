#include "ui/marking/marker.h"

#include "ui/marking/feedback.h"
#include "ui/marking/judging.h"
#include "ui/platform/abilities.h"
#include "ui/platform/console/console.h"
#include "ui/platform/files.h"
#include "ui/platform/store.h"
#include "ui/text/failure.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace knightline::ui {

Marker::Marker(Classroom& classroom, Checker& checker, Files& files, Preferences& preferences,
               const LessonDrafts& drafts)
    : classroom_(classroom), checker_(checker), files_(files), preferences_(preferences), drafts_(drafts) {
    files.work().add(workPart());
    files.offerFirstTo([this](const QMimeData& data) { return take(data); });
    connect(&job_, &Job::progressed, this, &Marker::changed);
    connect(&checker, &Checker::changed, this, &Marker::changed);
    connect(&classroom, &Classroom::changed, this, [this] {
        if (const Lesson* lesson = classroom_.lesson();
            lesson != nullptr && lesson->id.isEmpty() && lesson->isHomework() && lastOwnHomework_ != *lesson)
            lastOwnHomework_ = *lesson;
    });
    // A position that is opened or pasted wants to be seen.
    connect(&session(), &Session::arrived, this, [this] {
        if (isShown() && !checker_.errand())
            close();
    });
    entering_.setSingleShot(true);
    entering_.setInterval(200);
    connect(&entering_, &QTimer::timeout, this, &Marker::noteChange);
}

bool Marker::isShown() const {
    return isOpen_ && session().showsOwn() && !session().isPresenting() && !checker_.isShown();
}

void Marker::open() {
    checker_.close();
    classroom_.leave();
    if (book_.submissions.empty() && !book_.assignment.lesson)
        book_.assignment = {}; // Its titles are then in the language of the window.
    isOpen_ = true;
    Q_EMIT changed();
}

void Marker::close() {
    isOpen_ = false;
    Q_EMIT changed();
}

void Marker::noteChange() {
    QSet<const Candidate*> judged;
    for (auto& [place, judgement] : std::exchange(arrived_, {})) {
        book_.note(place, std::move(judgement));
        judged << &book_.at(place);
    }
    rows_ = rowsOf(book_);
    for (const MarkRow& row : rows_)
        if (std::ranges::any_of(
                row.marks, [&judged](const TaskMark& mark) { return mark.isOverruled && judged.contains(mark.work); }))
            toLookAt_ << row.student.name;
    if (!toLookAt_.isEmpty() && !job_.isRunning())
        session().warn(
            Tr::tr("New work has come for a mark that you had changed. Your change stays, so look again at: %1")
                .arg(std::exchange(toLookAt_, {}).join(", ")),
            About::Checking);
    ++changes_;
    files_.work().noteChange();
    Q_EMIT rowsChanged();
    Q_EMIT changed();
}

bool Marker::refusesWhileBusy() {
    if (job_.isRunning()) {
        session().announce(Tr::tr("Marking is still at work. Wait for it, or cancel it."), About::Checking);
        return true;
    }
    session().withdraw(About::Checking);
    if (!arrived_.empty())
        noteChange();
    return false;
}

void Marker::fail(const QString& name, const std::exception_ptr& error) {
    session().fail((name.isEmpty() ? name : name + ": ") + describe(error), About::Checking);
}

void Marker::change(const QString& name, const std::function<void(Gradebook&, const Progress&)>& edit) {
    if (refusesWhileBusy())
        return;
    ++edition_;
    job_.start(
        [book = book_, edit](const Progress& progress) mutable {
            edit(book, progress);
            return std::move(book);
        },
        [this](Gradebook book) {
            book.overruled = book_.overruled;
            book_ = std::move(book);
            noteChange();
        },
        [this, name](const std::exception_ptr& error) { fail(name, error); });
}

void Marker::addHandIns(const QStringList& paths) {
    sources_ << paths;
    std::vector<Lesson> known = shippedLessons();
    for (const std::optional<Lesson>& own : {lastOwnHomework_, drafts_.draft()})
        if (own)
            known.insert(known.begin(), *own);
    change({}, [paths, known](Gradebook& book, const Progress& progress) {
        book.add(paths, progress);
        if (const Lesson* lesson = book.assignment.lesson ? nullptr : book.likeliestHomework(known))
            book.setAssignment(Assignment(*lesson), progress);
    });
}

void Marker::addFiles(const QStringList& paths) {
    static const QRegularExpression table("\\.(csv|tsv|xlsx?)$", QRegularExpression::CaseInsensitiveOption);
    const bool isOneFile = paths.size() == 1 && !QFileInfo(paths.front()).isDir();
    if (isOneFile && paths.front().endsWith(".lesson", Qt::CaseInsensitive))
        openHomework(paths.front());
    else if (isOneFile && paths.front().contains(table))
        openRoster(paths.front());
    else
        addHandIns(paths);
}

bool Marker::takeHomework(const Lesson& lesson) {
    if (!isShown() || !lesson.isHomework() ||
        (!book_.submissions.empty() && book_.likeliestHomework({lesson}) == nullptr))
        return false;
    setAssignment(Assignment(lesson));
    return true;
}

void Marker::setAssignment(const Assignment& assignment) {
    change({}, [assignment](Gradebook& book, const Progress& progress) { book.setAssignment(assignment, progress); });
}

void Marker::openHomework(const QString& path) {
    change(QFileInfo(path).fileName(), [path](Gradebook& book, const Progress& progress) {
        book.setAssignment(Assignment(readLesson(readFile(path))), progress);
    });
}

void Marker::openRoster(const QString& path) {
    sources_ << path;
    change(QFileInfo(path).fileName(),
           [path](Gradebook& book, const Progress&) { book.roster = readRoster(readFile(path)); });
}

QString Marker::lastClassPath() const {
    return preferences_.folder() + "/last-class.json";
}

void Marker::resumeLast() {
    if (refusesWhileBusy())
        return;
    ++edition_;
    job_.start([path = lastClassPath()](const Progress& progress) { return readGradebook(readBackup(path), progress); },
               [this](Gradebook book) {
                   book_ = std::move(book);
                   noteChange();
                   savedChanges_ = changes_;
               },
               [this](const std::exception_ptr& error) { fail({}, error); });
}

void Marker::startAnew() {
    files_.work().whenSafeToDiscard({kMarksKey}, [this] {
        job_.cancel();
        ++edition_;
        arrived_.clear();
        book_ = {};
        noteChange();
    });
}

void Marker::mark() {
    const QString why = checker_.runnerOptions().whyUnconfined();
    if (why.isEmpty() || std::ranges::all_of(book_.unjudged(), [this](Gradebook::Place place) {
            return book_.at(place).program.code.isEmpty();
        }))
        return judge();
    askWhether(&files_.window(),
               why + ' ' +
                   Tr::tr("These programs would run with your rights, and could read or delete your files. Run them?"),
               QMessageBox::Yes | QMessageBox::No,
               [this](QMessageBox::StandardButton answer) {
                   if (answer == QMessageBox::Yes)
                       judge();
               })
        ->setDefaultButton(QMessageBox::No);
}

void Marker::judge() {
    if (refusesWhileBusy())
        return;
    // The job ends before this object does.
    const auto tell = [this, edition = edition_](Gradebook::Place place, const Judgement& judgement) {
        QMetaObject::invokeMethod(
            this,
            [this, edition, place, judgement] {
                if (edition != edition_)
                    return;
                arrived_.emplace_back(place, judgement);
                if (!entering_.isActive())
                    entering_.start(job_.isRunning() ? 200 : 0);
            },
            Qt::QueuedConnection);
    };
    job_.start(
        [book = book_, options = checker_.runnerOptions(), tell](const Progress& progress) {
            judgeAll(book, *makeLocalRunner(options), kUsualTimeLimit, progress, tell);
            return true;
        },
        [this](bool) { entering_.start(0); }, [this](const std::exception_ptr& error) { fail({}, error); });
}

void Marker::overrule(int row, int task, std::optional<double> points) {
    const QStringList& keys = rows_[row].student.keys;
    for (const QString& key : keys)
        book_.overruled.remove({key, book_.assignment.tasks[task].key});
    if (points)
        book_.overruled[{keys.front(), book_.assignment.tasks[task].key}] = *points;
    noteChange();
}

void Marker::review(int row, int task) {
    const TaskMark& mark = rows_[row].marks[task];
    if (mark.work == nullptr)
        return;
    const Candidate work = *mark.work;
    const SetTask set = book_.assignment.tasks[task];
    const QString name = rows_[row].student.name;
    if (set.task.kind == nullptr) {
        const bool mayRun =
            work.judgement &&
            checker_.runnerOptions().whyUnconfined().isEmpty(); // Outside the sandbox, nothing runs unasked.
        return checker_.beginErrand({name + " · " + work.file, Tr::tr("Back to the marks"), set.task.problem,
                                     work.program, mayRun ? work.judgement->checked : std::nullopt});
    }
    if (refusesWhileBusy())
        return;
    job_.start(
        [set, work](const Progress& progress) {
            return replayed(set, work.number.value_or(QString()), work.replies, progress);
        },
        [this, set, work, name](const Attempt& attempt) {
            const qsizetype before = attempt.firstSlip() ? attempt.firstSlip()->reply : 0;
            classroom_.practice().start({set.task.kind, set.setup, set.task.beat, Practice::Purpose::Review,
                                         set.seedFor(*work.number), attempt.replies().first(before),
                                         attempt.replies().mid(before), name});
        },
        [this](const std::exception_ptr& error) { fail({}, error); });
}

void Marker::showCommonMistakes() {
    if (refusesWhileBusy())
        return;
    job_.start([book = book_](const Progress& progress) { return commonMistakes(book, progress); },
               [this](const Lesson& lesson) {
                   lesson.slides.empty() ? session().announce(Tr::tr("No marked work has a mistake."), About::Checking)
                                         : classroom_.start(lesson);
               },
               [this](const std::exception_ptr& error) { fail({}, error); });
}

void Marker::save(const std::function<void()>& then) {
    if (refusesWhileBusy())
        return;
    files_.askForExportName(
        Tr::tr("Save the marks"), "marks.csv", {Tr::tr("Spreadsheet (*.csv)")}, [this, then](const QString& path) {
            const QFileInfo file(path);
            files_.askForExportName(Tr::tr("Save the feedback"), file.dir().filePath("feedback.zip"),
                                    {Tr::tr("Zip (*.zip)")},
                                    [this, path, then](const QString& zipPath) { saveAs(path, zipPath, then); });
        });
}

void Marker::saveAs(const QString& marksPath, const QString& feedbackPath, const std::function<void()>& then) {
    for (const QString& path : {marksPath, feedbackPath})
        for (const QString& source : sources_)
            if (abilities().reopensFiles && isSameFile(path.toStdU16String(), source.toStdU16String()))
                return session().fail(
                    Tr::tr("%1 was opened here, and writing over it would lose what it holds. Choose another name.")
                        .arg(QFileInfo(path).fileName()),
                    About::Checking);
    job_.start(
        [book = book_, marksPath, feedbackPath, keptPath = lastClassPath()](const Progress& progress) {
            writeAtomically(marksPath, classMarksAsCsv(book));
            writeFeedback(feedbackPath, book, progress);
            try {
                writeBackup(keptPath, writeGradebook(book));
            } catch (const std::runtime_error&) {
                return false;
            }
            return true;
        },
        [this, then, changes = changes_, news = wroteText(marksPath + ", " + feedbackPath)](bool isKept) {
            preferences_.setRecord("last-class", isKept ? "yes" : "");
            isKept ? session().announce(news, About::Checking)
                   : session().warn(news + ' ' + Tr::tr("The class cannot be kept here for another day."),
                                    About::Checking);
            if (!abilities().knowsThatItSaved)
                return;
            savedChanges_ = changes;
            files_.work().noteChange();
            if (then)
                then();
        },
        [this](const std::exception_ptr& error) { fail({}, error); });
}

bool Marker::take(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    const bool isOfAClass =
        paths.size() > 1 || (paths.size() == 1 && (isZipName(paths.front()) || QFileInfo(paths.front()).isDir()));
    if (paths.isEmpty() || session().isPresenting() || !(isOfAClass || isShown()))
        return false;
    open();
    if (!isOfAClass && paths.front().endsWith(".knightline", Qt::CaseInsensitive))
        return false;
    addFiles(paths);
    return true;
}

WorkPart Marker::workPart() {
    const auto isMarked = [](const MarkRow& row) {
        return std::ranges::any_of(row.marks, [](const TaskMark& mark) {
            return mark.isOverruled || (mark.work != nullptr && mark.work->judgement);
        });
    };
    return {.key = kMarksKey,
            .writer = [this]() -> WorkPart::Writer {
                if (rows_.empty())
                    return nullptr;
                return [book = book_] { return writeGradebook(book); };
            },
            .read = [this](const std::string& text, const Progress& progress) -> WorkPart::Restorer {
                return [this, book = readGradebook(text, progress)](bool wasUnsaved) {
                    job_.cancel();
                    ++edition_;
                    arrived_.clear();
                    book_ = book;
                    noteChange();
                    savedChanges_ = wasUnsaved ? -1 : changes_;
                    if (wasUnsaved)
                        open();
                };
            },
            .name = [] { return Tr::tr("the class's marks"); },
            .isUnsaved = [this, isMarked] { return changes_ != savedChanges_ && std::ranges::any_of(rows_, isMarked); },
            .save = [this](bool, const std::function<void()>& then) { save(then); }};
}

} // namespace knightline::ui
