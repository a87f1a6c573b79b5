#include "ui/marking/gradebook.h"

#include "core/support/progress.h"
#include "ui/marking/parcels.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

namespace knightline::ui {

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
        if (places.contains(parcel.sender.key))
            parcel.sender.keepApartFrom(submissions[places[parcel.sender.key]].sender);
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

const Lesson* Gradebook::likeliestHomework(const std::vector<Lesson>& lessons) const {
    const auto studentsWith = [this](QString HomeworkAnswers::* member, const QString& value) {
        return std::ranges::count_if(
            submissions, [&](const Submission& each) { return std::ranges::count(each.handIns, value, member) > 0; });
    };
    const Lesson* likeliest = nullptr;
    std::pair<std::ptrdiff_t, std::ptrdiff_t> best(-1, -1);
    for (const Lesson& lesson : lessons) {
        const std::vector<SetTask> tasks = tasksOf(lesson);
        if (tasks.empty() ||
            2 * studentsWith(&HomeworkAnswers::homework, homeworkKeyOf(tasks)) <= std::ssize(submissions))
            continue;
        const std::pair fit(studentsWith(&HomeworkAnswers::edition, editionOf(tasks)),
                            studentsWith(&HomeworkAnswers::title, lesson.worded(lesson.title)));
        if (fit > best) {
            best = fit;
            likeliest = &lesson;
        }
    }
    return likeliest;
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

} // namespace knightline::ui
