#include "app/cli/watch_printer.h"

#include "core/io/json_text.h"
#include "ui/judge/program_message.h"
#include "ui/judge/watch_wording.h"
#include "ui/judge/wording.h"
#include "ui/text/words.h"

namespace knightline::cli {

namespace {

std::string jsonLine(int line) {
    return line > 0 ? jsonNumber(line) : "null";
}

std::vector<std::string> stepsAsJson(const watch::Sighting& seen) {
    const auto costOrNull = [](std::optional<Cost> cost) { return cost ? jsonCost(*cost) : "null"; };
    std::vector<std::string> steps;
    for (const auto& [taken, opened] : seen.search) {
        std::vector<Square> squares;
        std::ranges::transform(opened, std::back_inserter(squares), &SeenSquare::square);
        steps.push_back(jsonObject({{"line", jsonLine(taken.line)},
                                    {"square", jsonSquare(taken.square)},
                                    {"opened", jsonSquares(squares)},
                                    {"g", costOrNull(taken.g)},
                                    {"f", costOrNull(taken.f)}}));
    }
    for (const auto& [cell, value, line] : seen.table.cells)
        steps.push_back(jsonObject({{"line", jsonLine(line)},
                                    {"position", jsonNumber(cell.position)},
                                    {"mask", jsonNumber(cell.captured)},
                                    {"value", jsonNumber(value)}}));
    return steps;
}

std::string watchedAsJson(const ui::Watched& watched) {
    const check::Report& report = watched.checked.report;
    const watch::Sighting none;
    const watch::Sighting& seen = watched.sighting ? *watched.sighting : none;
    std::vector<JsonMember> members{{"watched", jsonBool(watched.sighting.has_value())},
                                    {"input", jsonString(ui::inputTextOf(report))},
                                    {"expected", jsonNumber(report.expected)},
                                    {"got", jsonNumber(report.got)},
                                    {"output", jsonString(watched.output.toStdString())},
                                    {"errors", jsonString(watched.errors.toStdString())},
                                    {"steps", jsonList(stepsAsJson(seen))}};
    if (report.problem->facts.mode == Mode::Game) {
        std::vector<std::string> distances;
        distances.reserve(seen.table.distances.size());
        for (const auto& [from, to, moves, line] : seen.table.distances)
            distances.push_back(jsonObject({{"line", jsonLine(line)},
                                            {"from", jsonNumber(from)},
                                            {"to", jsonNumber(to)},
                                            {"moves", jsonNumber(moves)}}));
        members.push_back({"distances", jsonList(distances)});
    }
    const watch::FirstWrong* wrong = watched.firstWrong();
    members.push_back(
        {"first_wrong", wrong == nullptr
                            ? "null"
                            : jsonObject({{"step", jsonNumber(wrong->step)},
                                          {"line", jsonLine(wrong->line)},
                                          {"fault", jsonString(nameIn(watch::kFaultNames, wrong->fault))}})});
    members.push_back({"summary", jsonString(ui::summaryOf(watched).toStdString())});
    return jsonObject(members);
}

QString stepText(const watch::Sighting& seen, int index, Notation notation) {
    if (seen.search.empty()) {
        const auto& [cell, value, line] = seen.table.cells[index];
        return QStringLiteral("line %1: position %2, mask %3, value %4")
            .arg(line)
            .arg(cell.position)
            .arg(cell.captured)
            .arg(value);
    }
    const auto& [taken, opened] = seen.search[index];
    QString text = QStringLiteral("line %1: takes %2").arg(taken.line).arg(ui::nameOf(taken.square, notation));
    for (const auto& [name, cost] : {std::pair{" g=", taken.g}, {" f=", taken.f}})
        if (cost)
            text += name + ui::numberText(toDouble(*cost));
    for (const SeenSquare& each : opened)
        text += (&each == &opened.front() ? ", opens " : " ") + ui::nameOf(each.square, notation);
    return text;
}

/// The steps that lead up to the wrong one, or else the first.
QString watchedAsProse(const ui::Watched& watched) {
    constexpr int kStepsShown = 20;
    QStringList lines{ui::summaryOf(watched)};
    const auto addBlock = [&lines](const QString& title, const QString& text) {
        if (!text.trimmed().isEmpty())
            lines << QString(title + '\n' + ui::excerptOf(text)).replace('\n', "\n    ");
    };

    addBlock("input:", QString::fromStdString(ui::inputTextOf(watched.checked.report)));
    if (watched.sighting) {
        const watch::FirstWrong* wrong = watched.firstWrong();
        const int last =
            wrong != nullptr && wrong->step ? *wrong->step : std::min(watched.sighting->steps(), kStepsShown);
        const int first = std::max(0, last - kStepsShown);
        QStringList steps;
        for (int index = first; index < last; ++index)
            steps << QStringLiteral("%1. %2").arg(index + 1).arg(
                stepText(*watched.sighting, index, watched.checked.report.problem->facts.notation));
        addBlock(QStringLiteral("steps %1 to %2 of %3:").arg(first + 1).arg(last).arg(watched.sighting->steps()),
                 steps.join('\n'));
    }
    addBlock("its output:", watched.output);
    addBlock("its messages:", watched.errors);
    return lines.join('\n').replace(QChar::Nbsp, ' ');
}

} // namespace

void printWatched(const ui::Watched& watched, bool asJson, std::ostream& out) {
    out << (asJson ? watchedAsJson(watched) : watchedAsProse(watched).toStdString()) << '\n';
}

} // namespace knightline::cli
