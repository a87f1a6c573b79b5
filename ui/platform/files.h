// The user's files. Safe in a job.
#pragma once

#include <QIODevice>

#include <functional>
#include <string>

namespace knightline::ui {

/// Replaces the file only once all of it is written; in the page, it is a download. Throws Failure, and then the old
/// file is whole.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeAtomically(const QString& path, const std::string& bytes);

/// What to tell the user once these files are written.
QString wroteText(const QString& paths);
/// Throws Error.
std::string readFile(const QString& path);

} // namespace knightline::ui
