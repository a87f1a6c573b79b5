// Known mistakes, each as a method that really makes it, so that a diagnosis can be held against every answer.
#pragma once

#include "core/board/setup.h"
#include "core/check/cases.h"
#include "core/game/play.h"

namespace knightline::check {

class JudgeProblem;

enum class Mistake {
    TurnsSwapped,
    TurnByPawnsLeft,
    BothMaximise,
    BothMinimise,
    Greedy,
    MemoWithoutPosition,
    PawnsBlock,
    EdgesIgnored,
    ZeroBased,
    CountsSquares,
    HeuristicOverestimates,
    ClosedWhenPushed,
    TerrainIgnored,
    RowsUpsideDown,
    PaysOnLeaving,
};
inline constexpr Names<Mistake, 15> kMistakeNames{{{Mistake::TurnsSwapped, "turns-swapped"},
                                                   {Mistake::TurnByPawnsLeft, "turn-by-pawns-left"},
                                                   {Mistake::BothMaximise, "both-maximise"},
                                                   {Mistake::BothMinimise, "both-minimise"},
                                                   {Mistake::Greedy, "greedy"},
                                                   {Mistake::MemoWithoutPosition, "memo-without-position"},
                                                   {Mistake::PawnsBlock, "pawns-block"},
                                                   {Mistake::EdgesIgnored, "edges-ignored"},
                                                   {Mistake::ZeroBased, "zero-based"},
                                                   {Mistake::CountsSquares, "counts-squares"},
                                                   {Mistake::HeuristicOverestimates, "heuristic-overestimates"},
                                                   {Mistake::ClosedWhenPushed, "closed-when-pushed"},
                                                   {Mistake::TerrainIgnored, "terrain-ignored"},
                                                   {Mistake::RowsUpsideDown, "rows-upside-down"},
                                                   {Mistake::PaysOnLeaving, "pays-on-leaving"}}};

/// How a method comes to its answer.
struct Working {
    struct Leg {
        Square end; ///< It may be off the board.
        int moves;  ///< As the method counts them.
    };
    std::vector<Leg> legs{}; ///< The moves of a route, or the captures of a game.
    CaptureOrder order{};
    bool findsNoRoute = false;

    int answer() const;
};

/// One way of making a mistake.
struct MistakenMethod {
    Mistake mistake;
    /// Where ties matter, each `tieOrder` breaks them in another way. Empty where such a program may do anything, as
    /// for a square that its board does not have.
    std::function<std::optional<Working>(const Case&, int tieOrder, const Progress&)> work;
    bool dependsOnTies = false;
    std::optional<SearchSettings> search{}; ///< If it is a search that the window can show.
};

std::vector<MistakenMethod> mistakenPathMethods();
std::vector<MistakenMethod> mistakenGameMethods();
std::vector<MistakenMethod> mistakenMapMethods(PathPiece piece);
/// Without a piece, they are those of a knight on the open board.
std::vector<MistakenMethod> mistakenSearches(std::optional<PathPiece> pieceOnMap);
/// A cheapest route on a map. Each move counts what the square that it enters costs.
Working cheapestOn(const Board& map, Square from, Square to);

/// Whether the method answers wrongly, however it breaks its first few ties.
bool goesWrong(const MistakenMethod& method, const JudgeProblem& problem, const Case& one);

struct Answered {
    Case question;
    std::int64_t got = 0;
    int expected = 0;

    bool isWrong() const { return got != expected; }
};

struct Diagnosis {
    Mistake mistake{};
    std::optional<Working> working{};       ///< Of the case to show.
    std::optional<SearchSettings> search{}; ///< If Knightline's own search can give that case's answer.
};

/// The one mistake that gives every one of these answers, at least two of them wrong.
std::optional<Diagnosis> diagnose(const JudgeProblem& problem, std::vector<Answered> seen, const Answered& toShow,
                                  const Progress& progress = {});

} // namespace knightline::check
