#include "ui/judge/wording.h"

#include "ui/text/words.h"

#include <QRegularExpression>

namespace knightline::ui {
namespace {

QString endsText(const check::Case& one) {
    return Tr::tr("from %1 to %2")
        .arg(nameOf(one.knight, Notation::FromOne), nameOf(one.goals.front(), Notation::FromOne));
}

QString wrongText(const check::Report& report) {
    const check::Case& one = report.input[report.failing];
    const QString got = QString::number(*report.got);
    const QString right = QString::number(*report.expected);
    const bool isTooLow = *report.got < *report.expected;
    if (report.mode == Mode::Game)
        return (isTooLow ? Tr::tr("Yours says %1; Alice can force %2.")
                         : Tr::tr("Yours says %1; Bob can hold it to %2."))
            .arg(got, right);
    QString text = (isTooLow ? Tr::tr("Yours says %1 %2; the shortest route takes %3.")
                             : Tr::tr("Yours says %1 %2; here is a route of %3."))
                       .arg(got, endsText(one), right);
    if (report.failing > 0)
        text += ' ' + Tr::tr("It fails only after the query %1: reset all that one query leaves behind.")
                          .arg(endsText(report.input[report.failing - 1]));
    return text;
}

QString slowText(const check::Report& report) {
    if (report.input.size() > 1 && report.rightUpTo == 0)
        return Tr::tr("Those were %1 short queries, and none of its answers was wrong. Look for what each query does "
                      "to the whole board.")
            .arg(report.input.size());
    if (report.rightUpTo == 0)
        return Tr::tr("That was on a tiny case, so look for an endless loop.");
    return (report.mode == Mode::Path ? Tr::tr("It is right with the ends up to %1 squares apart, and runs out of time "
                                               "with them up to %2 apart.")
                                      : Tr::tr("It is right with up to %1 pawns, and runs out of time with %2."))
        .arg(report.rightUpTo)
        .arg(report.failedAt);
}

QString squaresText(const std::vector<Square>& squares, Notation notation) {
    constexpr std::size_t kMostNamed = 8;
    QStringList names;
    for (const Square square : std::span(squares).first(std::min(squares.size(), kMostNamed)))
        names << nameOf(square, notation);
    return names.join(", ") + (squares.size() > kMostNamed ? ", …" : "");
}

QString wrongValueText(const check::StepsReport& report, const QString& name) {
    const bool isG = !check::agrees(report.logged->g, report.node.g);
    const check::LoggedValue logged = *(isG ? report.logged->g : report.logged->f);
    return Tr::tr("%1 has %2 = %3, not %4.")
        .arg(name, isG ? "g" : "f", QString::number(toDouble(isG ? report.node.g : report.node.f), 'g', 9),
             QString::number(logged.value, 'f', std::min(logged.decimals, 9)));
}

QString reasonOf(const check::StepsReport& report, Notation notation) {
    const QString name = report.logged ? nameOf(report.logged->square, notation) : QString();
    const auto f = [&report](Cost cost) {
        const bool looksTied = numberText(toDouble(report.node.f)) == numberText(toDouble(report.lowestF));
        return looksTied ? QString::number(toDouble(cost), 'g', 9) : numberText(toDouble(cost));
    };
    switch (*report.fault) {
    case check::Fault::NotOpen:
        return (report.node.state == SquareState::Closed ? Tr::tr("%1 is closed: it has been expanded already.")
                : report.legalSteps == 0                 ? Tr::tr("A search begins on its own square, and not on %1.")
                                                         : Tr::tr("%1 is not open: no expanded square leads to it."))
            .arg(name);
    case check::Fault::NotLowest:
        return Tr::tr("%1 has f = %2, but the lowest in the open list is %3.")
            .arg(name, f(report.node.f), f(report.lowestF));
    case check::Fault::WrongValue: return wrongValueText(report, name);
    case check::Fault::StoppedEarly:
        if (report.legalSteps == 0)
            return Tr::tr("No line holds a square. Write one as c4, 2 3 or (2, 3).");
        return Tr::tr("The steps stop too early: a search ends when it expands the target, not when it opens it.");
    case check::Fault::WentOn: return Tr::tr("The search is over, but the steps go on to %1.").arg(name);
    }
    return {};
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
    return report.input.empty() ? "" : writeJudgeInput(report.mode, report.input);
}

QString summaryOf(const check::Report& report) {
    QString reason = QString::fromStdString(report.reason);
    if (report.verdict == check::Verdict::Accepted)
        return Tr::tr("All %1 answers are right.").arg(countText(report.rightAnswers));
    if (report.verdict == check::Verdict::Wrong)
        return wrongText(report);
    if (report.mode == Mode::Path && report.input.size() == 1)
        reason += ' ' + Tr::tr("The query is %1.").arg(endsText(report.input.front()));
    else if (report.input.size() > 1 && report.verdict != check::Verdict::TooSlow)
        reason += ' ' + Tr::tr("It takes %1 queries in one run to show that.").arg(report.input.size());
    return report.verdict == check::Verdict::TooSlow ? reason + ' ' + slowText(report) : reason;
}

QString workingText(Mode mode, const check::Case& one, const check::Working& working) {
    constexpr qsizetype kMostNamed = 15;
    QStringList parts;
    for (const auto& [end, moves] : working.legs)
        parts << nameOf(end, check::notationOf(mode)) +
                     (mode == Mode::Game ? QChar::Nbsp + QStringLiteral("+%1").arg(moves) : QString());
    if (parts.size() > kMostNamed)
        parts = parts.first(kMostNamed / 2) << QStringLiteral("…") << parts.back();
    const bool countsStart = !working.legs.empty() && working.legs.front().end == one.knight;
    if (countsStart)
        parts.front() += QChar::Nbsp + QStringLiteral("+1");
    else
        parts.prepend(nameOf(one.knight, check::notationOf(mode)));
    return parts.join(QStringLiteral(" → "));
}

QString faultText(const check::StepsReport& report, Notation notation) {
    const QString reason = reasonOf(report, notation);
    return report.allowed.empty() ? reason
                                  : reason + ' ' + Tr::tr("Allowed: %1.").arg(squaresText(report.allowed, notation));
}

using check::Response; // lupdate takes a qualified one for the name of a class.

Response responseFrom(PrintedAnswers printed, std::size_t wanted) {
    if (!printed.stray && printed.numbers.size() == wanted)
        return {.answers = std::move(printed.numbers)};
    const QString reason =
        printed.stray ? Tr::tr("'%1' is not a whole number. Print the answers and nothing else.")
                            .arg(excerptOf(QString::fromStdString(*printed.stray)))
                      : Tr::tr("Answers wanted: %1. Answers found: %2.").arg(wanted).arg(printed.numbers.size());
    return {.trouble = check::Verdict::BadOutput, .reason = reason.toStdString()};
}

QString excerptOf(QString message) {
    constexpr qsizetype kLinesAtEachEnd = 12;
    constexpr qsizetype kLongestLine = 300;
    static const QRegularExpression control(R"(\x1b\[[0-9;]*[a-zA-Z]|[^\P{Cc}\n\t])");
    QStringList lines = message.remove(control).split('\n', Qt::SkipEmptyParts);
    if (lines.size() > 2 * kLinesAtEachEnd)
        lines = lines.first(kLinesAtEachEnd) << QStringLiteral("…") << lines.last(kLinesAtEachEnd);
    for (QString& line : lines)
        if (line.size() > kLongestLine)
            line = line.left(kLongestLine) + u'…';
    return lines.join('\n');
}

} // namespace knightline::ui
