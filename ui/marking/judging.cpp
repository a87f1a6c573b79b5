#include "ui/marking/judging.h"

#include "core/support/progress.h"

#include <map>

namespace knightline::ui {

namespace {

Judgement judgeByHand(const SetTask& task, const Candidate& work, const Progress& progress) {
    const Attempt attempt = replayed(task, work.number.value_or(QString()), work.replies, progress);
    Judgement judgement{.task = work.task,
                        .right = attempt.right(),
                        .questions = std::max(1, attempt.asked() + attempt.questionsLeft(progress))};
    if (const std::optional<Attempt::Slip>& slip = attempt.firstSlip()) {
        judgement.slip = slip->title;
        judgement.feedback = slip->feedback;
    }
    return judgement;
}

} // namespace

void judgeAll(const Gradebook& book, ProgramRunner& runner, std::chrono::milliseconds timeLimit,
              const Progress& progress, const std::function<void(Gradebook::Place, const Judgement&)>& tell) {
    using Places = std::vector<Gradebook::Place>;
    const std::vector<SetTask>& tasks = book.assignment.tasks;
    Places byHand;
    Places programs;
    for (const Gradebook::Place& place : book.unjudged())
        (tasks[book.at(place).task].task.kind != nullptr ? byHand : programs).push_back(place);

    constexpr std::size_t kWeightOfProgram = 100;
    const std::size_t all = byHand.size() + kWeightOfProgram * programs.size();
    std::size_t done = 0;
    const auto nextStage = [&](std::size_t weight) {
        const double from = partOf(std::exchange(done, std::min(all, done + weight)), all);
        return stageOf(progress, from, partOf(done, all));
    };
    for (const Gradebook::Place& place : byHand)
        tell(place, judgeByHand(tasks[book.at(place).task], book.at(place), nextStage(1)));

    // A program that gets nothing right may have been taken for the wrong task, and is then tried on the others.
    // Its first judgement waits for that, so that Cancel cannot make it final.
    std::map<Gradebook::Place, Judgement> doubted;
    for (const bool isSecondTry : {false, true}) {
        for (int task = 0; task < std::ssize(tasks); ++task) {
            Places places;
            std::vector<HandIn> handIns;
            for (const Gradebook::Place& place : programs) {
                if (isSecondTry ? doubted.contains(place) && book.at(place).task != task
                                : book.at(place).task == task) {
                    places.push_back(place);
                    handIns.push_back(book.at(place).program);
                }
            }
            if (tasks[task].task.problem == nullptr || places.empty())
                continue;
            checkHandIns(handIns, {*tasks[task].task.problem, runner, timeLimit},
                         nextStage(isSecondTry ? 0 : kWeightOfProgram * places.size()),
                         [&](std::size_t index, const Checked& checked) {
                             const check::Report& report = checked.report;
                             if (isSecondTry && report.verdict != check::Verdict::Accepted && report.rightAnswers < 3)
                                 return;
                             if (!isSecondTry && book.at(places[index]).isGuess && report.rightAnswers == 0 &&
                                 report.verdict != check::Verdict::NotCompiled &&
                                 report.verdict != check::Verdict::TooSlow)
                                 doubted[places[index]] = {task, checked};
                             else
                                 tell(places[index], {task, checked});
                             if (isSecondTry)
                                 doubted.erase(places[index]);
                         });
        }
    }
    for (const auto& [place, judgement] : doubted)
        tell(place, judgement);
}

} // namespace knightline::ui
