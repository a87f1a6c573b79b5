#include "ui/marking/gradebook.h"

#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <set>

namespace knightline::ui {

namespace {

double partOf(std::size_t done, std::size_t all) {
    return static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(all, 1));
}

Judgement judgeByHand(const SetTask& task, const Candidate& work, const Progress& progress) {
    const Attempt attempt = replayed(task, work, progress);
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

void Gradebook::add(const QStringList& paths, const Progress& progress) {
    std::vector<Parcel> parcels = parcelsOf(filesIn(paths, stageOf(progress, 0, 0.6)), notes);
    notes.removeDuplicates();
    if (parcels.empty())
        throw Failure(Tr::tr("There are no hand-ins in it."));
    QHash<QString, std::size_t> places;
    for (std::size_t place = 0; place < submissions.size(); ++place)
        places[submissions[place].sender.key] = place;
    for (std::size_t done = 0; Parcel & parcel : parcels) {
        report(progress, 0.6 + 0.4 * partOf(done++, parcels.size()));
        Submission& own =
            places.contains(parcel.sender.key) ? submissions[places[parcel.sender.key]] : submissions.emplace_back();
        own.sender = parcel.sender;
        const std::vector<HandedFile> before = own.files;
        std::ranges::copy_if(parcel.files, std::back_inserter(own.files),
                             [&before](const HandedFile& file) { return std::ranges::count(before, file) == 0; });
        own.sortOut(assignment);
    }
}

void Gradebook::setAssignment(Assignment other, const Progress& progress) {
    const std::vector<SetTask> before = std::exchange(assignment, std::move(other)).tasks;
    const bool asksTheSame = std::ranges::equal(before, assignment.tasks, {}, &SetTask::key, &SetTask::key);
    for (std::size_t done = 0; Submission & each : submissions) {
        report(progress, partOf(done++, submissions.size()));
        if (!asksTheSame)
            each.candidates.clear();
        each.sortOut(assignment);
    }
}

std::vector<Gradebook::Place> Gradebook::unjudged() const {
    std::vector<Place> places;
    for (Place place; place.first < submissions.size(); ++place.first)
        for (place.second = 0; place.second < submissions[place.first].candidates.size(); ++place.second)
            if (const std::optional<Judgement>& judgement = at(place).judgement;
                !judgement || (judgement->checked && judgement->checked->lacksTool))
                places.push_back(place);
    return places;
}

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
    std::set<Gradebook::Place> doubted;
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
                                 doubted.insert(places[index]);
                             tell(places[index], {task, checked});
                         });
        }
    }
}

} // namespace knightline::ui
