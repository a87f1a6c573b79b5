// A class's hand-ins, and the marks that follow from them.
#pragma once

#include "ui/judge/checking.h"
#include "ui/marking/roster.h"
#include "ui/marking/submission.h"

namespace knightline::ui {

struct Gradebook {
    Assignment assignment{};
    std::vector<RosterLine> roster{};
    std::vector<Submission> submissions{};
    QMap<std::pair<QString, QString>, double>
        overruled{};     ///< The lecturer's own points, by a student's key and a task's.
    QStringList notes{}; ///< On files that are no student's.

    /// What is here already stays, with its judgements. Throws Failure.
    void add(const QStringList& paths, const Progress& progress);
    void setAssignment(Assignment other, const Progress& progress);

    /// The one that most students' hand-ins were made for, or null. Among equals, the first.
    const Lesson* likeliestHomework(const std::vector<Lesson>& lessons) const;

    /// A submission and one of its candidates.
    using Place = std::pair<std::size_t, std::size_t>;
    /// Those that have no judgement, or whose compiler was missing.
    std::vector<Place> unjudged() const;
    const Candidate& at(Place place) const { return submissions[place.first].candidates[place.second]; }
    void note(Place place, Judgement judgement) {
        submissions[place.first].candidates[place.second].judgement = std::move(judgement);
    }
};

/// For the backup.
std::string writeGradebook(const Gradebook& book);
/// Throws for a text that writeGradebook() has not made.
Gradebook readGradebook(const std::string& text, const Progress& progress);

} // namespace knightline::ui
