#include "app/cli/checking.h"
#include "app/cli/named_input.h"
#include "core/io/json_text.h"
#include "ui/judge/step_wording.h"

namespace knightline::cli {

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
