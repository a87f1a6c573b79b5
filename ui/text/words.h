// Core's values as the window writes them, in the current language.
#pragma once

#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <knightline/error.h>

namespace knightline::ui {

QString nameOf(Square square, Notation notation);
/// With at most two decimals; below 0.1, with two digits that count.
QString numberText(double value);
/// With thousands separators.
QString countText(std::int64_t count);
QString digitsText(const std::string& digits);
QString nameOf(PathPiece piece);
QString movesText(int moves);
QString memoryText(std::size_t bytes);

/// Squares are named in `notation`, or else as the problem itself says.
/// Empty unless it is an Error.
std::optional<Problem> problemIn(const std::exception_ptr& error);
QString describe(Problem problem, std::optional<Notation> notation = {});
QString describe(const std::exception_ptr& error, std::optional<Notation> notation = {});

} // namespace knightline::ui
