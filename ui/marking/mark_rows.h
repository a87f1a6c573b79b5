// The class's table: a row a student, and a mark a task.
#pragma once

#include "ui/marking/students.h"

namespace knightline::ui {

struct TaskMark {
    enum class Kind { Missing, Flagged, Judged, Unfinished, NotRun, NotMarked };

    Kind kind = Kind::Missing;
    check::Verdict verdict = check::Verdict::Wrong; ///< Where it has been judged.
    std::optional<double> points = 0;               ///< None where Knightline cannot tell.
    bool isOverruled = false;
    const Candidate* work = nullptr; ///< That counts, or that was flagged.

    bool isAccepted() const { return kind == Kind::Judged && verdict == check::Verdict::Accepted; }
    /// As marks.csv has it.
    QString verdictId() const;
    QString verdictText() const;
    /// What was right or wrong, in sentences.
    QString account() const;
};

struct MarkRow {
    Student student;
    std::vector<TaskMark> marks{};
    std::optional<double> total = 0; ///< None while a task has no points, so that it is never too low.
    QStringList remarks{};
};

/// They point into the book.
std::vector<MarkRow> rowsOf(const Gradebook& book);
std::string classMarksAsCsv(const Gradebook& book);

} // namespace knightline::ui
