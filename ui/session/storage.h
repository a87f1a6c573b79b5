// Reading and writing files. Safe on any thread.
#pragma once

#include "core/io/writers.h"
#include "core/search/settings.h"

#include <QIODevice>

namespace knightline::ui {

/// Replaces the file only once all of it is written. Throws Failure, and then the old file is whole.
void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write);
void writeAtomically(const QString& path, const std::string& bytes);

/// Throws Error.
std::string readFile(const QString& path);

/// What the command line says about a position.
struct Opening {
    std::optional<Mode> mode{};
    SettingTexts settings{};
    int step = 0;

    Setup appliedTo(Setup setup) const;
};

/// One of an input's positions, with `settings` unless it has its own. A map gets a knight and a target.
Setup setupFrom(const Input& input, std::size_t query, const SearchSettings& settings, const Progress& progress = {});

} // namespace knightline::ui
