#pragma once

#include "core/io/step_log.h"

#include <QString>

namespace knightline::ui {

/// Why the step after the legal ones is not, and which squares were allowed.
QString faultText(const check::StepsReport& report, Notation notation);

/// What change would make the log legal. Empty if none is known.
QString hintText(const CheckedLog& log);
/// Empty if the log gave values, or no steps.
QString missingValuesText(const CheckedLog& log);
/// How a line, counted from 1, was read. Empty if it holds no square.
QString readingText(const CheckedLog& log, int line, Notation notation);

} // namespace knightline::ui
