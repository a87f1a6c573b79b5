// Sorts a download's files by whose they are.
#pragma once

#include "ui/marking/download.h"
#include "ui/marking/sender.h"

namespace knightline::ui {

struct Parcel {
    Sender sender;
    std::vector<HandedFile> files; ///< Their paths begin in the student's own folder.
};
/// One for each student. What belongs to none gets a sentence among the `notes`.
std::vector<Parcel> parcelsOf(const std::vector<HandedFile>& files, QStringList& notes);

} // namespace knightline::ui
