#pragma once

#include <QStringList>

namespace knightline::ui {

/// A formula in TeX's notation, without its dollars, as text with the marks of slide_markup.h. What is not understood
/// stays as it was typed, and gets a warning.
QString formulaText(QStringView formula, QStringList& warnings);

} // namespace knightline::ui
