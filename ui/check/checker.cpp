#include "ui/check/checker.h"

#include "core/check/suite.h"
#include "ui/check/failing_case.h"
#include "ui/controls/copying.h"
#include "ui/files/export_commands.h"
#include "ui/judge/marks.h"
#include "ui/judge/wording.h"
#include "ui/platform/abilities.h"
#include "ui/platform/console/console.h"
#include "ui/platform/files.h"
#include "ui/teaching/link.h"
#include "ui/text/words.h"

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

/// Without the folder that all of them are in.
void shortenNames(std::vector<HandIn>& handIns) {
    QString folder = handIns.front().name.left(handIns.front().name.lastIndexOf('/') + 1);
    for (const HandIn& handIn : handIns)
        while (!handIn.name.startsWith(folder))
            folder.truncate(folder.chopped(1).lastIndexOf('/') + 1);
    for (HandIn& handIn : handIns)
        handIn.name.remove(0, folder.size());
}

/// LeetCode runs a few cases at a time, so the first answers are judged without the rest.
Report examinePasted(Mode mode, const std::string& text, const Progress& progress) {
    check::Cases cases = check::testsToCopy(mode, kSeedOfCopiedTests);
    const std::size_t wanted = cases.size();
    const PrintedAnswers answers = readPastedAnswers(text);
    if (!answers.numbers.empty())
        cases.resize(std::min(wanted, answers.numbers.size()));
    check::Report report = check::examineAnswers(mode, cases, responseFrom(answers, cases.size()), progress);
    if (report.verdict == check::Verdict::Accepted && cases.size() < wanted) {
        report.verdict = check::Verdict::BadOutput;
        report.reason = Tr::tr("These %1 answers are right, but there are %2 tests. Add the rest.")
                            .arg(cases.size())
                            .arg(wanted)
                            .toStdString();
    }
    return report;
}

/// With room for the routes between the pieces.
/// Named mistakes first, and accepted programs last.
auto placeOf(const Checked& result) {
    const check::Report& report = result.report;
    return std::tuple(report.verdict == check::Verdict::Accepted, report.verdict, !report.diagnosis,
                      report.diagnosis ? report.diagnosis->mistake : check::Mistake{}, result.name);
}

} // namespace

QString groupOf(const check::Report& report) {
    return report.diagnosis ? adviceOn(*report.diagnosis, report.mode).title : nameOf(report.verdict);
}

Checker::Checker(Session& session, Files& files)
    : session_(session), files_(files), tab_(abilities().runsPrograms ? Tab::Program : Tab::Answers) {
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
        session_.setMode(Mode::Path);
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
    if (tab == Tab::Program && isPasted) {
        language_.reset();
        if (definesMaxMoves(text) && session_.showsOwn())
            session_.setMode(Mode::Game);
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

SourceLanguage Checker::language() const {
    return language_.value_or(languageOfCode(textOf(Tab::Program)).value_or(SourceLanguage::Python));
}

void Checker::setLanguage(SourceLanguage language) {
    language_ = language;
    Q_EMIT changed();
}

bool Checker::take(const QMimeData& data) {
    if (session_.isPresenting() || isLink(data.text()))
        return false;
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    const QString text = data.text();
    const bool isCode =
        paths.isEmpty() && text.size() < kLongestPastedCode && languageOfCode(text) && (isShown() || !isPosition(text));
    const auto isHandIn = [](const QString& path) { return languageOfFile(path) || QFileInfo(path).isDir(); };
    if (isCode || std::ranges::any_of(paths, isHandIn)) {
        if (isCode)
            setText(Tab::Program, text);
        setFiles(paths);
        if (!abilities().runsPrograms)
            Q_EMIT session_.announced(Tr::tr("A page cannot run programs."));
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
    selected_ = 0;
    ++checks_;
    job_.cancel();
}

void Checker::check() {
    if (!canCheck())
        return;
    dropResults();
    if (tab_ == Tab::Program)
        return checkPrograms();
    job_.start([mode = session_.setup().mode, text = textOf(Tab::Answers).toStdString()](
                   const Progress& progress) { return examinePasted(mode, text, progress); },
               [this](const check::Report& report) {
                   addResult({{}, report});
                   select(0);
               },
               [this](const std::exception_ptr& error) { Q_EMIT session_.failed(describe(error)); });
    Q_EMIT changed();
}

void Checker::checkPrograms() {
    job_.start(
        [this, number = checks_, paths = paths_,
         pasted = HandIn{{}, {}, paths_.isEmpty() ? textOf(Tab::Program) : QString(), language()},
         shownMode = session_.setup().mode](const Progress& progress) {
            std::vector<HandIn> handIns = paths.isEmpty() ? std::vector{pasted} : handInsAt(paths);
            if (handIns.empty())
                throw Failure(Tr::tr("The folder holds no source files."));
            shortenNames(handIns);
            // They come one by one, so that Cancel keeps those that are done. The job ends before this object does.
            checkHandIns(handIns, problemOf(handIns, shownMode), kUsualTimeLimit, progress,
                         [this, number](std::size_t, const Checked& result) {
                             QMetaObject::invokeMethod(
                                 this,
                                 [this, number, result] {
                                     if (number == checks_)
                                         addResult(result);
                                 },
                                 Qt::QueuedConnection);
                         });
            return true;
        },
        [this](bool) { QTimer::singleShot(0, this, [this] { select(selected_); }); },
        [this](const std::exception_ptr& error) { Q_EMIT session_.failed(describe(error)); });
    Q_EMIT changed();
}

void Checker::addResult(Checked result) {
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
        return session_.setView(&ViewState::chosen, {}); // It may be the line of a mistake that is mended now.
    const Report report = selected()->report;            // Showing it may drop the results.
    showFailingCase(report, withMistake, session_, files_);
}

void Checker::copyTests() {
    const Mode mode = session_.setup().mode;
    copyText(QString::fromStdString(writeJudgeInput(mode, check::testsToCopy(mode, kSeedOfCopiedTests))),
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
                    for (const HandIn& handIn : handInsAt(paths))
                        if (isSameFile(handIn.path.toStdU16String(), path.toStdU16String()))
                            throw Failure(Tr::tr("%1 is one of the programs. Choose another name.").arg(path));
                    writeAtomically(path, marksAsCsv(results));
                    return Tr::tr("Wrote %1.").arg(path);
                });
        });
}

void Checker::addStep(Square square) {
    if (!session_.model().steps)
        return;
    const check::StepsReport* report = session_.model().followed();
    if (lastStepWasClicked_ && report != nullptr && report->logged) // A second try takes the place of a slip.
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
    const bool follows = isOpen_ && tab_ == Tab::Steps && session_.showsOwn() && model.isPath() &&
                         !session_.isQuizzing() && model.view.view == kBoardView;
    const QString& text = textOf(Tab::Steps);
    session_.follow(follows ? std::optional(StudentSteps{text, model.notation(), lastStepWasClicked_ || text.isEmpty()})
                            : std::nullopt);
}

} // namespace knightline::ui
