#include "ui/check/shown_run.h"

#include "ui/check/subject_checking.h"
#include "ui/judge/watch_wording.h"
#include "ui/text/words.h"

namespace knightline::ui {

check::Case caseOf(const Scenario& position, const check::JudgeProblem& problem) {

    check::Case one{position.knight, problem.facts.takesPawns() ? position.pawns
                                     : position.target          ? std::vector{*position.target}
                                                                : std::vector<Square>()};
    if (problem.facts.pieceOnMap)
        one.map.emplace(position.board).setPiece(*problem.facts.pieceOnMap);
    return one;
}

bool isRunOf(const Watched& run, const Scenario& position) {
    const check::JudgeProblem& problem = *run.checked.report.problem;
    return caseOf(position, problem) == run.watchedCase() &&
           position.board == problem.scenarioOf(run.watchedCase()).board;
}

const Watched* shownRun(const ViewModel& model) {
    const auto& shown = model.view.options.get<ShownRun>();
    return shown.run && shown.mode == model.setup->mode && model.isSolved() &&
                   model.subject->checking->showsRecord(model) && isRunOf(*shown.run, model.scenario())
               ? shown.run.get()
               : nullptr;
}

const watch::FirstWrong* wrongAt(const ViewModel& model, int step) {
    const Watched* run = shownRun(model);
    const watch::FirstWrong* wrong = run != nullptr ? run->firstWrong() : nullptr;
    return wrong != nullptr && model.subject->checking->stepOfWrong(model, *wrong) == step ? wrong : nullptr;
}

std::optional<QString> runCaption(const ViewModel& model, int step) {
    const Watched* run = shownRun(model);
    if (!model.view.options.get<ShownRun>().mode)
        return std::nullopt;
    if (run == nullptr)
        return Tr::tr("Your program's steps will show here.");
    if (!run->sighting)
        return Tr::tr("There are no steps of your program to show.");
    if (wrongAt(model, step) != nullptr)
        return Tr::tr("It went wrong here.") + ' ' + firstWrongText(*run, model.notation());
    return std::nullopt;
}

QRect squaresAround(const check::Case& one, int boardSide) {
    QRect squares(one.knight.x, one.knight.y, 1, 1);
    for (const Square goal : one.goals)
        squares |= QRect(goal.x, goal.y, 1, 1);
    return squares.adjusted(-3, -3, 3, 3) &
           QRect({0, 0}, one.map ? QSize(one.map->width(), one.map->height()) : QSize(boardSide, boardSide));
}

QRect squaresAround(const Watched& run) {
    check::Case all = run.watchedCase();
    if (const watch::FirstWrong* wrong = run.firstWrong(); wrong != nullptr && wrong->step)
        all.goals.insert(all.goals.end(), {wrong->from, wrong->square});
    return squaresAround(all, run.checked.report.problem->facts.boardSide);
}

} // namespace knightline::ui
