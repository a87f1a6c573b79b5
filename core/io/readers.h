// One reader a format. Each takes folded text, and leaves the check of the positions to readInput().
#pragma once

#include "core/io/input.h"
#include "core/io/text.h"

namespace knightline {

Input readScenario(std::string_view text, int firstLine);
Input readKamaCoder(std::string_view text);
Input readLeetCode(std::string_view text);
Input readChessSquares(std::string_view text);
Input readFen(std::string_view text);
Input readMovingAiMap(std::string_view text);

/// How well a line fits a format. A near miss is never skipped as a title: it is an error.
enum class Fit { No, NearMiss, Yes };

Fit fitsKamaCoder(std::string_view line);
Fit fitsLeetCode(std::string_view line);
Fit fitsChessSquares(std::string_view line);
Fit fitsFen(std::string_view line);
Fit fitsMovingAiMap(std::string_view line);

/// Throws Error past kMaxQueries.
void addQuery(Input& input, Query query);

} // namespace knightline
