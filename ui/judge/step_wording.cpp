#include "ui/judge/step_wording.h"

#include "ui/text/words.h"

#include <QStringList>
#include <algorithm>

namespace knightline::ui {
namespace {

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
             QString::number(logged.value, 'f', std::clamp(logged.decimals, 0, 9)));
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
            return Tr::tr("No line is a step. Print each square as it is popped, as c4, 2 3 or (2, 3).");
        return Tr::tr("The steps stop too early: a search ends when it expands the target, not when it opens it.");
    case check::Fault::WentOn: return Tr::tr("The search is over, but the steps go on to %1.").arg(name);
    }
    return {};
}

} // namespace

QString faultText(const check::StepsReport& report, Notation notation) {
    const QString reason = reasonOf(report, notation);
    return report.allowed.empty() ? reason
                                  : reason + ' ' + Tr::tr("Allowed: %1.").arg(squaresText(report.allowed, notation));
}

QString hintText(const CheckedLog& log) {
    if (log.legalWithLabels)
        return Tr::tr("Every step is legal if the numbers count from %1.")
            .arg(log.legalWithLabels == Notation::FromOne ? 1 : 0);
    if (!log.legalWithSettings)
        return {};
    const SearchSettings& settings = *log.legalWithSettings;
    const QString heuristic = QString::fromStdString(settings.heuristic);
    return settings.moveCost == 1 ? Tr::tr("Every step is legal for A* with the heuristic %1.").arg(heuristic)
                                  : Tr::tr("Every step is legal for A* with the heuristic %1, and a cost of %2 a move.")
                                        .arg(heuristic, numberText(settings.moveCost));
}

QString missingValuesText(const CheckedLog& log) {
    return log.reading.steps.empty() || log.reading.hasValues()
               ? QString()
               : Tr::tr("No g or f was read, so only the order is checked.");
}

QString readingText(const CheckedLog& log, int line, Notation notation) {
    const std::vector<PassedLine>& passed = log.reading.passed;
    if (const auto found = std::ranges::lower_bound(passed, line, {}, &PassedLine::line);
        found != passed.end() && found->line == line) {
        switch (found->kind) {
        case PassedLine::Kind::Header: return Tr::tr("a header");
        case PassedLine::Kind::Banner: return Tr::tr("a remark");
        case PassedLine::Kind::Push: return Tr::tr("a push");
        case PassedLine::Kind::List: return Tr::tr("a list");
        case PassedLine::Kind::FinalRoute: return Tr::tr("the route");
        }
    }
    const auto steps = std::ranges::equal_range(log.reading.steps, line, {}, &check::LoggedStep::line);
    if (steps.size() != 1)
        return steps.empty() ? QString() : Tr::tr("%1 steps").arg(steps.size());
    const check::LoggedStep& step = steps.front();
    QString text = nameOf(step.square, notation);
    if (std::ranges::binary_search(log.report.staleEntries,
                                   static_cast<std::size_t>(steps.begin() - log.reading.steps.begin())))
        return Tr::tr("%1, a stale entry").arg(text);
    for (const auto& [name, value] : {std::pair{" g=", step.g}, {" f=", step.f}})
        text += value ? name + QString::number(value->value, 'g', 9) : QString();
    return text;
}

} // namespace knightline::ui
