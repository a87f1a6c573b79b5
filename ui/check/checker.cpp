#include "ui/check/checker.h"

#include "ui/check/subject_checking.h"
#include "ui/controls/copying.h"
#include "ui/files/export_commands.h"
#include "ui/formats/link.h"
#include "ui/judge/advice.h"
#include "ui/judge/marks.h"
#include "ui/judge/responses.h"
#include "ui/judge/wording.h"
#include "ui/platform/abilities.h"
#include "ui/platform/console/console.h"
#include "ui/platform/files.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QScopedValueRollback>
#include <QtWidgets>

namespace knightline::ui {
namespace {

using check::Report;

constexpr std::uint64_t kSeedOfCopiedTests = 1;

HandIns handInsAmong(const QStringList& paths) {
    std::vector<std::filesystem::path> files;
    for (const QString& path : paths)
        files.emplace_back(path.toStdU16String());
    return handInsAt(files);
}

/// Without the folder that all of them are in.
void shortenNames(HandIns& handIns) {
    QList<QString*> names;
    for (HandIn& handIn : handIns.programs)
        names.push_back(&handIn.name);
    for (Skipped& skipped : handIns.skipped)
        names.push_back(&skipped.name);
    QString folder = names.front()->left(names.front()->lastIndexOf('/') + 1);
    for (const QString* name : names)
        while (!name->startsWith(folder))
            folder.truncate(folder.chopped(1).lastIndexOf('/') + 1);
    for (QString* name : names)
        name->remove(0, folder.size());
}

/// LeetCode runs a few cases at a time, so the first answers are judged without the rest.
Checked examinePasted(const check::JudgeProblem& problem, const std::string& text, const Progress& progress) {
    check::Cases cases = problem.testsToCopy(kSeedOfCopiedTests);
    const std::size_t wanted = cases.size();
    const PrintedAnswers answers = readPastedAnswers(text);
    if (!answers.numbers.empty())
        cases.resize(std::min(wanted, answers.numbers.size()));
    check::Report report = check::examineAnswers(problem, cases, responseFrom(answers, cases.size()), progress);
    const bool isRightSoFar = report.verdict == check::Verdict::Accepted && cases.size() < wanted;
    if (isRightSoFar) {
        report.verdict = check::Verdict::BadOutput;
        report.account.reason = Tr::tr("These %1 answers are right, but there are %2 tests. Add the rest.")
                                    .arg(cases.size())
                                    .arg(wanted)
                                    .toStdString();
    }
    return {.name = {}, .report = report, .isRightSoFar = isRightSoFar};
}

} // namespace

const SubjectChecking& checkingFor(const check::Report& report) {
    return *subjectFor(report.problem->facts.mode, subjects()).checking;
}

const Subject& subjectWithSteps() {
    return *std::ranges::find_if(subjects(),
                                 [](const Subject& each) { return each.checking->makeStepsPage != nullptr; });
}

QString groupOf(const check::Report& report) {
    return report.diagnosis ? adviceOn(report).title : nameOf(report.verdict);
}

Checker::Checker(QWidget& window, Session& session, Files& files, Preferences& preferences)
    : window_(window), session_(session), files_(files), preferences_(preferences),
      tab_(abilities().runsPrograms ? Tab::Program : Tab::Answers), code_(std::make_unique<TypedText>(files)),
      steps_(std::make_unique<TypedText>(files)), codeRun_(*this, session, files) {
    follow(*code_, Tab::Program);
    follow(*steps_, Tab::Steps);
    for (const check::JudgeProblem* problem : check::judgeProblems())
        follow(*answers_.try_emplace(problem, files).first->second.typed, Tab::Answers);
    addWorkParts();
    files.offerFirstTo([this](const QMimeData& data) { return take(data); });
    for (Job* job : {&programsJob_, &answersJob_}) {
        session.watch(*job);
        connect(job, &Job::progressed, this, [this, job, wasRunning = false]() mutable {
            if (std::exchange(wasRunning, job->isRunning()) != job->isRunning())
                Q_EMIT changed();
        });
    }
    // The student's editor may save the file at any time.
    fileWatch_.setInterval(500);
    connect(&fileWatch_, &QTimer::timeout, this, [this, wasOutdated = false]() mutable {
        const bool isOutdated = codeRun_.isOn() ? codeRun_.isOutdated() : areResultsOutdated();
        if (std::exchange(wasOutdated, isOutdated) != isOutdated)
            Q_EMIT changed();
    });
    connect(this, &Checker::changed, this, [this] { isOpen_&& isOneFile_ ? fileWatch_.start() : fileWatch_.stop(); });
    connect(&session, &Session::changed, this, [this, shown = &problem()]() mutable {
        if (std::exchange(shown, &problem()) != &problem())
            Q_EMIT changed();
    });
    connect(&files, &Files::linkArrived, this, &Checker::close);
    connect(this, &Checker::changed, this, &Checker::passOnSteps);
    connect(&session, &Session::changed, this, &Checker::passOnSteps);
    connect(&session, &Session::answered, this, &Checker::addStep);
}

bool Checker::isShown() const {
    return isOpen_ && session_.showsOwn() && (!session_.isPresenting() || holdsOneProgram()) && !session_.isQuizzing();
}

bool Checker::holdsOneProgram() const {
    return tab_ == Tab::Program && !ofPrograms_.isClass() && (paths_.isEmpty() || isOneFile_);
}

bool Checker::showsOneProgram() const {
    return isShown() && holdsOneProgram();
}

void Checker::open(Tab tab) {
    session_.returnToOwn();
    isOpen_ = true;
    tab_ = tab == Tab::Program && !abilities().runsPrograms ? Tab::Answers : tab;

    if (tab_ == Tab::Steps) {
        session_.setMode(subjectWithSteps().mode);
        session_.setView(&ViewState::view, kBoardView);
        session_.setClicksAreSteps(true);
    }
    Q_EMIT changed();
}

void Checker::close() {
    isOpen_ = false;
    programsJob_.cancel();
    session_.withdraw(About::Checking);
    Q_EMIT changed();
}

TypedText& Checker::typed(Tab tab) const {
    return tab == Tab::Program ? *code_
           : tab == Tab::Steps ? *steps_
                               : *answers_.at(&check::problemFor(session_.setup().mode)).typed;
}

void Checker::follow(TypedText& text, Tab tab) {
    connect(&text, &TypedText::saved, &files_.work(), &UnsavedWork::noteChange);
    connect(&text, &TypedText::changed, this, [this, tab](bool isPasted) {
        isPasted = isPasted && !isRestoring_ && !isClicking_;
        files_.work().noteChange();
        session_.offerUndo(nullptr);
        session_.withdraw(About::Checking);
        if (tab == Tab::Program) {
            language_ = isPasted ? nullptr : language_;
            const check::JudgeProblem* const before = problemOfCode_;
            readCode();
            if ((isPasted || problemOfCode_ != before) && problemOfCode_ != nullptr && session_.showsOwn() &&
                !isRestoring_)
                session_.setMode(problemOfCode_->facts.mode);
        }
        if (tab == Tab::Steps)
            lastStepWasClicked_ = isClicking_;
        Q_EMIT changed();
        if (tab == Tab::Steps && isPasted) {
            session_.playback().seek(0);
            session_.playback().play();
        }
    });
}

void Checker::setFiles(const QStringList& paths, const std::function<void()>& then) {
    files_.work().whenSafeToDiscard({kMarksKey}, [this, paths, then] {
        if (!paths.isEmpty() || !paths_.isEmpty()) {
            paths_ = abilities().runsPrograms ? paths : QStringList();
            isOneFile_ = paths_.size() == 1 && !QFileInfo(paths_.front()).isDir();
            ofPrograms_ = {};
            ++checks_;
            programsJob_.cancel();
            files_.work().noteChange();
        }
        session_.withdraw(About::Checking);
        open(Tab::Program);
        if (then)
            then();
    });
}

void Checker::readCode() {
    const QString code = textOf(Tab::Program).left(kLongestPastedCode);
    const SourceLanguage* likely = languageOfCode(code);
    likelyLanguage_ = likely != nullptr ? likely : &pythonLanguage();
    problemOfCode_ = problemSolvedBy(SourceText(code, language().syntax).tokens());
}

void Checker::setLanguage(const SourceLanguage& language) {
    language_ = &language;
    readCode();
    Q_EMIT changed();
}

const check::JudgeProblem& Checker::problem() const {
    return tab_ == Tab::Program && paths_.isEmpty() && problemOfCode_ != nullptr
               ? *problemOfCode_
               : check::problemFor(session_.setup().mode);
}

RunnerOptions Checker::runnerOptions() const {
    RunnerOptions options{.wantsSandbox = wantsSandbox_};
    for (const QString& tool : toolNames())
        if (const QString path = preferences_.toolPath(tool); !path.isEmpty())
            options.tools[tool] = path;
    return options;
}

void Checker::setRunnerOptions(const RunnerOptions& options) {
    wantsSandbox_ = options.wantsSandbox;
    for (const QString& tool : toolNames())
        preferences_.setToolPath(tool, options.tools.value(tool));
    Q_EMIT changed();
    if (std::ranges::any_of(results().rows, &Checked::lacksTool))
        check();
}

bool Checker::canCheck() const {
    return isShown() && tab_ != Tab::Steps && ((tab_ == Tab::Program && !paths_.isEmpty()) || !textOf(tab_).isEmpty());
}

CheckInput Checker::currentInput() const {
    if (tab_ == Tab::Answers)
        return {&problem(), textOf(Tab::Answers)};
    if (paths_.isEmpty())
        return {&problem(), textOf(Tab::Program), &language()};
    const QFileInfo file(paths_.front());
    return {.problem = &problem(), .fileTime = paths_.size() == 1 && file.isFile() ? file.lastModified() : QDateTime()};
}

bool Checker::areResultsOutdated() const {
    const CheckResults& shown = results();
    if (shown.isClass() || shown.rows.empty()) // Marks are a record of what was handed in.
        return false;
    CheckInput now = currentInput();
    if (now.problem == shown.rows.front().report.problem) // A file may have named a problem of its own.
        now.problem = shown.input.problem;
    return now != shown.input;
}

const Checked* Checker::selected() const {
    return results().selected < std::ssize(results().rows) ? &results().rows[results().selected] : nullptr;
}

void Checker::check() {
    if (!canCheck())
        return;
    session_.withdraw(About::Checking);
    if (tab_ == Tab::Program) {
        const QString why = runnerOptions().whyUnconfined();
        if (why.isEmpty() || paths_.isEmpty() || isOneFile_)
            return checkPrograms();
        askWhether(
            &window_,
            why + ' ' +
                Tr::tr("These programs would run with your rights, and could read or delete your files. Run them?"),
            QMessageBox::Yes | QMessageBox::No,
            [this](QMessageBox::StandardButton answer) {
                if (answer == QMessageBox::Yes)
                    checkPrograms();
            })
            ->setDefaultButton(QMessageBox::No);
        return;
    }
    checkAnswers();
}

void Checker::checkAnswers() {
    CheckResults& results = answers_.at(&problem()).results;
    results = {currentInput()};
    answersJob_.start(
        [input = results.input](const Progress& progress) {
            return examinePasted(*input.problem, input.text.toStdString(), progress);
        },
        [this, &results](const Checked& checked) {
            results.add(checked);
            &results == &this->results() ? select(0) : Q_EMIT changed();
        },
        [this](const std::exception_ptr& error) { session_.fail(describe(error), About::Checking); });
    Q_EMIT changed();
}

void Checker::post(int check, std::function<void()> change) {
    QMetaObject::invokeMethod(
        this,
        [this, check, change = std::move(change)] {
            if (check == checks_)
                change();
        },
        Qt::QueuedConnection);
}

void Checker::checkPrograms() {
    codeRun_.stop();
    ofPrograms_ = {currentInput()};
    ++checks_;
    // Results come one by one, so that Cancel keeps those that are done. The job ends before this object does.
    programsJob_.start(
        [this, number = checks_, paths = paths_, options = runnerOptions(), &shownProblem = problem(),
         pasted = HandIn{{}, {}, textOf(Tab::Program), &language()}](const Progress& progress) {
            HandIns handIns = paths.isEmpty() ? HandIns{{pasted}, {}} : handInsAmong(paths);
            if (!handIns.programs.empty() || !handIns.skipped.empty())
                shortenNames(handIns);
            post(number, [this, skipped = handIns.skipped] {
                ofPrograms_.skipped = skipped;
                Q_EMIT changed();
            });
            if (handIns.programs.empty())
                throw Failure(Tr::tr("The folder holds no source files."));
            const std::unique_ptr<ProgramRunner> runner = makeLocalRunner(options);
            const check::JudgeProblem* theirs = problemOf(handIns.programs);
            checkHandIns(handIns.programs, {theirs != nullptr ? *theirs : shownProblem, *runner}, progress,
                         [this, number](std::size_t, const Checked& result) {
                             post(number, [this, result] {
                                 ofPrograms_.add(result);
                                 files_.work().noteChange();
                                 Q_EMIT changed();
                             });
                         });
            return true;
        },
        [this](bool) {
            QTimer::singleShot(0, this,
                               [this] { tab_ == Tab::Program ? select(ofPrograms_.selected) : Q_EMIT changed(); });
        },
        [this](const std::exception_ptr& error) { session_.fail(describe(error), About::Checking); });
    Q_EMIT changed();
}

void Checker::select(int row) {
    if (tab_ == Tab::Program)
        ofPrograms_.selected = row;
    Q_EMIT changed();
    if (isShown() && tab_ != Tab::Steps && !areResultsOutdated() && !codeRun_.isOn())
        showCase(false);
}

void Checker::showCaseOnBoard(bool withMistake) {
    showCase(withMistake);
    Q_EMIT boardWanted();
}

void Checker::showCase(bool withMistake) {
    if (selected() == nullptr || selected()->report.input.empty())
        return session_.forgetPositionsOptions(); // It may be the line of a mistake that is mended now.
    const Report report = selected()->report;     // Showing it may change the problem, and so the results on show.
    const check::JudgeProblem::Facts& facts = report.problem->facts;
    const check::Case& one = report.input[report.failing];

    files_.closeQueries();
    files_.browseTo(
        {report.problem->scenarioOf(one), facts.mode, session_.ownDocument().setup().settings, facts.notation},
        Tr::tr("Show a failing case"));
    ViewState view = session_.carriedOver(session_.view());
    checkingFor(report).arrange(view, report, withMistake);
    session_.setView(std::move(view));
    session_.zoomTo(squaresAround(one, facts.boardSide));
    session_.sketchAnswer();
    if (withMistake)
        session_.playback().play();
}

void Checker::copyTests() {
    copyText(QString::fromStdString(problem().inputOf(problem().testsToCopy(kSeedOfCopiedTests))),
             announceCopy(session_, Tr::tr("Copied. Give it to your program as its input.")));
}

bool Checker::replacesAnswers(const QString& pasted) const {
    const auto countIn = [](const QString& text) {
        return readPastedAnswers(QString(text).remove(QChar::Null).toStdString()).numbers.size();
    };
    return countIn(pasted) > 1 &&
           countIn(pasted) + countIn(textOf(Tab::Answers)) > problem().testsToCopy(kSeedOfCopiedTests).size();
}

void Checker::saveMarks(const std::function<void()>& then) {
    files_.askForExportName(
        Tr::tr("Save the marks"), "marks.csv", {Tr::tr("Spreadsheet (*.csv)")}, [this, then](const QString& path) {
            exportInBackground(
                session_, files_.exportJob(),
                [path, results = ofPrograms_.rows, paths = paths_](const Progress&) {
                    for (const HandIn& handIn : handInsAmong(paths).programs)
                        if (isSameFile(handIn.path, path.toStdU16String()))
                            throw Failure(Tr::tr("%1 is one of the programs. Choose another name.").arg(path));
                    writeAtomically(path, marksAsCsv(results));
                    return Tr::tr("Wrote %1.").arg(path);
                },
                [this, then, check = checks_, rows = ofPrograms_.rows.size()] {
                    ofPrograms_.isSaved = check == checks_ && rows == ofPrograms_.rows.size();
                    files_.work().noteChange();
                    if (then)
                        then();
                });
        });
}

void Checker::addStep(Square square) {
    if (!session_.model().steps)
        return;
    // A second try takes the place of a slip, and of all that followed it.
    const QString before =
        subjectWithSteps().checking->legalPartOfLog(session_.model()).value_or(textOf(Tab::Steps)).trimmed();
    setClickedSteps((before.isEmpty() ? "" : before + '\n') +
                    QString::fromStdString(squareName(square, session_.model().notation())) + '\n');
}

void Checker::takeBackStep() {
    const QString text = textOf(Tab::Steps).trimmed();
    setClickedSteps(text.left(text.lastIndexOf('\n') + 1));
}

void Checker::setClickedSteps(const QString& log) {
    const QScopedValueRollback clicking(isClicking_, true);
    const bool wasPasted = !lastStepWasClicked_ && !textOf(Tab::Steps).isEmpty();
    steps_->replace(log);
    if (wasPasted)
        session_.offerUndo([this] { steps_->document().undo(); });
    Q_EMIT changed();
}

void Checker::passOnSteps() {
    const ViewModel& model = session_.model();
    const bool follows = isOpen_ && tab_ == Tab::Steps && session_.showsOwn() && model.subject == &subjectWithSteps() &&
                         !session_.isQuizzing() && model.view.view == kBoardView;
    const QString& text = textOf(Tab::Steps);
    session_.follow(follows ? std::optional(StudentSteps{text, model.notation(), lastStepWasClicked_ || text.isEmpty()})
                            : std::nullopt);
}

} // namespace knightline::ui
