// Where among a program's events its distances and its table can be read.
#pragma once

#include "core/watch/roles.h"

namespace knightline::watch {

/// A way in which a program names the knight's start or a pawn.
struct PieceReading {
    enum class Kind {
        PawnsFirst, ///< Pawns count from 0, and the start is their count, or -1.
        StartFirst, ///< The start is 0, and pawns count from 1.
        Square,     ///< x, and y in the next number.
        Packed,     ///< 50x + y
    };
    Kind kind;
    int part;
    int index;

    /// kStart or a pawn. None for a square with no piece.
    std::optional<int> at(const EventLog& log, EventLog::Time time, const check::Case& one) const;
    /// For the last two kinds.
    std::optional<knightline::Square> squareAt(const EventLog& log, EventLog::Time time) const;
};

/// A way in which a program names a set of pawns.
struct MaskReading {
    enum class Kind { Bits, Flags, Indices, Squares };
    Kind kind;
    int part;
    int index;
    int firstPawn; ///< Its bit, flag or index: 1 where the start has 0.
    bool isRemaining = false;
    bool lacksPosition = false; ///< The pawn that the knight stands on is not yet marked.

    std::optional<PawnSet> at(const EventLog& log, EventLog::Time time, const check::Case& one) const;
};

/// A table that has each cell for both players has a column that says whose turn it is.
struct TurnReading {
    int part;
    int index;
    double ofAlice;
};

struct CellSite {
    int site;
    int line;
    std::optional<Player> onlyFor{}; ///< Where each player has a table of their own.
};

struct CellRole {
    std::vector<CellSite> sites;
    bool firstCounts; ///< A function gives a cell again each time that it is asked, and a store improves it.
    PieceReading position;
    MaskReading mask;
    std::optional<TurnReading> turn{};

    /// Each once, in the order in which they were settled.
    std::vector<SeenCell> read(const EventLog& log, const check::Case& one) const;
};

struct DistanceRole {
    std::vector<CellSite> sites;
    /// Without it, the source of each search is told from the squares that it finds one move away.
    std::optional<PieceReading> from;
    PieceReading to;
    int extra = 0; ///< 1 where the program keeps 0 for "not seen".
    bool firstCounts = false;

    /// Each pair once, with the value that counts.
    std::vector<SeenDistance> read(const EventLog& log, const check::Case& one) const;
};

bool isReachable(GameState cell);
/// `judgesCells` is false for a program whose cells are bounds, or hold something else than the moves to come.
std::unique_ptr<Roles> makeTableRoles(CellRole cells, std::optional<DistanceRole> distances, bool judgesCells);

} // namespace knightline::watch
