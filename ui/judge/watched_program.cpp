#include "ui/judge/watched_program.h"

#include "core/support/progress.h"
#include "ui/judge/program_message.h"
#include "ui/judge/watch_wording.h"

#include <QtCore>

#include <future>

namespace knightline::ui {

namespace {

constexpr int kMostProbedBuilds = 4;
constexpr std::chrono::milliseconds kHurriedWatching(2000);

/// For each kind of printed event, the first line that prints it, or 0.
std::vector<watch::Site> sitesOfPrintedEvents(code::Tokens tokens) {
    std::vector<watch::Site> sites;
    for (const std::string_view event : watch::kPrintedEvents) {
        const auto found = std::ranges::find_if(tokens, [&](const code::Token& each) {
            return each.kind == code::Token::Kind::String &&
                   each.text.find("knightline " + std::string(event)) != std::string_view::npos;
        });
        sites.push_back({watch::Site::Kind::Store, found != tokens.end() ? found->line : 0, 0, std::string(event)});
    }
    return sites;
}

QString shownOutput(const QByteArray& bytes) {
    constexpr qsizetype kKeptAtEachEnd = 64 << 10;
    static const QRegularExpression answer(QStringLiteral("\\n%1.*\\n").arg(kAnswerMark));
    const QString text = decodedMessage(bytes.size() <= 2 * kKeptAtEachEnd
                                            ? bytes
                                            : bytes.first(kKeptAtEachEnd) + "\n...\n" + bytes.last(kKeptAtEachEnd));
    return QString(text).remove(answer);
}

} // namespace

WatchedProgram::WatchedProgram(const HandIn& handIn, const CheckSettings& settings)
    : name_(handIn.name), settings_(settings), program_(handIn, settings) {}

Limits WatchedProgram::limitsOfRun() const {
    Limits limits = program_.limitsFor(0, check::Pace::Patient); // With no renewal, so that all of its output is kept.
    limits.cpuTime = isHurried_ ? std::min(limits.cpuTime, kHurriedWatching * program_.slowness()) : limits.cpuTime;
    limits.keepsAllErrors = true;
    return limits;
}

void WatchedProgram::prepare(const Progress& progress) {
    if (isPrepared_)
        return;
    try {
        program_.read();
        const bool printsEvents = program_.language() == nullptr ||
                                  std::ranges::any_of(sitesOfPrintedEvents(program_.tokens()),
                                                      [](const watch::Site& each) { return each.line > 0; });
        std::atomic<bool> isFutile = false;
        std::future<void> probes;
        if (!printsEvents && settings_.runner.worksInParallel())
            probes = std::async(std::launch::async, [&] { prepareProbes([&](double) { return !isFutile; }); });
        const QScopeGuard stopsProbes([&isFutile] { isFutile = true; });
        plain_ = program_.build(BuildFor::Verdict, progress);
        while (probes.valid() && probes.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready)
            report(progress, 0);
        printsEvents ? preparePrintedEvents(progress) : probes.valid() ? probes.get() : prepareProbes(progress);
    } catch (const NotCompiled& fault) {
        fault_ = fault;
    }
    isPrepared_ = true;
}

void WatchedProgram::prepareProbes(const Progress& progress) {
    const SourceLanguage& language = *program_.language();
    const QByteArray& text = program_.text()->utf8();
    std::set<int> sparedLines;
    for (int attempt = 0; attempt < kMostProbedBuilds; ++attempt) {
        const auto [probedText, sites] =
            watch::withProbes(std::string_view(text.constData(), text.size()), program_.tokens(), language.syntax,
                              language.probes().spelling, watch::lensFor(settings_.problem).probes, sparedLines);
        Sources sources = program_.sourcesWith(QByteArray::fromStdString(probedText));
        language.probes().addRuntime(sources, program_.tokens());
        try {
            probed_ = settings_.runner.build(sources, BuildFor::Verdict, progress);
        } catch (const NotCompiled& fault) {
            // The lines that the compiler objects to go without probes.
            const std::size_t before = sparedLines.size();
            std::ranges::copy(linesNamedIn(fault.message, language), std::inserter(sparedLines, sparedLines.end()));
            if (sparedLines.size() == before)
                return;
            continue;
        }
        watcher_.emplace(
            settings_.problem, sites, false,
            [this](const check::Cases& cases, const watch::Probing& probing, const Progress& running) {
                const Limits limits = limitsOfRun();
                const auto [exit, events] =
                    probed_->runProbed(QByteArray::fromStdString(settings_.problem.inputOf(cases)), limits,
                                       QString::fromStdString(probing.text()), running);
                return watch::ProbedRun{responseTo(exit, {program_.language(), program_.form(), cases.size(), limits}),
                                        events.toStdString()};
            },
            progress);
        return;
    }
}

void WatchedProgram::preparePrintedEvents(const Progress& progress) {
    watcher_.emplace(
        settings_.problem, sitesOfPrintedEvents(program_.tokens()), true,
        [this](const check::Cases& cases, const watch::Probing& probing, const Progress& running) {
            const Limits limits = limitsOfRun();
            const Exit exit = plain_->run(QByteArray::fromStdString(settings_.problem.inputOf(cases)), limits, running);
            return watch::ProbedRun{
                responseTo(exit, {program_.language(), program_.form(), cases.size(), limits}),
                watch::eventsPrintedIn(QByteArray(exit.errors + '\n' + exit.output).toStdString(), probing)};
        },
        progress);
}

check::Cases WatchedProgram::tellingCases(const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    const Progress goesOn = stageOf(progress, 0, 0);
    prepare(goesOn);
    check::Report report;
    try {
        if (!fault_)
            report = check::examine(
                settings_.problem, program_.form(),
                [&](const check::Cases& cases, check::Pace pace) {
                    return program_.respond(*plain_, cases, pace, goesOn);
                },
                progress);
    } catch (const NotCompiled& fault) {
        fault_ = fault;
    }
    return report.input.empty() ? check::Cases{watch::lensFor(settings_.problem).example} : casesUpToFailure(report);
}

Watched WatchedProgram::watch(const check::Cases& cases, const Progress& progress) {
    const std::scoped_lock lock(mutex_);
    prepare(stageOf(progress, 0, 0));
    const check::JudgeProblem& problem = settings_.problem;
    Watched watched{{.name = name_,
                     .report = {.problem = &problem,
                                .input = cases,
                                .failing = cases.size() - 1,
                                .expected = problem.rightAnswer(cases.back())},
                     .companions = program_.remarksOnCompanions(),
                     .wasConfined = settings_.runner.isConfined()}};
    try {
        if (fault_)
            watched.errors = noteNotCompiled(watched.checked, *fault_);
        else
            run(watched, progress);
    } catch (const NotCompiled& fault) {
        watched.errors = noteNotCompiled(watched.checked, fault);
    }
    watched.checked.hints = program_.hintsOn(watched.checked, watched.errors);
    return watched;
}

void WatchedProgram::run(Watched& watched, const Progress& progress) {
    check::Report& report = watched.checked.report;
    const check::Cases& cases = report.input;
    isHurried_ = false;
    const Limits limits = limitsOfRun();
    const Exit exit =
        plain_->run(QByteArray::fromStdString(settings_.problem.inputOf(cases)), limits, stageOf(progress, 0.5, 0.5));
    const auto plain = responseTo(exit, {program_.language(), program_.form(), cases.size(), limits});
    watched.output = shownOutput(exit.output);
    watched.errors = withoutTraces(shownOutput(exit.errors), program_.language());
    if (plain.answers.size() == cases.size())
        report.got = plain.answers.back();
    report.verdict = report.got && report.got != report.expected ? check::Verdict::Wrong
                                                                 : plain.trouble.value_or(check::Verdict::Accepted);
    report.account = plain.account;
    isHurried_ = plain.trouble == check::Verdict::TooSlow;
    addSighting(watched, plain, stageOf(progress, 0.75, 0.75));
}

void WatchedProgram::addSighting(Watched& watched, const check::Response& plain, const Progress& progress) {
    if (!watcher_) {
        watched.whyNotWatched = obstacleText(watch::Obstacle::BreaksBuild, settings_.problem);
        return;
    }
    auto seen = watcher_->watch(watched.checked.report.input, plain, progress);
    if (const auto* obstacle = std::get_if<watch::Obstacle>(&seen))
        watched.whyNotWatched = obstacleText(*obstacle, settings_.problem);
    else
        watched.sighting = std::get<watch::Sighting>(std::move(seen));
}

} // namespace knightline::ui
