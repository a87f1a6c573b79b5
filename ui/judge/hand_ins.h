// Checks one program or a whole class's.
#pragma once

#include "ui/judge/program.h"

namespace knightline::ui {

/// A folder stands for all the source files in and below it, libraries and build folders aside.
std::vector<HandIn> handInsAt(const QStringList& paths);

/// The game if most of them name its method.
Mode problemOf(const std::vector<HandIn>& handIns, Mode otherwise);

struct Checked {
    QString name;
    check::Report report;
};

/// On all cores. `finished` gets each hand-in's index and result as they come, on the caller's thread.
void checkHandIns(const std::vector<HandIn>& handIns, Mode mode, std::chrono::milliseconds timeLimit,
                  const Progress& progress, const std::function<void(std::size_t, const Checked&)>& finished);

} // namespace knightline::ui
