#include "ui/check/code_run.h"

#include "ui/check/checker.h"
#include "ui/check/subject_checking.h"
#include "ui/files/files.h"
#include "ui/judge/watched_program.h"
#include "ui/session/session.h"
#include "ui/text/words.h"

#include <QtCore>

namespace knightline::ui {

/// Made on the window's thread, and built by the first job that needs it.
struct CodeRun::Program {
    HandIn handIn;
    const check::JudgeProblem& problem;
    RunnerOptions options;
    std::unique_ptr<ProgramRunner> runner{};
    std::unique_ptr<WatchedProgram> watched{};

    Watched watch(const check::Cases& cases, const Progress& progress) {
        if (!watched) {
            runner = makeLocalRunner(options);
            watched = std::make_unique<WatchedProgram>(handIn, CheckSettings{problem, *runner});
        }
        return watched->watch(cases, progress);
    }
};

CodeRun::CodeRun(Checker& checker, Session& session, Files& files)
    : checker_(checker), session_(session), files_(files) {
    session.watch(job_);
    connect(&job_, &Job::progressed, this, [this, wasRunning = false]() mutable {
        if (std::exchange(wasRunning, isRunning()) != isRunning())
            Q_EMIT changed();
    });
    connect(&session, &Session::changed, this, &CodeRun::follow);
    connect(&checker, &Checker::changed, this, &CodeRun::follow);
}

CodeRun::~CodeRun() = default;

const ShownRun& CodeRun::shown() const {
    return session_.view().options.get<ShownRun>();
}

bool CodeRun::isOn() const {
    return shown().mode.has_value();
}

bool CodeRun::canRun() const {
    return checker_.showsOneProgram() && checker_.canCheck();
}

bool CodeRun::isOutdated() const {
    CheckInput now = checker_.currentInput();
    now.problem = input_.problem;
    return now != input_ || checker_.file() != path_;
}

const Watched* CodeRun::latest() const {
    return shown().run && !isRunning() && isRunOf(*shown().run, session_.model().scenario()) ? shown().run.get()
                                                                                             : nullptr;
}

QString CodeRun::whyNotACase(const check::JudgeProblem& problem) const {
    if (problem.isValid(caseOf(session_.model().scenario(), problem)))
        return {};
    return (problem.facts.pieceOnMap     ? Tr::tr("Your program needs a target, and a board of up to %1×%1.")
            : problem.facts.takesPawns() ? Tr::tr("Your program needs 1 to 15 pawns, and all pieces within %1×%1.")
                                         : Tr::tr("Your program needs a target, and both pieces within %1×%1."))
        .arg(problem.facts.boardSide);
}

void CodeRun::run() {
    if (!canRun())
        return;
    wasAskedFor_ = true;
    const check::JudgeProblem* ofFile = checker_.file().isEmpty() ? nullptr : problemOf(checker_.program());
    const check::JudgeProblem& problem = ofFile != nullptr ? *ofFile : checker_.problem();
    session_.setMode(problem.facts.mode);
    if (const QString why = whyNotACase(problem); !why.isEmpty())
        return session_.fail(why);
    // A fault that only shows after other queries is tried again with those.
    const Watched* before = latest();
    start(problem,
          before != nullptr ? before->checked.report.input : check::Cases{caseOf(session_.model().scenario(), problem)},
          Then::Play);
}

void CodeRun::runFailingCase() {
    wasAskedFor_ = true;
    if (const Checked* checked = checker_.result(); canRun() && checked != nullptr && !checked->report.input.empty()) {
        const check::Report report = checked->report;
        start(*report.problem, check::casesUpToFailure(report), Then::ShowWrong);
    }
}

void CodeRun::start(const check::JudgeProblem& problem, const check::Cases& cases, Then then) {
    const Scenario now = session_.model().scenario();
    const Scenario judges = problem.scenarioOf(cases.back());
    const bool dropsSomething = then == Then::Play && !problem.facts.pieceOnMap &&
                                (now.board.wallCount() > 0 || now.board.hasTerrain() || !now.board.piece().isKnight());
    {
        const QScopedValueRollback arranging(isArranging_, true);
        if (now.board != judges.board || caseOf(now, problem) != cases.back() ||
            session_.setup().mode != problem.facts.mode) {
            files_.closeQueries();
            files_.browseTo({judges, problem.facts.mode, session_.setup().settings, problem.facts.notation},
                            Tr::tr("Move to the judge's board"));
            session_.zoomTo(squaresAround(cases.back(), problem.facts.boardSide));
        }
        problem_ = &problem;
    }
    launch(cases, then);
    if (dropsSomething)
        session_.announce(
            Tr::tr("Your program is written for a knight on the judge's open board, so the pieces now stand there."));
    Q_EMIT checker_.boardWanted();
}

void CodeRun::prepare() {
    const RunnerOptions options = checker_.runnerOptions();
    // The modules and headers beside a file may have changed too.
    const bool mayHaveChanged = std::exchange(wasAskedFor_, false) && !checker_.file().isEmpty();
    if (program_ && !mayHaveChanged && !isOutdated() && &program_->problem == problem_ && options == options_)
        return;
    input_ = checker_.currentInput();
    path_ = checker_.file();
    options_ = options;
    const HandIn handIn = checker_.program();
    fileText_.clear();
    if (!path_.isEmpty()) {

        try {
            fileText_ = languageOfFile(handIn.name) != nullptr ? readSource(handIn.path) : QString();
        } catch (const Error&) {
            fileText_.clear(); // The run will say why.
        }
    }
    language_ = path_.isEmpty() ? input_.language : languageOfFile(handIn.name);
    program_ = std::make_shared<Program>(Program{handIn, *problem_, options});
}

void CodeRun::launch(check::Cases cases, Then then) {
    position_ = session_.model().scenario();
    trouble_.clear();
    wantsWrong_ = false;
    prepare();
    job_.start(
        [program = program_, cases = std::move(cases)](const Progress& progress) {
            return std::make_shared<const Watched>(program->watch(cases, progress));
        },
        [this, then](const std::shared_ptr<const Watched>& run) { deliver(run, then); },
        [this](const std::exception_ptr& error) {
            trouble_ = describe(error);
            Q_EMIT changed();
        });
    show({problem_->facts.mode});
}

void CodeRun::show(const ShownRun& shown) {
    {
        const QScopedValueRollback arranging(isArranging_, true);
        ViewState view = session_.view().with(shown);
        const SubjectChecking& checking = *subjectFor(problem_->facts.mode, subjects()).checking;
        shown.mode ? checking.showRun(view, shown.run) : checking.hideRun(view);
        session_.setView(std::move(view));
    }
    Q_EMIT changed();
}

void CodeRun::deliver(const std::shared_ptr<const Watched>& run, Then then) {
    if (run->checked.lacksTool) // It may be installed by the next run.
        program_.reset();
    if (!isOn() || !session_.showsOwn())
        return position_.reset();
    show({problem_->facts.mode, run, then == Then::ShowEnd});
    if (then == Then::Play)
        session_.playback().play();
    else if (then == Then::ShowWrong && run->firstWrong() != nullptr)
        goToWrong();
    else
        session_.playback().seek(Playback::kEnd);
}

void CodeRun::goToWrong() {
    const Watched* run = shownRun(session_.model());
    wantsWrong_ = run == nullptr; // The view is still being made.
    if (run == nullptr || run->firstWrong() == nullptr)
        return;
    session_.zoomTo(squaresAround(*run));
    session_.playback().seek(session_.model().subject->checking->stepOfWrong(session_.model(), *run->firstWrong()));
}

void CodeRun::stop() {
    job_.cancel();
    if (isOn())
        show({});
}

void CodeRun::follow() {
    if (isArranging_)
        return;
    if (!isOn())
        return job_.cancel();
    if (!checker_.showsOneProgram() || shown().mode != session_.setup().mode || checker_.file() != path_ ||
        (session_.model().isSolved() && !session_.model().subject->checking->showsRecord(session_.model())))
        return stop();
    if (wantsWrong_)
        goToWrong();
    const Scenario& position = session_.model().scenario();
    if (position_ == position)
        return;
    const check::Case one = caseOf(position, *problem_);
    trouble_ = whyNotACase(*problem_);
    if (trouble_.isEmpty() && position.board != problem_->scenarioOf(one).board)
        trouble_ = Tr::tr("Your program is written for the judge's open board. Run puts the pieces there.");
    if (trouble_.isEmpty() && canRun())
        return launch({one}, Then::ShowEnd);
    position_ = position;
    job_.cancel();
    Q_EMIT changed();
}

} // namespace knightline::ui
