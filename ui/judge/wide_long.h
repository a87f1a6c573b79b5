#pragma once

#include "ui/judge/source_text.h"

namespace knightline::ui {

/// A C or C++ program with each `long` made `long long`, for a target on which a long has only 32 bits. Every line
/// keeps its number.
QByteArray withWideLongs(const SourceText& text);

} // namespace knightline::ui
