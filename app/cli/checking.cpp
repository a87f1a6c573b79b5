#include "app/cli/checking.h"

#include "app/cli/output_file.h"
#include "app/cli/terminal_progress.h"
#include "core/check/suite.h"
#include "core/io/json_text.h"
#include "ui/judge/hand_ins.h"
#include "ui/judge/marks.h"
#include "ui/judge/wording.h"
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

std::string jsonOf(const ui::Checked& checked) {
    const check::Report& report = checked.report;
    const auto textOrNull = [](const std::string& text) { return text.empty() ? "null" : jsonString(text); };
    return jsonObject({{"program", jsonString(checked.name.toStdString())},
                       {"verdict", jsonString(nameIn(check::kVerdictNames, report.verdict))},
                       {"input", textOrNull(ui::inputTextOf(report))},
                       {"expected", jsonNumber(report.expected)},
                       {"got", jsonNumber(report.got)},
                       {"mistake", textOrNull(ui::mistakeNameOf(report))},
                       {"summary", jsonString(ui::summaryOf(report).replace(QChar::Nbsp, ' ').toStdString())},
                       {"message", textOrNull(report.message)}});
}

std::string proseOf(const ui::Checked& checked) {
    const check::Report& report = checked.report;
    QStringList lines{ui::excerptOf(checked.name) + ": " +
                          QString::fromStdString(nameIn(check::kVerdictNames, report.verdict)),
                      ui::summaryOf(report)};
    if (report.verdict == check::Verdict::Wrong) {
        const check::Case& one = report.input[report.failing];
        lines << "right: " + ui::workingText(report.mode, one, check::rightWorking(report.mode, one));
        if (report.diagnosis && report.diagnosis->working)
            lines << "yours: " + ui::workingText(report.mode, one, *report.diagnosis->working);
    }
    if (report.diagnosis)
        lines << QString::fromStdString(ui::mistakeNameOf(report)) + ": " +
                     ui::adviceOn(*report.diagnosis, report.mode).change;
    const auto addBlock = [&lines](const char* title, const std::string& text) {
        if (!text.empty())
            lines << QString(title + ('\n' + QString::fromStdString(text).trimmed())).replace('\n', "\n    ");
    };
    addBlock("input:", ui::inputTextOf(report));
    addBlock("its own message:", report.message);
    return lines.join("\n  ").replace(QChar::Nbsp, ' ').toStdString();
}

void print(const ui::Checked& checked, bool json) {
    std::cout << (json ? jsonOf(checked) : proseOf(checked)) << '\n';
    flushStandardOutput();
}

void printTally(const std::vector<ui::Checked>& results) {
    std::map<std::string, QStringList> groups;
    for (const auto& [name, report] : results)
        groups[nameIn(check::kVerdictNames, report.verdict) +
               (report.diagnosis ? ", " + ui::mistakeNameOf(report) : "")]
            << ui::excerptOf(name);
    std::cout << '\n';
    for (const auto& [group, names] : groups)
        std::cout << group << " (" << names.size() << "): " << names.join(", ").toStdString() << '\n';
    flushStandardOutput();
}

void requireSpared(const CheckRequest& request, const std::string& input) {
    if (request.marksFile && isSameFile(pathOf(*request.marksFile), pathOf(input)))
        throw UsageError("--csv " + *request.marksFile + " would replace " + input + ". Give it another name.");
}

ui::Checked checkAnswers(const CheckRequest& request) {
    requireSpared(request, *request.inputFile);
    requireSpared(request, *request.answersFile);
    const check::Cases cases = readNamed(
        *request.inputFile, [&](const std::string& bytes) { return judgeCasesOf(request.mode, readInput(bytes)); });
    TerminalProgress terminal;
    const ui::Checked checked{
        QString::fromStdString(*request.answersFile),
        check::examineAnswers(request.mode, cases,
                              ui::responseFrom(readNamed(*request.answersFile, readPastedAnswers), cases.size()),
                              terminal.progress())};
    terminal.wipe();
    print(checked, request.json);
    return checked;
}

std::vector<ui::Checked> checkPrograms(const CheckRequest& request) {
    QStringList paths;
    for (const std::string& program : request.programs)
        paths << QString::fromStdString(program);
    const std::vector<ui::HandIn> handIns = ui::handInsAt(paths);
    if (std::ranges::none_of(handIns, [](const ui::HandIn& each) { return QFileInfo::exists(each.path); }))
        throw UsageError(request.programs.front() +
                         (handIns.empty() ? ": The folder holds no source files." : ": There is no such file."));
    for (const ui::HandIn& handIn : handIns)
        requireSpared(request, handIn.path.toStdString());

    int argumentCount = 0;
    const QCoreApplication application(argumentCount, nullptr);
    std::map<std::size_t, ui::Checked> waiting;
    std::vector<ui::Checked> results;
    const Interruption interruption;
    TerminalProgress terminal;
    ui::checkHandIns(handIns, request.mode,
                     request.timeLimit ? std::chrono::milliseconds(qCeil(*request.timeLimit * 1000))
                                       : ui::kUsualTimeLimit,
                     Interruption::cancelling(terminal.progress()), [&](std::size_t index, const ui::Checked& checked) {
                         terminal.wipe();
                         for (waiting.emplace(index, checked); auto next = waiting.extract(results.size());)
                             print(results.emplace_back(std::move(next.mapped())), request.json);
                     });
    if (!request.json && results.size() > 1)
        printTally(results);
    return results;
}

} // namespace

int checkWork(const CheckRequest& request) {
    if (request.programs.empty() && !request.answersFile)
        throw UsageError("Name the programs to check, or give --input and --answers.");
    if (request.timeLimit && !(*request.timeLimit > 0 && *request.timeLimit <= 86400))
        throw UsageError("--time-limit takes a number of seconds above 0, and up to a day.");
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

void printTests(const CheckRequest& request, HeldOutput& out) {
    out.addLine(trimmed(writeJudgeInput(request.mode, check::testsToCopy(request.mode, request.seed))));
}

int checkSteps(const Request& request, const std::string& logFile, HeldOutput& out) {
    if (logFile == "-" && request.file == "-")
        throw UsageError("The position and the steps cannot both come from standard input.");
    const Input input = load(request);
    if (input.queries.size() > 1)
        throw UsageError("Steps belong to one query, but the input has " + std::to_string(input.queries.size()) + '.');
    const Notation notation = notationFor(input.board, input.labels.value_or(input.notation));
    const check::StepLog log =
        readNamed(logFile, [notation](const std::string& bytes) { return readStepLog(bytes, notation); });
    const check::StepsReport report =
        check::followSteps(input.scenario(input.queries.front()), settingsOf(input, request), log);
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
