// A student's source code, and the files that make a whole program of it.
#pragma once

#include "core/board/setup.h"

#include <QMap>
#include <QString>

namespace knightline::ui {

enum class SourceLanguage { Python, Cpp, C, Java, JavaScript };

std::optional<SourceLanguage> languageOfFile(const QString& path);
/// Empty if the text does not look like a program.
std::optional<SourceLanguage> languageOfCode(const QString& code);
/// The method of LeetCode 3283.
bool definesMaxMoves(const QString& code);

/// A `class Solution` may print what it likes, so its answer follows this word.
inline constexpr std::string_view kAnswerMark = "knightline-answer:";

struct SourceFiles {
    QMap<QString, QString> texts; ///< By file name.
    QString main;
    bool marksAnswer = false;
};

/// A `class Solution` gets the imports and the main that LeetCode would give it. Its lines keep their numbers.
SourceFiles sourceFilesFor(QString code, SourceLanguage language, Mode mode);

} // namespace knightline::ui
