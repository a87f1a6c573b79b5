// The capture game, solved exactly. Alice and Bob take turns capturing pawns with one knight;
// she moves first and maximises the total number of moves, he minimises it.
#pragma once

#include <knightline/board.h>
#include <knightline/error.h>

#include <bit>
#include <memory>

namespace knightline {

enum class Player { Alice, Bob };

/// Bit i stands for Scenario::pawns[i].
using PawnSet = std::uint32_t;
constexpr PawnSet pawnBit(int pawn) {
    return PawnSet{1} << pawn;
}

/// The knight's position before the first capture; afterwards it is the index of the pawn last taken.
inline constexpr int kStart = -1;

struct GameState {
    int position = kStart;
    PawnSet captured = 0;

    constexpr int captures() const { return std::popcount(captured); }
    constexpr Player toMove() const { return captures() % 2 == 0 ? Player::Alice : Player::Bob; }
    constexpr bool isCaptured(int pawn) const { return (captured & pawnBit(pawn)) != 0; }
    constexpr GameState after(int pawn) const { return {pawn, captured | pawnBit(pawn)}; }

    friend constexpr auto operator<=>(const GameState&, const GameState&) = default;
};

/// One capture that the player to move could make.
struct Option {
    int pawn = 0;
    int moves = 0; ///< To reach the pawn.
    int rest = 0;  ///< Of all later captures, under best play.

    constexpr int value() const { return moves + rest; }
};

struct Capture {
    Player player = Player::Alice;
    int pawn = 0;
    Route route{};

    int moves() const { return static_cast<int>(route.size()) - 1; }
};

/// The value of every state of one game. Immutable, cheap to copy, and safe to read from any thread.
class GameSolution {
public:
    /// Solves the game. Throws Error for a bad position, a pawn out of reach, or too little memory.
    explicit GameSolution(const Scenario& scenario, const Progress& progress = {});

    const Scenario& scenario() const;
    int pawnCount() const;
    Square squareOf(int position) const;
    /// The fewest moves between two positions, each kStart or a pawn.
    int distance(int from, int to) const;

    /// The moves still to come under best play. Throws Error for a state that no game reaches.
    int value(GameState state) const;
    int total() const { return value({}); }
    /// In the pawns' order.
    std::vector<Option> options(GameState state = {}) const;
    /// The first listed of the best captures; empty when no pawn is left.
    std::optional<Option> bestOption(GameState state = {}) const;
    std::vector<Capture> bestLine(const Progress& progress = {}) const;

private:
    struct Data;
    std::shared_ptr<const Data> data_;
};

} // namespace knightline
