#pragma once

#include "ui/judge/checked.h"

namespace knightline::ui {

/// A field that no spreadsheet takes for a formula.
QString csvText(QString text);
/// A row a program.
std::string marksAsCsv(const std::vector<Checked>& results);

} // namespace knightline::ui
