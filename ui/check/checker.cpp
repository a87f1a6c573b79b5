#include "ui/check/checker.h"

#include "ui/check/shown_run.h"
#include "ui/check/subject_checking.h"
#include "ui/controls/copying.h"
#include "ui/formats/link.h"
#include "ui/judge/responses.h"
#include "ui/judge/wording.h"
#include "ui/platform/abilities.h"
#include "ui/platform/console/console.h"
#include "ui/text/words.h"

#include <QScopedValueRollback>
#include <QtWidgets>

namespace knightline::ui {
namespace {

using check::Report;

constexpr std::uint64_t kSeedOfCopiedTests = 1;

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

Checker::Checker(QWidget& window, Session& session, Files& files, Preferences& preferences)
    : window_(window), session_(session), files_(files), preferences_(preferences),
      code_(std::make_unique<TypedText>(files)), errandsCode_(std::make_unique<TypedText>(files)),
      steps_(std::make_unique<TypedText>(files)), codeRun_(*this, session, files) {
    follow(*code_, Tab::Program);
    follow(*errandsCode_, Tab::Program);
    follow(*steps_, Tab::Steps);
    for (const check::JudgeProblem* problem : check::judgeProblems())
        follow(*answers_.try_emplace(problem, files).first->second.typed, Tab::Answers);
    addWorkParts();
    files.offerFirstTo([this](const QMimeData& data) { return take(data); });
    for (Job* job : {&programJob_, &answersJob_}) {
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
    connect(this, &Checker::changed, this,
            [this] { isOpen_ && !file().isEmpty() ? fileWatch_.start() : fileWatch_.stop(); });
    connect(&session, &Session::changed, this, [this, shown = &problem()]() mutable {
        if (std::exchange(shown, &problem()) != &problem())
            Q_EMIT changed();
    });
    connect(&files, &Files::linkArrived, this, &Checker::close);
    connect(this, &Checker::changed, this, &Checker::passOnSteps);
    connect(&session, &Session::changed, this, &Checker::passOnSteps);
    connect(&session, &Session::changed, this, [this] {
        if (errand_ && !session_.showsOwn() && !session_.isReplaying() && !session_.isInTask()) // A lesson has begun.
            dropErrand();
    });
}

bool Checker::isShown() const {
    return isOpen_ && session_.showsOwn() && (!session_.isPresenting() || tab_ == Tab::Program);
}

bool Checker::showsOneProgram() const {
    return isShown() && tab_ == Tab::Program;
}

bool Checker::needsNoBoard() const {
    return isShown() && tab_ != Tab::Steps && result() == nullptr &&
           !(showsOneProgram() && session_.view().options.get<ShownRun>().mode);
}

void Checker::open(Tab tab) {
    session_.returnToOwn();
    isOpen_ = true;
    tab_ = tab;

    if (tab_ == Tab::Steps) {
        session_.setMode(subjectWithSteps().mode);
        session_.setView(&ViewState::view, kBoardView);
    }
    Q_EMIT changed();
}

void Checker::close() {
    const std::function<void()> ended = errand_ ? errand_->ended : nullptr;
    dropErrand();
    isOpen_ = false;
    programJob_.cancel();
    session_.withdraw(About::Checking);
    Q_EMIT changed();
    if (ended)
        ended();
}

void Checker::beginErrand(Errand errand) {
    dropErrand();
    session_.returnToOwn();
    codeRun_.stop();
    forgetProgramsCheck();
    {
        const QScopedValueRollback restoring(isRestoring_, true);
        errandsCode_->replace(errand.program.code);
        errandsCode_->document().clearUndoRedoStacks();
    }
    errand_ = std::move(errand);
    language_ = errand_->program.language;
    readCode();
    chooseProblem(*errand_->problem);
    open(Tab::Program);
    ofProgram_ = {currentInput(), errand_->result};
    if (result() != nullptr)
        result()->report.input.empty() ? Q_EMIT changed() : codeRun_.runFailingCase();
}

void Checker::dropErrand() {
    if (!std::exchange(errand_, std::nullopt))
        return;
    isOpen_ = false;
    language_ = nullptr;
    readCode();
    forgetProgramsCheck();
    Q_EMIT changed();
}

void Checker::forgetProgramsCheck() {
    ofProgram_ = {};
    ++checks_;
    programJob_.cancel();
}

TypedText& Checker::typed(Tab tab) const {
    return tab == Tab::Program ? (errand_ ? *errandsCode_ : *code_)
           : tab == Tab::Steps ? *steps_
                               : *answers_.at(&problem()).typed;
}

void Checker::follow(TypedText& text, Tab tab) {
    connect(&text, &TypedText::saved, &files_.work(), &UnsavedWork::noteChange);
    connect(&text, &TypedText::changed, this, [this, tab](bool isPasted) {
        isPasted = isPasted && !isRestoring_;
        files_.work().noteChange();
        session_.offerUndo(nullptr);
        session_.withdraw(About::Checking);
        if (tab == Tab::Program) {
            language_ = isPasted ? nullptr : language_;
            const check::JudgeProblem* const before = problemOfCode_;
            readCode();
            if ((isPasted || problemOfCode_ != before) && problemOfCode_ != nullptr && session_.showsOwn() &&
                !isRestoring_ && !errand_)
                session_.setMode(problemOfCode_->facts.mode);
            const check::JudgeProblem* onMap =
                isPasted && !errand_ && problemOfCode_ == nullptr
                    ? mapProblemSuggestedBy(
                          SourceText(textOf(tab).left(kLongestPastedCode), language().syntax).tokens())
                    : nullptr;
            if (onMap != nullptr && !problem().facts.pieceOnMap && session_.showsOwn())
                chooseProblem(*onMap);
            if (errand_ && errand_->edited)
                errand_->edited(program());
        }

        Q_EMIT changed();
        if (tab == Tab::Steps && isPasted) {
            session_.playback().seek(0);
            session_.playback().play();
        }
    });
}

void Checker::setFile(const QString& path) {
    if ((errand_ || !abilities().reopensFiles) && !path.isEmpty()) { // Then its code is kept as text.
        try {
            const QString code = readSource(path.toStdU16String());
            open(Tab::Program);
            replaceByPaste(Tab::Program, code);
            if (const SourceLanguage* language = languageOfFile(path))
                setLanguage(*language);
        } catch (const Error& error) {
            return session_.fail(describe(error.problem()), About::Checking);
        }
    } else if (!errand_ && !(path.isEmpty() && path_.isEmpty())) {
        path_ = path;
        forgetProgramsCheck();
    }
    session_.withdraw(About::Checking);
    open(Tab::Program);
}

HandIn Checker::program() const {
    if (!file().isEmpty())
        return {QFileInfo(path_).fileName(), path_.toStdU16String()};
    return {.name = {},
            .code = textOf(Tab::Program),
            .language = &language(),
            .beside = errand_ ? errand_->program.beside : QMap<QString, QString>()};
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
    if (errand_ && errand_->edited)
        errand_->edited(program());
    Q_EMIT changed();
}

const check::JudgeProblem& Checker::problem() const {
    if (errand_)
        return *errand_->problem;
    if (tab_ == Tab::Program && path_.isEmpty() && problemOfCode_ != nullptr)
        return *problemOfCode_;
    const Mode mode = session_.setup().mode;
    return chosenProblem_ != nullptr && chosenProblem_->facts.mode == mode ? *chosenProblem_ : check::problemFor(mode);
}

void Checker::chooseProblem(const check::JudgeProblem& problem) {
    chosenProblem_ = &problem;
    session_.setMode(problem.facts.mode);
    // A map's program needs a position with its piece, and something to go round.
    if (const Board& board = session_.model().scenario().board;
        problem.facts.pieceOnMap && (board.piece() != problem.facts.pieceOnMap || !board.hasTerrain() ||
                                     !problem.isValid(caseOf(session_.model().scenario(), problem))))
        files_.browseTo({problem.scenarioOf(problem.testsToCopy(kSeedOfCopiedTests).front()),
                         problem.facts.mode,
                         {.heuristic = "zero"},
                         problem.facts.notation},
                        Tr::tr("Move to the judge's board"));
    Q_EMIT changed();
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
    if (result() != nullptr && result()->lacksTool)
        check();
}

bool Checker::canCheck() const {
    return isShown() && tab_ != Tab::Steps && ((tab_ == Tab::Program && !file().isEmpty()) || !textOf(tab_).isEmpty());
}

CheckInput Checker::currentInput() const {
    if (tab_ == Tab::Answers)
        return {&problem(), textOf(Tab::Answers)};
    if (file().isEmpty())
        return {&problem(), textOf(Tab::Program), &language()};
    return {.problem = &problem(), .fileTime = QFileInfo(path_).lastModified()};
}

bool Checker::areResultsOutdated() const {
    if (result() == nullptr)
        return false;
    CheckInput now = currentInput();
    if (now.problem == result()->report.problem) // A file may have named a problem of its own.
        now.problem = checkedInput().problem;
    return now != checkedInput();
}

void Checker::check() {
    if (!canCheck())
        return;
    session_.withdraw(About::Checking);
    tab_ == Tab::Program ? checkProgram() : checkAnswers();
}

void Checker::checkAnswers() {
    LastCheck& last = answers_.at(&problem()).last;
    last = {currentInput()};
    answersJob_.start(
        [input = last.input](const Progress& progress) {
            return examinePasted(*input.problem, input.text.toStdString(), progress);
        },
        [this, &last](const Checked& checked) {
            last.result = checked;
            &last == &lastCheck() ? showResult() : Q_EMIT changed();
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

void Checker::checkProgram() {
    codeRun_.stop();
    ofProgram_ = {currentInput()};
    ++checks_;
    // The verdict comes before the memory check, so that Cancel keeps it. The job ends before this object does.
    programJob_.start(
        [this, number = checks_, handIn = program(), options = runnerOptions(), &shownProblem = problem(),
         isSet = errand_.has_value()](const Progress& progress) {
            const std::unique_ptr<ProgramRunner> runner = makeLocalRunner(options);
            const check::JudgeProblem* own = isSet ? nullptr : problemOf(handIn);
            checkHandIns({handIn}, {own != nullptr ? *own : shownProblem, *runner}, progress,
                         [this, number](std::size_t, const Checked& result) {
                             post(number, [this, result] {
                                 ofProgram_.result = result;
                                 Q_EMIT changed();
                             });
                         });
            return true;
        },
        [this](bool) {
            QTimer::singleShot(0, this, [this] { tab_ == Tab::Program ? showResult() : Q_EMIT changed(); });
        },
        [this](const std::exception_ptr& error) { session_.fail(describe(error), About::Checking); });
    Q_EMIT changed();
}

void Checker::showResult() {
    Q_EMIT changed();
    if (isShown() && tab_ != Tab::Steps && !areResultsOutdated() && !codeRun_.isOn())
        showCase(false);
}

void Checker::showCaseOnBoard(bool withMistake) {
    showCase(withMistake);
    Q_EMIT boardWanted();
}

void Checker::showCase(bool withMistake) {
    if (result() == nullptr || result()->report.input.empty())
        return session_.forgetPositionsOptions(); // It may be the line of a mistake that is mended now.
    const Report report = result()->report;       // Showing it may change the problem, and so the results on show.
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

void Checker::passOnSteps() {
    const ViewModel& model = session_.model();
    const bool follows = isOpen_ && tab_ == Tab::Steps && session_.showsOwn() && model.subject == &subjectWithSteps() &&
                         model.view.view == kBoardView;
    const QString& text = textOf(Tab::Steps);
    session_.follow(follows && !text.trimmed().isEmpty() ? std::optional(StudentSteps{text, model.notation()})
                                                         : std::nullopt);
}

} // namespace knightline::ui
