#include "ui/marking/students.h"

#include "ui/text/tr.h"

namespace knightline::ui {

namespace {

bool hasHandInWith(const Submission& submission, const QString& number) {
    return !number.isEmpty() && std::ranges::any_of(submission.handIns, [&number](const HomeworkAnswers& each) {
        return plainNumber(each.number) == plainNumber(number);
    });
}

class RollCall {
public:
    explicit RollCall(const Gradebook& book) : hasRoster_(!book.roster.empty()) {
        for (const auto& [name, number, siteId] : book.roster)
            enter({name, number, siteId});
        QMap<QString, Submissions> byName;
        Submissions loose;
        for (const Submission& each : book.submissions) {
            const Sender& sender = each.sender;
            if (sender.siteId.isEmpty())
                loose.push_back(&each);
            else if (const std::optional<std::size_t> place = placeByIds(sender))
                students_[*place].submissions.push_back(&each);
            else
                byName[nameKeyOf(sender.name)].push_back(&each);
        }
        Submissions strangers;
        for (const auto& [name, namesakes] : byName.asKeyValueRange())
            std::ranges::copy(placeNamesakes(name, namesakes), std::back_inserter(strangers));
        std::ranges::sort(strangers);
        for (const Submission* each : strangers)
            placeStranger(*each);
        for (const Submission* each : loose)
            placeLoose(*each);
    }

    std::vector<Student> finish() {
        QHash<QString, int> owners;
        for (const Student& student : students_)
            ++owners[plainNumber(student.number)];

        for (Student& student : students_) {
            for (const Submission* each : student.submissions) {
                student.keys << each->sender.key;
                student.siteId = student.siteId.isEmpty() ? each->sender.siteId : student.siteId;
                student.number = student.number.isEmpty() ? each->sender.number : student.number;
            }
            if (!student.number.isEmpty() && owners.value(plainNumber(student.number)) <= 1)
                student.keys << "number " + plainNumber(student.number);
            if (student.submissions.empty())
                student.keys << (student.siteId.isEmpty() ? "name " + student.name.toLower() + student.number
                                                          : "site " + student.siteId);
        }
        takeNumbersFromHandIns();
        return std::move(students_);
    }

private:
    using Submissions = std::vector<const Submission*>;

    Student& enter(Student student) {
        if (!student.number.isEmpty() && !byNumber_.contains(plainNumber(student.number)))
            byNumber_[plainNumber(student.number)] = students_.size();
        if (!student.siteId.isEmpty())
            bySiteId_[student.siteId] = students_.size();
        byName_[nameKeyOf(student.name)].push_back(students_.size());
        return students_.emplace_back(std::move(student));
    }

    std::optional<std::size_t> placeByIds(const Sender& sender) const {
        if (bySiteId_.contains(sender.siteId))
            return bySiteId_[sender.siteId];
        // A file named 张三_2021001_2_main.py looks like one of Canvas's.
        const auto found = byNumber_.find(plainNumber(sender.number.isEmpty() ? sender.siteId : sender.number));
        const bool fits = found != byNumber_.end() &&
                          (!sender.number.isEmpty() || nameKeyOf(students_[*found].name) == nameKeyOf(sender.name));
        return fits ? std::optional(*found) : std::nullopt;
    }

    /// Gives back those that the roster does not have.
    Submissions placeNamesakes(const QString& name, Submissions namesakes) {
        std::vector<std::size_t> lines = byName_.value(name);
        std::erase_if(lines, [this](std::size_t line) { return !students_[line].submissions.empty(); });
        for (const std::size_t line : std::vector(lines)) {
            const auto isOwn = [&](const Submission* each) { return hasHandInWith(*each, students_[line].number); };
            if (std::ranges::count_if(namesakes, isOwn) != 1)
                continue;
            students_[line].submissions.push_back(*std::ranges::find_if(namesakes, isOwn));
            std::erase_if(namesakes, isOwn);
            std::erase(lines, line);
        }
        if (lines.size() == 1 && namesakes.size() == 1) {
            students_[lines.front()].submissions = namesakes;
            return {};
        }
        if (lines.empty() || namesakes.empty())
            return namesakes;
        QStringList numbers;
        for (const std::size_t line : lines)
            numbers << std::exchange(students_[line].number, {});
        for (std::size_t i = 0; i < std::max(lines.size(), namesakes.size()); ++i) {
            Student& student = i < lines.size() ? students_[lines[i]] : enter({namesakes[i]->sender.name});
            student.remarks << Tr::tr("Several students have this name, and nothing tells who has which number: %1.")
                                   .arg(numbers.join(", "));
            if (i < namesakes.size())
                student.submissions.push_back(namesakes[i]);
        }
        for (const QString& number : numbers)
            byNumber_.remove(plainNumber(number));
        return {};
    }

    /// The site may write a name in other letters than the roster does.
    void placeStranger(const Submission& submission) {
        for (const HomeworkAnswers& handIn : submission.handIns) {
            const auto found = byNumber_.find(plainNumber(handIn.number));
            if (found == byNumber_.end() || !students_[*found].submissions.empty() ||
                nameKeyOf(students_[*found].name) != nameKeyOf(handIn.name))
                continue;
            students_[*found].submissions.push_back(&submission);
            students_[*found].remarks
                << Tr::tr("It came from %1, and was found on the roster by the hand-in's name and number.")
                       .arg(submission.sender.name);
            return;
        }
        enterNew(submission);
    }

    void placeLoose(const Submission& submission) {
        const Sender& sender = submission.sender;
        const std::vector<std::size_t> namesakes = byName_.value(nameKeyOf(sender.name));
        std::optional<std::size_t> place = placeByIds(sender);
        // Two files with one number and two names are two students, of whom one has mistyped.
        if (place && sender.isKeptApart() && std::ranges::count(namesakes, *place) == 0)
            place.reset();
        if (!place && namesakes.size() == 1) {
            const Student& only = students_[namesakes.front()];
            const bool isKnown = only.submissions.empty() || !only.submissions.front()->sender.siteId.isEmpty();
            if (isKnown && (sender.number.isEmpty() || only.number.isEmpty()))
                place = namesakes.front();
        }
        place ? students_[*place].submissions.push_back(&submission) : enterNew(submission);
    }

    void enterNew(const Submission& submission) {
        const Sender& sender = submission.sender;
        enter({.name = sender.name,
               .number = sender.number,
               .siteId = sender.siteId,
               .submissions = {&submission},
               .remarks = hasRoster_ ? QStringList{Tr::tr("Not on the roster.")} : QStringList()});
    }

    void takeNumbersFromHandIns() {
        enum class Claim { UnderAnotherName, UnderOwnName, Known };
        QHash<QString, std::vector<std::pair<Student*, Claim>>> claims;
        for (Student& student : students_) {
            Claim claim = student.number.isEmpty() ? Claim::UnderAnotherName : Claim::Known;
            for (const Submission* submission : student.submissions) {
                for (const HomeworkAnswers& handIn : submission->handIns) {
                    const bool isOwnName = nameKeyOf(handIn.name) == nameKeyOf(student.name);
                    if (claim == Claim::UnderAnotherName && (student.number.isEmpty() || isOwnName)) {
                        student.number = handIn.number;
                        claim = isOwnName ? Claim::UnderOwnName : claim;
                    }
                    student.name = student.name.isEmpty() ? handIn.name : student.name;
                }
            }
            if (!student.number.isEmpty())
                claims[plainNumber(student.number)].emplace_back(&student, claim);
        }
        for (const auto& rivals : claims) {
            for (const auto& [student, claim] : rivals) {
                if (std::ranges::count_if(rivals, [own = claim](const auto& rival) { return rival.second >= own; }) ==
                    1)
                    continue;
                if (claim == Claim::Known) {
                    student->remarks << Tr::tr("Another student has this number too.");
                } else {
                    student->isNumberDoubted = true;
                    student->number.clear();
                }
            }
        }
    }

    bool hasRoster_;
    std::vector<Student> students_;
    QHash<QString, std::size_t> byNumber_;
    QHash<QString, std::size_t> bySiteId_;
    QHash<QString, std::vector<std::size_t>> byName_;
};

} // namespace

std::vector<Student> studentsIn(const Gradebook& book) {
    return RollCall(book).finish();
}

} // namespace knightline::ui
