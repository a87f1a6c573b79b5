#include "ui/path/checking.h"

#include "ui/path/model.h"

#include <QCoreApplication>

namespace knightline::ui {

const SubjectChecking& searchChecking() {
    static const SubjectChecking checking{
        .showMistakeTitle = QT_TRANSLATE_NOOP("Tr", "Race the two"),
        .canShowMistake = [](const check::Report& report) { return report.diagnosis && report.diagnosis->search; },
        .showing = [](const check::Report& report, bool withMistake, const Session&) -> SubjectChecking::Showing {
            if (!withMistake)
                return {{}, [](ViewState&) {}};
            return {*report.diagnosis->search, [](ViewState& view) {
                        view.view = kRaceView;
                        view.options.edit<SearchOptions>().rival = {.heuristic = "max(dx,dy)/2"};
                    }};
        },
        .makeStepsPage = makeStepsPage,
        .hasIllegalStep =
            [](const ViewModel& model) { return followedSteps(model) != nullptr && followedSteps(model)->logged; }};
    return checking;
}

} // namespace knightline::ui
