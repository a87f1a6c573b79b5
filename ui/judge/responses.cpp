#include "ui/judge/responses.h"

#include "ui/judge/program_message.h"
#include "ui/text/tr.h"

#include <QtCore>

namespace knightline::ui {
namespace {

using check::Response; // lupdate takes a qualified one for the name of a class.
using check::Verdict;

constexpr qsizetype kOutputShown = 4096;
constexpr qsizetype kLinesOfAFlood = 10'000;

double secondsIn(std::chrono::milliseconds time) {
    return std::chrono::duration<double>(time).count();
}

PrintedAnswers answersIn(const QByteArray& output) {
    return readPrintedAnswers(std::string_view(output.constData(), output.size()));
}

/// What a driver has marked, up to the first that is no whole number.
PrintedAnswers markedAnswersIn(const QByteArray& output, std::size_t most) {
    PrintedAnswers answers;
    for (qsizetype at = 0; answers.numbers.size() < most && (at = output.indexOf(kAnswerMark, at)) >= 0;) {
        at += static_cast<qsizetype>(qstrlen(kAnswerMark));
        const qsizetype end = output.indexOf('\n', at);
        if (end < 0)
            break;
        const QByteArray text = output.sliced(at, end - at).trimmed();
        const PrintedAnswers one = answersIn(text);
        if (one.stray || one.numbers.size() != 1) {
            answers.stray = text.toStdString();
            break;
        }
        answers.numbers.push_back(one.numbers.front());
    }
    return answers;
}

/// Of a program that was stopped. Its last number may be cut short, and among other output no number is surely an
/// answer.
std::vector<std::int64_t> answersSoFar(const QByteArray& output, std::size_t most) {
    PrintedAnswers answers = answersIn(output.left(std::max(output.lastIndexOf('\n'), output.lastIndexOf(' ')) + 1));
    const bool hasOneALine = std::ssize(answers.numbers) == output.count('\n') || !output.contains('\n');
    return answers.stray || answers.numbers.size() > most || !hasOneALine ? std::vector<std::int64_t>()
                                                                          : std::move(answers.numbers);
}

class ExitReader {
public:
    ExitReader(const Exit& exit, const RunFacts& run)
        : exit_(exit), run_(run), errors_(decodedMessage(exit.errors)), trace_(decodedMessage(exit.trace)) {
        if (run.language == nullptr || run.language->traceInErrors == nullptr)
            return;
        const QRegularExpression trace(run.language->traceInErrors);
        for (const QRegularExpressionMatch& match : trace.globalMatch(errors_))
            if (lineIn(match.captured(), *run.language))
                trace_ = match.captured();
        errors_.remove(trace);
    }

    Response response() const {
        Response response = exit_.kind == Exit::Kind::Normal ? afterNormalEnd() : afterTrouble();
        if (run_.form == check::Form::Method) {
            const PrintedAnswers marked = markedAnswersIn(exit_.output, run_.cases);
            if (marked.stray)
                response = trouble(Verdict::BadOutput, Tr::tr("It returned '%1', which is not a whole number.")
                                                           .arg(excerptOf(QString::fromStdString(*marked.stray))));
            response.answers = marked.numbers;
        } else if (response.trouble == Verdict::TooSlow) {
            response.answers = answersSoFar(exit_.output, run_.cases);
        }
        response.account.ignoredInput = exit_.ignoredInput;
        response.account.onlyWaited = exit_.kind == Exit::Kind::OnlyWaited;
        return response;
    }

private:
    Response trouble(Verdict verdict, const QString& reason) const { return trouble(verdict, reason, errors_); }

    static Response trouble(Verdict verdict, const QString& reason, const QString& message) {
        return {verdict, {}, {reason.toStdString(), excerptOf(message).toStdString()}};
    }

    QString firstOutput() const { return decodedMessage(exit_.output.left(kOutputShown)); }

    Response afterNormalEnd() const {
        if (run_.form == check::Form::Method)
            return markedAnswersIn(exit_.output, run_.cases).numbers.size() == run_.cases
                       ? Response{}
                       : trouble(Verdict::BadOutput, Tr::tr("It ended without returning an answer."));
        Response response = responseFrom(answersIn(exit_.output), run_.cases);
        if (!response.trouble)
            return response;
        // An exception on a thread of its own leaves the exit status 0.
        return trouble(Verdict::BadOutput, QString::fromStdString(response.account.reason),
                       exit_.output.trimmed().isEmpty() ? errors_ : firstOutput());
    }

    bool errorsMatch(const char* SourceLanguage::* pattern) const {
        return run_.language != nullptr && run_.language->*pattern != nullptr &&
               errors_.contains(QRegularExpression(run_.language->*pattern));
    }

    Response stopped(const QString& reason) const {
        const std::optional<int> line = run_.language != nullptr ? lineIn(trace_, *run_.language) : std::nullopt;
        const QString text = line ? reason + ' ' + Tr::tr("It was on line %1.").arg(*line) : reason;
        // Only the time that printing takes has kept it from the limit on output.
        if (const qsizetype lines = exit_.output.count('\n');
            lines > kLinesOfAFlood && run_.form == check::Form::WholeProgram)
            return trouble(Verdict::BadOutput,
                           Tr::tr("It printed %1 lines, where the answers take %2.").arg(lines).arg(run_.cases) + ' ' +
                               text,
                           firstOutput());
        return trouble(Verdict::TooSlow, text);
    }

    Response afterTrouble() const {
        const Limits& limits = run_.limits;
        switch (exit_.kind == Exit::Kind::Failed && errorsMatch(&SourceLanguage::outOfStack) ? Exit::Kind::OutOfStack
                                                                                             : exit_.kind) {
        case Exit::Kind::NotStarted:
            return trouble(Verdict::Crashed, Tr::tr("It could not be started: %1.").arg(exit_.cause));
        case Exit::Kind::OutOfStack: return trouble(Verdict::Crashed, outOfStackText());
        case Exit::Kind::OutOfMemory:
            return trouble(Verdict::Crashed,
                           Tr::tr("It needs more than the limit of %1 MiB of memory.").arg(limits.memoryMiB));
        case Exit::Kind::OutOfDisk:
            return trouble(Verdict::Crashed,
                           Tr::tr("It wrote more than the limit of %1 MiB to the disk.").arg(limits.diskMiB));
        case Exit::Kind::OutOfTime:
            return stopped((exit_.wasTimedByClock ? Tr::tr("It was stopped after %1 s.")
                                                  : Tr::tr("It was stopped after %1 s of CPU time."))
                               .arg(secondsIn(limits.cpuTime)));
        case Exit::Kind::OnlyWaited:
            return stopped(Tr::tr("It was stopped after waiting for %1 s without using the CPU.")
                               .arg(secondsIn(limits.waitingTime())));
        case Exit::Kind::Flooded:
            return trouble(Verdict::BadOutput, Tr::tr("It printed more than the limit of %1 MiB.").arg(kMostOutputMiB),
                           exit_.output.size() > kOutputShown ? firstOutput() : errors_);
        default:
            return trouble(Verdict::Crashed, errorsMatch(&SourceLanguage::outOfMemory)
                                                 ? Tr::tr("It ran out of memory.")
                                                 : Tr::tr("It crashed (%1).").arg(exit_.cause));
        }
    }

    const Exit& exit_;
    const RunFacts& run_;
    QString errors_;
    QString trace_;
};

} // namespace

Response responseTo(const Exit& exit, const RunFacts& run) {
    return ExitReader(exit, run).response();
}

Response responseFrom(PrintedAnswers printed, std::size_t wanted) {
    if (!printed.stray && printed.numbers.size() == wanted)
        return {.answers = std::move(printed.numbers)};
    const QString reason =
        printed.stray ? Tr::tr("'%1' is not a whole number. Print the answers and nothing else.")
                            .arg(excerptOf(QString::fromStdString(*printed.stray)))
                      : Tr::tr("Answers wanted: %1. Answers found: %2.").arg(wanted).arg(printed.numbers.size());
    return {.trouble = Verdict::BadOutput, .account = {reason.toStdString()}};
}

QString outOfStackText() {
    return Tr::tr("It ran out of stack. The usual causes are a recursion that never ends, and a huge local array.");
}

std::optional<int> lineIn(const QString& trace, const SourceLanguage& language) {
    const QRegularExpressionMatch match = QRegularExpression(language.lineInTrace).match(trace);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

std::vector<int> linesNamedIn(const QString& message, const SourceLanguage& language) {
    std::vector<int> lines;
    for (const QRegularExpressionMatch& match : QRegularExpression(language.lineInError).globalMatch(message))
        lines.push_back(match.captured(1).toInt());
    return lines;
}

QString withoutTraces(QString errors, const SourceLanguage* language) {
    return language != nullptr && language->traceInErrors != nullptr
               ? errors.remove(QRegularExpression(language->traceInErrors))
               : errors;
}

} // namespace knightline::ui
