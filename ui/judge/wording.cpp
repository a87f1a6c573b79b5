#include "ui/judge/wording.h"

#include "ui/judge/advice.h"
#include "ui/text/words.h"

namespace knightline::ui {
namespace {

bool isPath(const check::Report& report) {
    return report.problem->facts.mode == Mode::Path;
}

QString endsText(const check::Case& one) {
    return Tr::tr("from %1 to %2")
        .arg(nameOf(one.knight, Notation::FromOne), nameOf(one.goals.front(), Notation::FromOne));
}

QString wrongText(const check::Report& report, ShownBeside shown) {
    const check::Case& one = report.input[report.failing];
    const QString got = QString::number(*report.got);
    const QString right = QString::number(*report.expected);
    const bool isTooLow = *report.got < *report.expected;
    if (*report.expected < 0)
        return Tr::tr("Yours says %1 %2; there is no route, so the answer is -1.").arg(got, endsText(one));
    if (one.map)
        return Tr::tr("Yours says %1 %2; the cheapest route costs %3.").arg(got, endsText(one), right);
    if (!isPath(report))
        return (isTooLow ? Tr::tr("Yours says %1; Alice can force %2.")
                         : Tr::tr("Yours says %1; Bob can hold it to %2."))
            .arg(got, right);
    return (isTooLow || shown == ShownBeside::OwnRun ? Tr::tr("Yours says %1 %2; the shortest route takes %3.")
                                                     : Tr::tr("Yours says %1 %2; here is a route of %3."))
        .arg(got, endsText(one), right);
}

/// Which case it was, or how many it took.
QString caseText(const check::Report& report) {
    const bool isWrong = report.verdict == check::Verdict::Wrong;
    if (report.varies)
        return Tr::tr("Its results vary: on the same input, another run gave a different one. The usual causes are "
                      "chance, a value that is never set, and the order of a set.");
    if (report.failsOnlyAfterOthers && isPath(report))
        return Tr::tr("It is right on this query alone, and wrong after the query %1: reset all that one query leaves "
                      "behind.")
            .arg(endsText(report.input[report.failing - 1]));
    if (report.failsOnlyAfterOthers)
        return Tr::tr("It is right on this game alone, and fails on it after another. LeetCode runs all games in one "
                      "process, so reset all that one leaves behind, such as a global, static or class-level memo.");
    if (report.input.size() > 1)
        return (isPath(report) ? Tr::tr("That was in a run of %1 queries.") : Tr::tr("That was in a run of %1 games."))
            .arg(report.input.size());
    return isPath(report) && !isWrong && !report.input.empty()
               ? Tr::tr("The query is %1.").arg(endsText(report.input.front()))
               : QString();
}

QString slowText(const check::Report& report) {
    if (report.verdict != check::Verdict::TooSlow || report.rightUpTo == 0)
        return {};
    return (report.problem->facts.pieceOnMap
                ? Tr::tr("It is right on maps of up to %1×%1, and runs out of time on one of up to %2×%2.")
            : isPath(report) ? Tr::tr("It is right with the ends up to %1 squares apart, and runs out of time "
                                      "with them up to %2 apart.")
                             : Tr::tr("It is right with up to %1 pawns, and runs out of time with %2."))
        .arg(report.rightUpTo)
        .arg(report.failedAt);
}

QString joined(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace

QString nameOf(check::Verdict verdict) {
    switch (verdict) {
    case check::Verdict::Accepted: return Tr::tr("Accepted");
    case check::Verdict::Wrong: return Tr::tr("Wrong answer");
    case check::Verdict::Crashed: return Tr::tr("Crashed");
    case check::Verdict::TooSlow: return Tr::tr("Too slow");
    case check::Verdict::NotCompiled: return Tr::tr("Not compiled");
    case check::Verdict::BadOutput: return Tr::tr("Bad output");
    }
    return {};
}

std::string mistakeNameOf(const check::Report& report) {
    return report.diagnosis ? nameIn(check::kMistakeNames, report.diagnosis->mistake) : "";
}

std::string inputTextOf(const check::Report& report) {
    return report.input.empty() ? "" : report.problem->inputOf(report.input);
}

QString findingsOf(const Checked& checked, ShownBeside shown) {
    const check::Report& report = checked.report;
    if (report.verdict == check::Verdict::Accepted)
        return Tr::tr("All %1 answers are right.").arg(countText(report.rightAnswers));
    return joined(QStringList{report.verdict == check::Verdict::Wrong ? wrongText(report, shown)
                                                                      : QString::fromStdString(report.account.reason),
                              caseText(report), slowText(report)} +
                  checked.hints);
}

QString summaryOf(const Checked& checked) {
    const Advice advice = adviceOn(checked.report);
    const QString code = advice.code.isEmpty() ? QString() : Tr::tr("In Python:") + '\n' + advice.code;
    return joined({findingsOf(checked), checked.memoryWarning, joined(checked.companions), advice.text, code})
        .replace(QChar::Nbsp, ' ');
}

QString workingText(const check::Report& report, const check::Working& working) {
    const check::Case& one = report.input[report.failing];
    const Notation notation = report.problem->facts.notation;
    if (working.findsNoRoute)
        return Tr::tr("no route");
    constexpr qsizetype kMostNamed = 15;
    QStringList parts;
    for (const auto& [end, moves] : working.legs)
        parts << nameOf(end, notation) +
                     (isPath(report) && !one.map ? QString() : QChar::Nbsp + QStringLiteral("+%1").arg(moves));
    if (parts.size() > kMostNamed)
        parts = parts.first(kMostNamed / 2) << QStringLiteral("…") << parts.back();
    const bool countsStart = !working.legs.empty() && working.legs.front().end == one.knight;
    if (countsStart)
        parts.front() += QChar::Nbsp + QStringLiteral("+1");
    else
        parts.prepend(nameOf(one.knight, notation));
    return parts.join(QStringLiteral(" → "));
}

QString titleOf(const check::JudgeProblem& problem) {
    if (const std::optional<PathPiece> piece = problem.facts.pieceOnMap)
        return piece->isKnight() ? Tr::tr("A knight on a map") : Tr::tr("Four steps on a map");
    return problem.facts.takesPawns() ? Tr::tr("LeetCode 3283") : Tr::tr("KamaCoder 127");
}

QString statementOf(const check::JudgeProblem& problem) {
    if (const std::optional<PathPiece> piece = problem.facts.pieceOnMap)
        return (piece->isKnight() ? Tr::tr("A knight must cross a map, and may jump over walls.")
                                  : Tr::tr("A piece must cross a map, by steps up, down, left and right.")) +
               ' ' +
               Tr::tr("The input has the width and the height, up to 100, and then the rows from the top. A square "
                      "costs 1 to enter if it is a dot, and a digit costs that much; # is a wall. "
                      "Then come the number of queries and a line x1 y1 x2 y2 for each. Squares count from 1, with y "
                      "upward. For each query, print the least cost, or -1 if there is no route.");
    return problem.facts.takesPawns()
               ? Tr::tr(
                     "A knight stands on (kx, ky) of a 50×50 board, with 1 to 15 pawns on other squares. Squares count "
                     "from 0. Alice and Bob take turns, Alice first: each chooses a pawn, and the knight captures it "
                     "in "
                     "the fewest moves, passing over any others. Alice wants the most moves in all, and Bob the "
                     "fewest. "
                     "Write maxMoves(kx, ky, positions), which returns that total when both play their best.")
               : Tr::tr(
                     "A knight must cross a 1000×1000 board, whose squares count from 1. The input has the number of "
                     "queries, up to 100, and then a line a1 a2 b1 b2 for each: the knight starts on (a1, a2), and "
                     "must "
                     "reach (b1, b2). For each query, print the fewest moves on a line of its own.");
}

QString verdictOf(const Checked& checked) {
    return checked.lacksTool ? Tr::tr("Not run here") : nameOf(checked.report.verdict);
}

} // namespace knightline::ui
