// Whose files these are, as far as their names tell.
#pragma once

#include "ui/marking/download.h"

namespace knightline::ui {

struct Sender {
    QString key{}; ///< The same for the same student in another download.
    QString name{};
    QString number{};
    QString siteId{};       ///< Moodle's or Canvas's.
    QString feedbackName{}; ///< Under which that site takes a file back.
    bool isLate = false;
};

/// Of a file or a folder of one student.
Sender senderNamed(const QString& name);
/// The same for "Li Na", "Na, Li" and Canvas's "lina".
QString nameKeyOf(const QString& name);

struct Parcel {
    Sender sender;
    std::vector<HandedFile> files; ///< Their paths begin in the student's own folder.
};
/// One for each student. What belongs to none gets a sentence among the `notes`.
std::vector<Parcel> parcelsOf(const std::vector<HandedFile>& files, QStringList& notes);

} // namespace knightline::ui
