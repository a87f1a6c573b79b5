#include "app/cli/checking.h"

#include "app/cli/named_input.h"
#include "app/cli/output_file.h"
#include "app/cli/terminal_progress.h"
#include "app/cli/verdict_printer.h"
#include "app/cli/watch_printer.h"
#include "core/io/json_text.h"
#include "ui/judge/checking.h"
#include "ui/judge/local_runner.h"
#include "ui/judge/marks.h"
#include "ui/judge/program_message.h"
#include "ui/judge/responses.h"
#include "ui/judge/watched_program.h"
#include "ui/platform/console/console.h"
#include "ui/platform/console/interruption.h"

#include <QtCore>

#include <iostream>

namespace knightline::cli {
namespace {

void requireSpared(const CheckRequest& request, const std::string& input, const std::filesystem::path& path) {
    if (request.marksFile && isSameFile(pathOf(*request.marksFile), path))
        throw UsageError("--csv " + *request.marksFile + " would replace " + input + ". Give it another name.");
}

check::Cases casesOf(const CheckRequest& request) {
    return readNamed(*request.inputFile,
                     [&](const std::string& bytes) { return readJudgeInput(*request.problem, bytes); });
}

ui::Checked checkAnswers(const CheckRequest& request) {
    requireSpared(request, *request.inputFile, pathOf(*request.inputFile));
    requireSpared(request, *request.answersFile, pathOf(*request.answersFile));
    const check::Cases cases = casesOf(request);
    TerminalProgress terminal;
    const ui::Checked checked{
        QString::fromStdString(*request.answersFile),
        check::examineAnswers(*request.problem, cases,
                              ui::responseFrom(readNamed(*request.answersFile, readPastedAnswers), cases.size()),
                              terminal.progress())};
    terminal.wipe();
    VerdictPrinter(request.json).take(0, checked);
    return checked;
}

std::chrono::milliseconds timeLimitOf(const CheckRequest& request) {
    if (request.timeLimit && !(*request.timeLimit > 0 && *request.timeLimit <= 86400))
        throw UsageError("--time-limit takes a number of seconds above 0, and up to a day.");
    return request.timeLimit ? std::chrono::milliseconds(qCeil(*request.timeLimit * 1000)) : ui::kUsualTimeLimit;
}

ui::RunnerOptions runnerOptionsOf(const CheckRequest& request) {
    ui::RunnerOptions options{.wantsSandbox = !request.noSandbox};
    for (const std::string& choice : request.tools) {
        const QString name = QString::fromStdString(choice).section('=', 0, 0);
        const QFileInfo file(QString::fromStdString(choice).section('=', 1));
        if (!ui::toolNames().contains(name) || file.filePath().isEmpty())
            throw UsageError("--tool takes NAME=PATH, where NAME is one of " +
                             ui::toolNames().join(", ").toStdString() + '.');
        if (!file.isFile() || !file.isExecutable())
            throw UsageError("--tool " + choice + ": There is no such program.");
        options.tools[name] = file.absoluteFilePath();
    }
    return options;
}

/// Names all that it passes over.
std::vector<ui::HandIn> handInsOf(const CheckRequest& request) {
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(request.programs, std::back_inserter(paths), pathOf);
    const auto [programs, skipped] = ui::handInsAt(paths);
    for (const auto& [name, reason] : skipped)
        warn("skipped " + name + ": " + reason);
    if (std::error_code missing;
        std::ranges::none_of(programs, [&](const ui::HandIn& each) { return exists(each.path, missing); }))
        throw UsageError(request.programs.front() +
                         (programs.empty() ? ": The folder holds no source files." : ": There is no such file."));
    for (const ui::HandIn& handIn : programs)
        requireSpared(request, handIn.name.toStdString(), handIn.path);
    return programs;
}

std::vector<ui::Checked> checkPrograms(const CheckRequest& request) {
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    const ui::RunnerOptions options = runnerOptionsOf(request);
    const std::vector<ui::HandIn> handIns = handInsOf(request);
    const bool isClass = handIns.size() > 1 || QFileInfo(QString::fromStdString(request.programs.front())).isDir();
    if (const QString why = options.whyUnconfined(); isClass && !why.isEmpty())
        warn(why + " These programs run with your rights, and can read or delete your files.");

    const Interruption interruption;
    const std::unique_ptr<ui::ProgramRunner> runner = ui::makeLocalRunner(options);
    VerdictPrinter printer(request.json);
    TerminalProgress terminal;
    ui::checkHandIns(handIns, {*request.problem, *runner, timeLimitOf(request)},
                     Interruption::cancelling(terminal.progress()), [&](std::size_t index, const ui::Checked& checked) {
                         terminal.wipe();
                         printer.take(index, checked);
                     });
    if (!request.json && handIns.size() > 1)
        printer.printTally();
    return printer.results();
}

} // namespace

int checkWork(const CheckRequest& request) {
    if (request.programs.empty() && !request.answersFile)
        throw UsageError("Name the programs to check, or give --input and --answers.");
    timeLimitOf(request);
    // Now, and not when a whole class has been run.
    if (const QFileInfo marks(QString::fromStdString(request.marksFile.value_or("")));
        request.marksFile && (marks.isDir() || !marks.dir().exists()))
        throw UsageError("--csv " + *request.marksFile + ": Name a file in a folder that exists.");
    const std::vector<ui::Checked> results =
        request.answersFile ? std::vector{checkAnswers(request)} : checkPrograms(request);
    if (request.marksFile)
        writeOutputFile(*request.marksFile, {},
                        [&results](std::ostream& file, const Progress&) { file << ui::marksAsCsv(results); });
    return std::ranges::all_of(results,
                               [](const ui::Checked& each) { return each.report.verdict == check::Verdict::Accepted; })
               ? 0
               : kNotAccepted;
}

int watchProgram(const CheckRequest& request) {
    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    if (QFileInfo(QString::fromStdString(request.programs.front())).isDir())
        throw UsageError(request.programs.front() + ": Name one program, and not a folder.");
    const ui::HandIn handIn = handInsOf(request).front();
    const check::Cases given = request.inputFile ? casesOf(request) : check::Cases();
    const Interruption interruption;
    const std::unique_ptr<ui::ProgramRunner> runner = ui::makeLocalRunner(runnerOptionsOf(request));
    ui::WatchedProgram program(handIn, {*request.problem, *runner, timeLimitOf(request)});
    const Progress progress = Interruption::cancelling({});
    const ui::Watched watched = program.watch(given.empty() ? program.tellingCases(progress) : given, progress);
    printWatched(watched, request.json, std::cout);
    flushStandardOutput();
    return watched.isRight() ? 0 : kNotAccepted;
}

void printTests(const CheckRequest& request, HeldOutput& out) {
    out.addLine(trimmed(request.problem->inputOf(request.problem->testsToCopy(request.seed))));
}

} // namespace knightline::cli
