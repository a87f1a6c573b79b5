#include "app/cli/checking.h"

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
#include "ui/judge/step_wording.h"
#include "ui/judge/watched_program.h"
#include "ui/platform/console/console.h"
#include "ui/platform/console/interruption.h"

#include <QtCore>

#include <iostream>

namespace knightline::cli {
namespace {

constexpr int kNotAccepted = 3;

/// Gives what `read` makes of the file, and names the file in an error.
template <typename Read>
auto readNamed(const std::string& file, const Read& read) {
    try {
        return read(file == "-" ? readBytes(std::cin) : readBytes(pathOf(file)));
    } catch (const Error& error) {
        throw UsageError((file == "-" ? "standard input" : file) + ": " + error.what());
    }
}

void warn(const QString& text) {
    std::cerr << "knightline-cli: " << ui::excerptOf(text).toStdString() << '\n';
}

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

int checkSteps(const Request& request, const std::string& logFile, bool explains, HeldOutput& out) {
    if (logFile == "-" && request.file == "-")
        throw UsageError("The position and the steps cannot both come from standard input.");
    const Input input = load(request);
    if (input.queries.size() > 1)
        throw UsageError("Steps belong to one query, but the input has " + std::to_string(input.queries.size()) + '.');
    const Notation notation = notationFor(input.board, input.labels.value_or(input.notation));
    const std::string bytes = readNamed(logFile, [](const std::string& read) { return read; });
    const Scenario position = input.scenario(input.queries.front());
    const SearchSettings settings = settingsOf(input, request);
    CheckedLog log;
    try {
        log = checkStepLog(bytes, position, settings, notation);
    } catch (const Error& error) {
        if (error.problem().line == 0 && error.problem().cause != Cause::NotText)
            throw;
        throw UsageError((logFile == "-" ? "standard input" : logFile) + ": " + error.what());
    }
    const check::StepsReport& report = log.report;
    const int lines = std::max(log.reading.steps.empty() ? 0 : log.reading.steps.back().line,
                               log.reading.passed.empty() ? 0 : log.reading.passed.back().line);
    for (int line = 1; explains && line <= lines; ++line)
        if (const QString reading = ui::readingText(log, line, notation); !reading.isEmpty())
            warn(QStringLiteral("line %1: %2").arg(QString::number(line), reading));
    for (const QString& note : {ui::missingValuesText(log), ui::hintText(log)})
        if (!note.isEmpty())
            warn(note);
    if (request.json)
        out.addLine(
            jsonObject({{"legal", jsonBool(!report.fault)},
                        {"step", report.fault ? jsonNumber(report.legalSteps + 1) : "null"},
                        {"fault", report.fault ? jsonString(nameIn(check::kFaultNames, *report.fault)) : "null"},
                        {"square", report.logged ? jsonSquare(report.logged->square) : "null"},
                        {"allowed", jsonSquares(report.allowed)}}));
    else if (report.fault)
        out.addLine("step " + std::to_string(report.legalSteps + 1) +
                    (report.logged ? ", line " + std::to_string(report.logged->line) : "") + ": " +
                    nameIn(check::kFaultNames, *report.fault) + ": " +
                    ui::faultText(report, notation).replace(QChar::Nbsp, ' ').toStdString());
    else
        out.addLine("legal: " + std::to_string(report.legalSteps) + " steps");
    return report.fault ? kNotAccepted : 0;
}

} // namespace knightline::cli
