#include "ui/path/checking.h"

#include "ui/path/model.h"

#include <QCoreApplication>

namespace knightline::ui {

namespace {

std::optional<QString> legalPartOfLog(const ViewModel& model) {
    const check::StepsReport* report = followedSteps(model);
    if (report == nullptr || !report->logged)
        return std::nullopt;
    QStringList lines = model.steps->log.split('\n').mid(0, report->logged->line - 1);
    // Legal steps may share its line.
    const check::StepLog& steps = searchResults(model).path->followed->reading.steps;
    for (const check::LoggedStep& step : std::span(steps).first(report->legalEntries()))
        if (step.line == report->logged->line)
            lines << QString::fromStdString(squareName(step.square, model.notation()));
    return lines.join('\n');
}

} // namespace

const SubjectChecking& searchChecking() {
    static const SubjectChecking checking{
        .showMistakeTitle = QT_TRANSLATE_NOOP("Tr", "Race the two"),
        .canShowMistake = [](const check::Report& report) { return report.diagnosis && report.diagnosis->search; },
        .arrange =
            [](ViewState& view, const check::Report& report, bool withMistake) {
                if (!withMistake)
                    return;
                view.view = kRaceView;
                view.options.edit<SearchOptions>().rival = *report.diagnosis->search;
            },
        .makeStepsPage = makeStepsPage,
        .legalPartOfLog = legalPartOfLog};
    return checking;
}

} // namespace knightline::ui
