// One reader a format. Each takes folded text, and leaves the check of the positions to readInput().
#pragma once

#include "core/io/input.h"
#include "core/io/text.h"

namespace knightline {

Input readScenario(std::string_view text, int firstLine, const Progress& progress);
Input readKamaCoder(std::string_view text, const Progress& progress);
Input readLeetCode(std::string_view text, const Progress& progress);
Input readChessSquares(std::string_view text, const Progress& progress);
Input readFen(std::string_view text, const Progress& progress);
Input readPgn(std::string_view text, const Progress& progress);
Input readMovingAiMap(std::string_view text, const Progress& progress);
Input readPoj(std::string_view text, const Progress& progress);
Input readDrawnBoard(std::string_view text, const Progress& progress);

// These two take text that is not folded, as it names a file.
bool isMovingAiScen(std::string_view text);
Input readMovingAiScen(std::string_view text, const MapSource& maps, const Progress& progress);

/// How well a line fits a format, from worst to best.
enum class Fit {
    No,
    Header,   ///< It names a table's columns.
    NearMiss, ///< Meant as data, perhaps with a slip or a note. It is read or refused, but does not tell the format.
    Part,     ///< Of a query that takes several lines. Source code has such lines too.
    Yes,
};

Fit fitsKamaCoder(std::string_view line);
Fit fitsLeetCode(std::string_view line);
Fit fitsChessSquares(std::string_view line);
Fit fitsFen(std::string_view line);
Fit fitsPgn(std::string_view line);
Fit fitsMovingAiMap(std::string_view line);

// No one line tells these.
bool isMovingAiMap(std::string_view text);
bool isPoj(std::string_view text);
bool isDrawnBoard(std::string_view text);

/// Whether a query of any format stands anywhere in the line.
bool holdsQuery(std::string_view line);

/// Throws Error past kMaxQueries.
void addQuery(Input& input, Query query);

} // namespace knightline
