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

#include <QtWidgets>

namespace knightline::ui {
namespace {

using check::Report;

constexpr std::uint64_t kSeedOfCopiedTests = 1;
/// A longer text is no program, and is not parsed on the window's thread to find out.
constexpr qsizetype kLongestPastedCode = 200'000;

bool isPosition(const QString& text) {
    try {
        return isLesson(text.toStdString()) || !readInput(text.toStdString()).queries.empty();
    } catch (const Error&) {
        return false;
    }
}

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
Report examinePasted(const check::JudgeProblem& problem, const std::string& text, const Progress& progress) {
    check::Cases cases = problem.testsToCopy(kSeedOfCopiedTests);
    const std::size_t wanted = cases.size();
    const PrintedAnswers answers = readPastedAnswers(text);
    if (!answers.numbers.empty())
        cases.resize(std::min(wanted, answers.numbers.size()));
    check::Report report = check::examineAnswers(problem, cases, responseFrom(answers, cases.size()), progress);
    if (report.verdict == check::Verdict::Accepted && cases.size() < wanted) {
        report.verdict = check::Verdict::BadOutput;
        report.account.reason = Tr::tr("These %1 answers are right, but there are %2 tests. Add the rest.")
                                    .arg(cases.size())
                                    .arg(wanted)
                                    .toStdString();
    }
    return report;
}

/// With room for the routes between the pieces.
QRect squaresAround(const check::Case& one, int boardSide) {
    QRect squares(one.knight.x, one.knight.y, 1, 1);
    for (const Square goal : one.goals)
        squares |= QRect(goal.x, goal.y, 1, 1);
    return squares.adjusted(-3, -3, 3, 3) & QRect(0, 0, boardSide, boardSide);
}

/// Named mistakes first, and accepted programs last.
auto placeOf(const Checked& result) {
    const check::Report& report = result.report;
    return std::tuple(report.verdict == check::Verdict::Accepted, report.verdict, !report.diagnosis,
                      report.diagnosis ? report.diagnosis->mistake : check::Mistake{}, result.name);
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
      tab_(abilities().runsPrograms ? Tab::Program : Tab::Answers) {
    session.watch(job_);
    files.offerFirstTo([this](const QMimeData& data) { return take(data); });
    connect(&job_, &Job::progressed, this, [this, wasRunning = false]() mutable {
        if (std::exchange(wasRunning, isRunning()) != isRunning())
            Q_EMIT changed();
    });
    connect(&files, &Files::linkArrived, this, &Checker::close);
    connect(this, &Checker::changed, this, &Checker::passOnSteps);
    connect(&session, &Session::changed, this, &Checker::passOnSteps);
    connect(&session, &Session::answered, this, &Checker::addStep);
}

bool Checker::isShown() const {
    return isOpen_ && session_.showsOwn() && !session_.isPresenting() && !session_.isQuizzing();
}

void Checker::open(Tab tab) {
    session_.returnToOwn();
    isOpen_ = true;
    tab_ = tab == Tab::Program && !abilities().runsPrograms ? Tab::Answers : tab;
    if (tab_ != Tab::Steps && std::exchange(tabOfResults_, tab_) != tab_)
        dropResults();
    if (tab_ == Tab::Steps) {
        session_.setMode(subjectWithSteps().mode);
        session_.setView(&ViewState::view, kBoardView);
        session_.setClicksAreSteps(true);
    }
    Q_EMIT changed();
}

void Checker::close() {
    isOpen_ = false;
    job_.cancel();
    Q_EMIT changed();
}

void Checker::setText(Tab tab, const QString& text) {
    if (text == textOf(tab))
        return;
    const bool isPasted = text.count('\n') > textOf(tab).count('\n') + 1;
    texts_[static_cast<std::size_t>(tab)] = text;
    if (tab == Tab::Program) {
        language_ = isPasted ? nullptr : language_;
        const check::JudgeProblem* const before = problemOfCode_;
        readCode();
        if ((isPasted || problemOfCode_ != before) && problemOfCode_ != nullptr && session_.showsOwn())
            session_.setMode(problemOfCode_->facts.mode);
    }
    if (tab == Tab::Steps)
        lastStepWasClicked_ = false;
    Q_EMIT changed();
    if (tab == Tab::Steps && isPasted) {
        session_.playback().seek(0);
        session_.playback().play();
    }
}

void Checker::setFiles(const QStringList& paths) {
    paths_ = abilities().runsPrograms ? paths : QStringList();
    dropResults();
    open(Tab::Program);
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
    if (std::ranges::any_of(results_, &Checked::lacksTool))
        check();
}

bool Checker::take(const QMimeData& data) {
    if (session_.isPresenting() || isLink(data.text()))
        return false;
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    const QString text = data.text();
    const bool isCode = paths.isEmpty() && text.size() < kLongestPastedCode && languageOfCode(text) != nullptr &&
                        (isShown() || !isPosition(text));
    const auto isHandIn = [](const QString& path) {
        return languageOfFile(path) != nullptr || QFileInfo(path).isDir();
    };
    if (isCode || std::ranges::any_of(paths, isHandIn)) {
        if (isCode)
            setText(Tab::Program, text);
        setFiles(paths);
        if (!abilities().runsPrograms)
            session_.announce(Tr::tr("A page cannot run programs."));
        return true;
    }
    if (!paths.isEmpty() || !isShown() || tab_ == Tab::Program || text.contains("\"knightline") ||
        (tab_ == Tab::Steps && text.trimmed().count('\n') < 2 && isPosition(text)))
        return false;
    setText(tab_, text);
    return true;
}

bool Checker::canCheck() const {
    return isShown() && tab_ != Tab::Steps && ((tab_ == Tab::Program && !paths_.isEmpty()) || !textOf(tab_).isEmpty());
}

void Checker::dropResults() {
    results_.clear();
    skipped_.clear();
    selected_ = 0;
    ++checks_;
    job_.cancel();
}

void Checker::check() {
    if (!canCheck())
        return;
    if (tab_ == Tab::Program) {
        const QString why = runnerOptions().whyUnconfined();
        if (why.isEmpty() || paths_.isEmpty() || (paths_.size() == 1 && !QFileInfo(paths_.front()).isDir()))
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
    dropResults();
    job_.start([&problem = problem(), text = textOf(Tab::Answers).toStdString()](
                   const Progress& progress) { return examinePasted(problem, text, progress); },
               [this](const check::Report& report) {
                   addResult({{}, report});
                   select(0);
               },
               [this](const std::exception_ptr& error) { session_.fail(describe(error)); });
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
    dropResults();
    // Results come one by one, so that Cancel keeps those that are done. The job ends before this object does.
    job_.start(
        [this, number = checks_, paths = paths_, options = runnerOptions(), &shownProblem = problem(),
         pasted = HandIn{{}, {}, textOf(Tab::Program), &language()}](const Progress& progress) {
            HandIns handIns = paths.isEmpty() ? HandIns{{pasted}, {}} : handInsAmong(paths);
            if (!handIns.programs.empty() || !handIns.skipped.empty())
                shortenNames(handIns);
            post(number, [this, skipped = handIns.skipped] {
                skipped_ = skipped;
                Q_EMIT changed();
            });
            if (handIns.programs.empty())
                throw Failure(Tr::tr("The folder holds no source files."));
            const std::unique_ptr<ProgramRunner> runner = makeLocalRunner(options);
            const check::JudgeProblem* theirs = problemOf(handIns.programs);
            checkHandIns(handIns.programs, {theirs != nullptr ? *theirs : shownProblem, *runner}, progress,
                         [this, number](std::size_t, const Checked& result) {
                             post(number, [this, result] { addResult(result); });
                         });
            return true;
        },
        [this](bool) { QTimer::singleShot(0, this, [this] { select(selected_); }); },
        [this](const std::exception_ptr& error) { session_.fail(describe(error)); });
    Q_EMIT changed();
}

void Checker::addResult(Checked result) {
    if (const auto earlier = std::ranges::find_if(
            results_, [&](const Checked& each) { return !each.isFinal && each.name == result.name; });
        earlier != results_.end()) {
        *earlier = std::move(result);
        Q_EMIT changed();
        return;
    }
    const auto place = std::ranges::upper_bound(results_, placeOf(result), {}, placeOf);
    if (selected_ > 0 && place - results_.begin() <= selected_)
        ++selected_;
    results_.insert(place, std::move(result));
    Q_EMIT changed();
}

void Checker::select(int row) {
    selected_ = row;
    Q_EMIT changed();
    if (isShown() && tab_ != Tab::Steps)
        showCase(false);
}

void Checker::showCase(bool withMistake) {
    if (selected() == nullptr || selected()->report.input.empty())
        return session_.forgetPositionsOptions(); // It may be the line of a mistake that is mended now.
    const Report report = selected()->report;     // Showing it may drop the results.
    const check::JudgeProblem::Facts& facts = report.problem->facts;
    const check::Case& one = report.input[report.failing];
    const SubjectChecking::Showing showing = checkingFor(report).showing(report, withMistake, session_);
    files_.closeQueries();
    files_.browseTo({report.problem->scenarioOf(one), facts.mode, showing.settings, facts.notation},
                    Tr::tr("Show a failing case"));
    ViewState view = session_.carriedOver(session_.view());
    showing.arrange(view);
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

void Checker::pasteAnswers() {
    pasteInto(session_, [this](const QMimeData& data) {
        setText(Tab::Answers, (textOf(Tab::Answers).trimmed() + '\n' + data.text()).trimmed());
    });
}

void Checker::saveMarks() {
    files_.askForExportName(
        Tr::tr("Save the marks"), "marks.csv", {Tr::tr("Spreadsheet (*.csv)")}, [this](const QString& path) {
            exportInBackground(
                session_, files_.exportJob(), [path, results = results_, paths = paths_](const Progress&) {
                    for (const HandIn& handIn : handInsAmong(paths).programs)
                        if (isSameFile(handIn.path, path.toStdU16String()))
                            throw Failure(Tr::tr("%1 is one of the programs. Choose another name.").arg(path));
                    writeAtomically(path, marksAsCsv(results));
                    return Tr::tr("Wrote %1.").arg(path);
                });
        });
}

void Checker::addStep(Square square) {
    if (!session_.model().steps)
        return;
    // A second try takes the place of a slip.
    if (lastStepWasClicked_ && subjectWithSteps().checking->hasIllegalStep(session_.model()))
        takeBackStep();
    const QString before = textOf(Tab::Steps).trimmed();
    texts_.back() = (before.isEmpty() ? "" : before + '\n') +
                    QString::fromStdString(squareName(square, session_.model().notation())) + '\n';
    lastStepWasClicked_ = true;
    Q_EMIT changed();
}

void Checker::takeBackStep() {
    const QString text = textOf(Tab::Steps).trimmed();
    texts_.back() = text.left(text.lastIndexOf('\n') + 1);
    lastStepWasClicked_ = true;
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
