// What has been handed in: one program, or a whole class's.
#pragma once

#include "ui/judge/source_language.h"

#include <QMap>

namespace knightline::ui {

/// A file, or with no path, pasted code.
struct HandIn {
    QString name;
    std::filesystem::path path{}; ///< Its bytes need not be text.
    QString code{};
    const SourceLanguage* language = nullptr; ///< Of pasted code.
    /// For code without a file: the modules and headers that it may name, by their paths from its folder.
    QMap<QString, QString> beside{};

    friend bool operator==(const HandIn&, const HandIn&) = default;
};

struct Skipped {
    QString name;
    QString reason;
};

struct HandIns {
    std::vector<HandIn> programs;
    std::vector<Skipped> skipped; ///< All else that the folders hold.
};

/// A folder stands for all the source files in and below it, libraries and build folders aside.
HandIns handInsAt(const std::vector<std::filesystem::path>& paths);

/// The one whose method it defines; null if there is none.
const check::JudgeProblem* problemOf(const HandIn& handIn);

/// Why a file or a folder of this name holds no work of a student's. Empty if it may.
QString whyNotTheirs(const QString& name, bool isFolder);
/// A zip from a Chinese Windows leaves names in GBK, even inside a folder whose own name is UTF-8.
QString nameOfPath(const std::filesystem::path& path);
/// "*.py", "*.cpp" and the rest.
QStringList sourceFilePatterns();

} // namespace knightline::ui
