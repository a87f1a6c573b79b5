// Follows a log, and looks for what else the student may have meant.
#include "core/io/step_log.h"
#include "core/search/settings.h"
#include "core/support/progress.h"

namespace knightline {

namespace {

/// The heuristics that students write most, with the user's other settings, and then the widely published solution.
std::vector<SearchSettings> likelySettings(const SearchSettings& own) {
    std::vector<SearchSettings> likely;
    for (const char* heuristic :
         {"dx+dy", "sqrt(dx^2+dy^2)", "max(dx,dy)", "dx^2+dy^2", "chebyshev", "ceil(max(dx,dy)/2)", "manhattan",
          "ceil((dx+dy)/3)", "max(dx,dy)//2", "(dx+dy)//3", "euclidean", "octile", "knight", "zero"}) {
        likely.push_back(own);
        likely.back().algorithm = Algorithm::AStar;
        likely.back().heuristic = heuristic;
    }
    likely.push_back(tutorialPreset());
    return likely;
}

} // namespace

CheckedLog checkStepLog(std::string_view bytes, const Scenario& position, const SearchSettings& settings,
                        Notation notation, SearchListener* listener, const Progress& progress) {
    CheckedLog checked{readStepLog(bytes, position, notation, stageOf(progress, 0, 0.4))};
    checked.report =
        check::followSteps(position, settings, checked.reading.steps, listener, stageOf(progress, 0.4, 0.7));
    if (!checked.report.fault)
        return checked;

    const Progress trying = stageOf(progress, 0.7, 0.7);
    const auto isLegal = [&](const check::StepLog& steps, const SearchSettings& with) {
        return !check::followSteps(position, with, steps, nullptr, trying).fault;
    };
    const Notation other = notation == Notation::FromOne ? Notation::FromZero : Notation::FromOne;
    if (checked.report.legalSteps == 0 && isLegal(readStepLog(bytes, position, other, trying).steps, settings)) {
        checked.legalWithLabels = other;
        return checked;
    }
    if (checked.reading.doubt)
        throw Error(*checked.reading.doubt);
    if (checked.report.fault == check::Fault::NotLowest || checked.report.fault == check::Fault::WrongValue) {
        for (const SearchSettings& likely : likelySettings(settings)) {
            if (isLegal(checked.reading.steps, likely)) {
                checked.legalWithSettings = likely;
                break;
            }
        }
    }
    return checked;
}

} // namespace knightline
