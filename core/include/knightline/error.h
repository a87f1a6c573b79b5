// How core reports bad input, progress and cancellation.
#pragma once

#include <knightline/board.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace knightline {

enum class Cause {
    // Positions
    BoardSize,
    KnightOffBoard,
    TargetOffBoard,
    PawnOffBoard,
    WallOffBoard,
    KnightOnWall,
    TargetOnWall,
    PawnOnWall,
    PawnTwice,
    PawnOnKnight,
    TooManyPawns,
    PawnUnreachable,
    NoKnight,
    KnightNeeded,
    NoTarget,
    NoPawnsInFile,
    NoSuchState,
    OutOfMemory,
    // Search settings
    UnknownChoice,
    MoveCost,
    CostOverflow,
    TooManyExpansions,
    TooManyPairs,
    FormulaEmpty,
    FormulaTooLong,
    FormulaUnexpected,
    FormulaUnknownName,
    FormulaIncomplete,
    FormulaArguments,
    FormulaValue,
    // Files
    CannotRead,
    FileTooLarge,
    FileEmpty,
    NotText,
    UnknownFormat,
    TooManyQueries,
    NoQueries,
    CountMismatch,
    QueryInAnswer,
    NotWholeNumber,
    NumberTooLarge,
    NotFourNumbers,
    UnevenSeparators,
    NotTwoSquares,
    NotASquare,
    NotABoardSize,
    Unexpected,
    CaseIncomplete,
    FenShape,
    FenPiece,
    FenKnights,
    MapHeader,
    MapRowLength,
    MapRowCount,
    JsonSyntax,
    JsonTooDeep,
    KeyTwice,
    KeyMissing,
    KeyShape,
    KeyUnknown,
    NotAScenario,
    VersionTooNew,
    JsonTooLarge,
    ColumnNames,
    ColumnCount,
    QueryIncomplete,
    NotARow,
    DrawnSize,
    KnightTwice,
    TargetTwice,
    PgnWithoutFen,
    // Terrain, pieces and further searches
    NotAPiece,
    TerrainOffBoard,
    TerrainCost,
    Weight,
    WeightOverflow,
    DeepeningGaveUp,
    CannotStep,
    ScenRow,
    MapMissing,
    MapUnusable,
    MapSize,
    // Checking a student's work
    NotKamaCoderInput,
    NotLeetCodeInput,
    CannotFollow,
    TooManySteps,
    StepUnclear,
    NotMapInput,
    MapPiece,
};

/// A fault as facts, so that each front end can word it in its own language.
struct Problem {
    using Detail = std::variant<std::int64_t, std::string, Square>;

    Cause cause{};
    std::vector<Detail> details{}; ///< Fill %1, %2, ... of messagePattern(cause).
    int line = 0;                  ///< In the input, from 1; 0 if it has no line.
    Notation notation = Notation::FromZero;
};

/// The English sentence for a cause, with %1, %2, ... where the details go.
const char* messagePattern(Cause cause);
/// Puts a problem's details into a pattern, which may be a translation of messagePattern().
std::string fillPattern(std::string_view pattern, const Problem& problem);

/// what() is the English message, with the line if there is one.
class Error : public std::runtime_error {
public:
    explicit Error(Problem problem);
    explicit Error(Cause cause, std::vector<Problem::Detail> details = {}, int line = 0);

    const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

/// Long work calls this every few milliseconds, on the caller's thread, with the fraction done.
/// Returning false makes the work throw Cancelled. It may be empty.
using Progress = std::function<bool(double fraction)>;

class Cancelled : public std::runtime_error {
public:
    Cancelled() : std::runtime_error("cancelled") {}
};

} // namespace knightline
