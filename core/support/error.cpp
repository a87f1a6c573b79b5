#include <knightline/error.h>

namespace knightline {
namespace {

// Marks a sentence for the window's translation catalogue; core itself translates nothing.
constexpr const char* translatable(const char* /*context*/, const char* text) {
    return text;
}

std::string detailText(const Problem::Detail& detail, Notation notation) {
    if (const auto* number = std::get_if<std::int64_t>(&detail))
        return std::to_string(*number);
    if (const auto* square = std::get_if<Square>(&detail))
        return squareName(*square, notation);
    return std::get<std::string>(detail);
}

std::string englishMessage(const Problem& problem) {
    const std::string place = problem.line > 0 ? "line " + std::to_string(problem.line) + ": " : "";
    return place + fillPattern(messagePattern(problem.cause), problem);
}

} // namespace

const char* messagePattern(Cause cause) {
    switch (cause) {
    case Cause::BoardSize:
        return translatable("Problem", "A board of %1×%2 is not possible: each side must be from 1 to %3.");
    case Cause::KnightOffBoard: return translatable("Problem", "The knight at %1 is off the %2×%3 board.");
    case Cause::TargetOffBoard: return translatable("Problem", "The target at %1 is off the %2×%3 board.");
    case Cause::PawnOffBoard: return translatable("Problem", "The pawn at %1 is off the %2×%3 board.");
    case Cause::WallOffBoard: return translatable("Problem", "The wall at %1 is off the %2×%3 board.");
    case Cause::KnightOnWall: return translatable("Problem", "The knight and a wall cannot share %1.");
    case Cause::TargetOnWall: return translatable("Problem", "The target and a wall cannot share %1.");
    case Cause::PawnOnWall: return translatable("Problem", "A pawn and a wall cannot share %1.");
    case Cause::PawnTwice: return translatable("Problem", "Two pawns cannot share %1.");
    case Cause::PawnOnKnight: return translatable("Problem", "A pawn and the knight cannot share %1.");
    case Cause::TooManyPawns:
        return translatable("Problem", "A game holds at most %1 pawns: each further pawn doubles the table.");
    case Cause::PawnUnreachable:
        return translatable("Problem", "The pawn at %1 is unreachable, so the game has no total.");
    case Cause::NoKnight: return translatable("Problem", "The position has no knight.");
    case Cause::KnightNeeded: return translatable("Problem", "The knight can be moved, but not removed.");
    case Cause::NoTarget: return translatable("Problem", "The position has no target.");
    case Cause::NoPawnsInFile: return translatable("Problem", "The input holds path queries, not a game with pawns.");
    case Cause::NoSuchState: return translatable("Problem", "No game reaches this state.");
    case Cause::OutOfMemory: return translatable("Problem", "There is too little free memory: %1 pawns need %2 MB.");
    case Cause::UnknownChoice: return translatable("Problem", "'%1' is not a choice for %2. Use one of: %3.");
    case Cause::MoveCost: return translatable("Problem", "The move cost must be a number above 0, from 1e-9 to 1e9.");
    case Cause::CostOverflow: return translatable("Problem", "The move cost is too large for a route of %1 moves.");
    case Cause::TooManyExpansions: return translatable("Problem", "The search passed the limit of %1 expansions.");
    case Cause::TooManyPairs:
        return translatable("Problem", "A board of more than %1 squares is judged for one target only: give a target.");
    case Cause::FormulaEmpty: return translatable("Problem", "The formula is empty.");
    case Cause::FormulaTooLong: return translatable("Problem", "The formula is longer than %1 characters.");
    case Cause::FormulaUnexpected:
        return translatable("Problem", "The formula has an unexpected '%2' at character %1.");
    case Cause::FormulaUnknownName:
        return translatable("Problem", "The formula has an unknown name, '%2', at character %1. It may use: %3.");
    case Cause::FormulaIncomplete:
        return translatable("Problem",
                            "The formula is incomplete at character %1: a value or a closing bracket is missing.");
    case Cause::FormulaArguments:
        return translatable("Problem", "The formula gives '%2' the wrong number of arguments at character %1.");
    case Cause::FormulaValue:
        return translatable(
            "Problem",
            "The formula gives %2 at %1, with the target at %3. It must be finite, not negative and at most 1e9.");
    case Cause::CannotRead: return translatable("Problem", "The file cannot be read: %1.");
    case Cause::FileTooLarge: return translatable("Problem", "The input is larger than the limit of %1 MiB.");
    case Cause::FileEmpty: return translatable("Problem", "The input is empty.");
    case Cause::NotText: return translatable("Problem", "The input is not text. Save it as plain text first.");
    case Cause::UnknownFormat:
        return translatable("Problem", "This is an unknown kind of file. Knightline reads scenarios, judges' inputs, "
                                       "chess squares, FEN, PGN, drawn boards and Moving AI maps.");
    case Cause::TooManyQueries: return translatable("Problem", "The input holds more than the limit of %1 queries.");
    case Cause::NoQueries: return translatable("Problem", "The input holds no queries.");
    case Cause::CountMismatch:
        return translatable("Problem", "The count says %1, but the queries that follow number %2.");
    case Cause::QueryInAnswer:
        return translatable(
            "Problem",
            "'%1' looks like a query, but stands under an output or a note. Remove it, or put 'Input:' above it.");
    case Cause::NotWholeNumber: return translatable("Problem", "'%1' is not a whole number.");
    case Cause::NumberTooLarge: return translatable("Problem", "The number %1 is too large.");
    case Cause::NotFourNumbers:
        return translatable("Problem", "Expected the four numbers x1 y1 x2 y2, but found '%1'.");
    case Cause::UnevenSeparators:
        return translatable(
            "Problem",
            "'%1' is ambiguous: it may hold an empty field or a decimal comma. Separate the four numbers alike.");
    case Cause::NotTwoSquares: return translatable("Problem", "Expected two squares, such as e2 e4, but found '%1'.");
    case Cause::NotASquare: return translatable("Problem", "'%1' is not a square. Write it as c5 or 2,4.");
    case Cause::NotABoardSize: return translatable("Problem", "'%1' is not a board size. Write it as 8x8.");
    case Cause::Unexpected: return translatable("Problem", "Expected '%2', but found '%1'.");
    case Cause::CaseIncomplete:
        return translatable("Problem", "The case is incomplete: it needs kx, ky and positions = [[x,y],...].");
    case Cause::ColumnNames:
        return translatable("Problem", "The header '%1' must name each of the columns x1, y1, x2 and y2 once.");
    case Cause::ColumnCount: return translatable("Problem", "The row has %1 fields, but its header has %2.");
    case Cause::QueryIncomplete:
        return translatable("Problem",
                            "The query is incomplete: it needs the board's side, the knight and the target.");
    case Cause::NotARow:
        return translatable("Problem", "'%1' is not a row of the board. A square is . (free), # or * (wall), K or S "
                                       "(knight), H, T, G or E (target), or P (pawn).");
    case Cause::DrawnSize: return translatable("Problem", "The size says %1×%2, but the board below it is %3×%4.");
    case Cause::KnightTwice: return translatable("Problem", "The board has a second knight.");
    case Cause::TargetTwice: return translatable("Problem", "The board has a second target.");
    case Cause::PgnWithoutFen:
        return translatable("Problem", "The PGN has no FEN tag, so it begins with all the pieces. Only one knight and "
                                       "pawns are allowed.");
    case Cause::FenShape: return translatable("Problem", "A FEN position needs 8 ranks of 8 squares, but found '%1'.");
    case Cause::FenPiece:
        return translatable("Problem", "The FEN position holds the piece '%1'. Only one knight and pawns are allowed.");
    case Cause::FenKnights: return translatable("Problem", "The FEN position needs exactly one knight, but has %1.");
    case Cause::MapHeader:
        return translatable("Problem", "A map needs the lines 'height', 'width' and 'map' above its rows.");
    case Cause::MapRowLength: return translatable("Problem", "The row has %1 squares, but the board is %2 wide.");
    case Cause::MapRowCount: return translatable("Problem", "There are %1 rows, but the board is %2 high.");
    case Cause::NotAPiece:
        return translatable(
            "Problem",
            "'%1' is not a piece. Use knight, grid4, grid8, or leaper:A,B with A and B from 0 to %2, not both 0.");
    case Cause::TerrainOffBoard: return translatable("Problem", "The terrain at %1 is off the %2×%3 board.");
    case Cause::TerrainCost:
        return translatable("Problem", "'%1' is not a terrain cost. A square costs from 1 to 9, and . stands for 1.");
    case Cause::Weight: return translatable("Problem", "The weight must be a number above 0, from 1e-9 to 1e9.");
    case Cause::WeightOverflow:
        return translatable("Problem", "The weight is too large: times h, it must be at most 1e9.");
    case Cause::DeepeningGaveUp:
        return translatable("Problem",
                            "IDA* gave up at the limit of %1 expansions, in round %2. It remembers only its path, so "
                            "it expands the same squares again and again. Try a better heuristic, or A*.");
    case Cause::CannotStep:
        return translatable("Problem", "This class steps through A*, BFS, greedy search and Dijkstra only.");
    case Cause::ScenRow:
        return translatable(
            "Problem", "Expected bucket, map, width, height, start x and y, goal x and y, and cost, but found '%1'.");
    case Cause::MapMissing:
        return translatable("Problem", "The map '%1' is missing. It must be in the same folder as the .scen file.");
    case Cause::MapUnusable:
        return translatable("Problem", "The map '%1' cannot be read as a Moving AI map. Open it by itself to see why.");
    case Cause::MapSize: return translatable("Problem", "The query is for a map of %2×%3, but '%1' is %4×%5.");
    case Cause::NotKamaCoderInput:
        return translatable("Problem", "This is not an input of KamaCoder 127, which has lines of x1 y1 x2 y2.");
    case Cause::NotLeetCodeInput:
        return translatable("Problem",
                            "This is not an input of LeetCode 3283, which has kx, ky and 1 to 15 positions.");
    case Cause::NotMapInput:
        return translatable("Problem",
                            "This is not an input of the map problem, which has a width and a height of up to 100, the "
                            "rows, a count of up to 100, and lines of x1 y1 x2 y2 that name no wall.");
    case Cause::MapPiece: return translatable("Problem", "The map problem takes a knight or grid4.");
    case Cause::CannotFollow:
        return translatable("Problem", "Steps can be checked for A*, BFS, greedy search and Dijkstra only.");
    case Cause::TooManySteps: return translatable("Problem", "The log holds more than the limit of %1 steps.");
    case Cause::StepUnclear:
        return translatable("Problem", "Knightline cannot tell which numbers of '%1' are the square. Put a header such "
                                       "as 'step x y g f' above the lines, or print each as 'pop (x, y) g=1 f=4'.");
    case Cause::JsonSyntax: return translatable("Problem", "The JSON is broken near '%1'.");
    case Cause::JsonTooDeep: return translatable("Problem", "The JSON is nested deeper than the limit of %1.");
    case Cause::JsonTooLarge:
        return translatable("Problem", "The JSON holds more than the limit of %1 values, squares aside.");
    case Cause::KeyTwice: return translatable("Problem", "The key '%1' is given twice.");
    case Cause::KeyMissing: return translatable("Problem", "The key '%1' is missing.");
    case Cause::KeyShape: return translatable("Problem", "The value of '%1' must look like %2.");
    case Cause::KeyUnknown: return translatable("Problem", "The unknown key '%1' is ignored.");
    case Cause::NotAScenario:
        return translatable("Problem", "This JSON is not a scenario: its 'format' must be 'knightline'.");
    case Cause::VersionTooNew:
        return translatable("Problem", "The file has version %1, but this Knightline reads up to version %2.");
    }
    return "";
}

std::string fillPattern(std::string_view pattern, const Problem& problem) {
    // One pass, so that a "%2" inside a user's text stays as it is.
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto slot = static_cast<std::size_t>(i + 1 < pattern.size() ? pattern[i + 1] - '1' : -1);
        if (pattern[i] == '%' && slot < problem.details.size()) {
            text += detailText(problem.details[slot], problem.notation);
            ++i;
        } else {
            text += pattern[i];
        }
    }
    return text;
}

Error::Error(Problem problem) : std::runtime_error(englishMessage(problem)), problem_(std::move(problem)) {}

Error::Error(Cause cause, std::vector<Problem::Detail> details, int line)
    : Error(Problem{cause, std::move(details), line}) {}

} // namespace knightline
