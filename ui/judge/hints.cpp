#include "ui/judge/hints.h"

#include "ui/judge/program_message.h"
#include "ui/text/tr.h"

#include <QtCore>

namespace knightline::ui {
namespace {

using check::Verdict;

QStringList languageHints(const SourceLanguage& language, const QString& message) {
    QStringList hints;
    for (const Hint& hint : language.hints)
        if (const QRegularExpressionMatch match = QRegularExpression(hint.inMessage).match(message + '\n');
            match.hasMatch())
            hints << Tr::tr(hint.sentence).replace("%1", match.captured(match.lastCapturedIndex()));
    hints.removeDuplicates();
    return hints;
}

/// The name of the first file that it opens, in any of the languages.
std::optional<code::Token> openedFile(code::Tokens tokens) {
    std::optional<code::Token> first;
    for (const char* pattern : {"freopen|fopen|open|readFileSync|writeFileSync|createReadStream ( $string",
                                "File|FileReader|FileWriter|FileInputStream|FileOutputStream|PrintWriter ( $string",
                                "ifstream|ofstream|fstream $word (|{ $string", "Path|Paths . of|get ( $string"})
        for (const code::Tokens found : code::findAll(tokens, pattern))
            if (const code::Token& name = *std::ranges::find(found, code::Token::Kind::String, &code::Token::kind);
                !name.contents().starts_with("/dev/") && (!first || name.offset < first->offset))
                first = name;
    return first;
}

QStringList inputHints(const check::Report& report, const QString& message, code::Tokens tokens) {
    // Reading in these ways cannot be seen, and an executable may use them too.
    const bool ignoredInput =
        report.account.ignoredInput && !tokens.empty() && !code::containsAny(tokens, {kDevStdinPattern, "mmap"});
    QStringList hints;
    // The code may open a file on a branch that it did not take, so something that was seen must point at it.
    std::optional<code::Token> file = openedFile(tokens);
    const bool isBadOutput = report.verdict == Verdict::BadOutput;
    if (file && !message.contains(textOf(file->contents())) &&
        !(message.isEmpty() ? ignoredInput || isBadOutput : ignoredInput && isBadOutput))
        file.reset();
    if (ignoredInput && (file || report.verdict == Verdict::Wrong || report.verdict == Verdict::BadOutput))
        hints << Tr::tr("It did not read standard input, where the tests are given.");
    if (file)
        hints << Tr::tr("On line %1 it opens the file %2. A judge uses only standard input and standard output.")
                     .arg(QString::number(file->line), excerptOf(textOf(file->text)));
    return hints;
}

/// Where the program may not have been run as its author meant.
QStringList formHints(const check::Report& report, const SourceLanguage& language, code::Tokens tokens) {
    const check::JudgeProblem* solved = problemSolvedBy(tokens);
    const QString method = textOf((solved != nullptr ? solved : report.problem)->facts.method);
    if (solved != nullptr && solved != report.problem)
        return {Tr::tr("It defines %1, which belongs to another problem.").arg(method)};
    if (solved != nullptr && language.drivesItself(tokens) && report.rightAnswers == 0 &&
        report.verdict != Verdict::NotCompiled)
        return {Tr::tr("It was run as a whole program, which gets kx, ky and positions on three lines. To have %1 "
                       "called as on the site, hand in the site's form with no code that reads input.")
                    .arg(method)};
    if (solved == nullptr && !method.isEmpty() && code::contains(tokens, "class Solution") &&
        (report.account.ignoredInput || !language.drivesItself(tokens)))
        return {
            Tr::tr("It has no method %1 with the site's parameters, so it was taken for a whole program.").arg(method)};
    return {};
}

} // namespace

QStringList hintsOn(const Checked& checked, const QString& message, const SourceLanguage* language,
                    code::Tokens tokens) {
    const check::Report& report = checked.report;
    if (report.verdict == Verdict::Accepted || checked.lacksTool)
        return {};
    QStringList hints = language != nullptr ? languageHints(*language, message) : QStringList();
    if (report.verdict != Verdict::NotCompiled)
        hints << inputHints(report, message, tokens);
    if (language != nullptr)
        hints << formHints(report, *language, tokens);
    if (checked.wasConfined && message.contains(QRegularExpression("Permission denied|EACCES|AccessDenied",
                                                                   QRegularExpression::CaseInsensitiveOption)))
        hints << Tr::tr("In the sandbox, a program cannot reach your other files or the network.");
    return hints;
}

} // namespace knightline::ui
