// From senders and a roster to people.
#pragma once

#include "ui/marking/gradebook.h"

namespace knightline::ui {

struct Student {
    QString name{};
    QString number{}; ///< Empty if it is not known.
    QString siteId{};
    std::vector<const Submission*> submissions{};
    QStringList keys{}; ///< All that they may have been known by.
    QStringList remarks{};
    /// The number comes from their hand-in alone, and another student's has it too.
    bool isNumberDoubted = false;

    const QString& id() const { return number.isEmpty() ? siteId : number; }
    /// Whether a hand-in that was made with this number is their own.
    bool owns(const QString& madeWith) const {
        return !isNumberDoubted && plainNumber(madeWith) == plainNumber(number);
    }
};

/// Each exactly once, in the roster's order, and then in that of the hand-ins. They point into the book.
std::vector<Student> studentsIn(const Gradebook& book);

} // namespace knightline::ui
