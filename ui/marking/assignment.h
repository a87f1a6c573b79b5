#pragma once

#include "ui/formats/set_tasks.h"

namespace knightline::ui {

/// What the class was asked to do.
struct Assignment {
    /// The two judges' problems, for a point each.
    Assignment();
    /// Throws Failure if it has no tasks.
    explicit Assignment(const Lesson& homework);

    /// As marks.csv has it.
    QString columnOf(int task) const;
    double mostPoints() const;

    std::optional<Lesson> lesson;
    std::vector<SetTask> tasks;
};

} // namespace knightline::ui
