// The files in what a course site has given the lecturer. docs/lecturers/homework.md states the limits.
#pragma once

#include "core/support/progress.h"

#include <QStringList>

#include <vector>

namespace knightline::ui {

inline constexpr int kMostFilesInDownload = 100'000;
inline constexpr int kMostMiBInDownload = 2048;
// Of a zip inside the download, with all the zips inside that.
inline constexpr int kMostFilesInInnerZip = 20'000;
inline constexpr int kMostMiBInInnerZip = 256;
inline constexpr int kMostZipsInZips = 4;

struct HandedFile {
    QStringList path; ///< A zip counts as a folder. An empty last part only says that the folder is there.
    QString text{};
    QString trouble{}; ///< Why it was not read.

    friend bool operator==(const HandedFile&, const HandedFile&) = default;
};

/// All that is in and below these files and folders, in the order of the paths. Each path begins with the name of one
/// of them. Throws Failure for a download that is past the limits, or cannot be opened at all.
std::vector<HandedFile> filesIn(const QStringList& paths, const Progress& progress);
bool isZipName(const QString& name);

} // namespace knightline::ui
