// Playing a solved game, well or badly.
#pragma once

#include <knightline/game.h>

#include <span>

namespace knightline {

enum class Strategy {
    Perfect,
    Greedy, ///< Alice takes the farthest pawn, Bob the nearest.
    Person, ///< Chosen from outside.
};

struct Players {
    Strategy alice = Strategy::Perfect;
    Strategy bob = Strategy::Perfect;

    Strategy of(Player player) const { return player == Player::Alice ? alice : bob; }
    bool includePerson() const { return alice == Strategy::Person || bob == Strategy::Person; }
    friend bool operator==(const Players&, const Players&) = default;
};

/// Pawns in the order of their capture.
using CaptureOrder = std::vector<int>;

GameState stateAfter(std::span<const int> order);
int movesAlong(const GameSolution& solution, std::span<const int> order);

/// The first listed of the strategy's favourites. Empty for a person, and when no pawn is left.
std::optional<Option> chooseCapture(const GameSolution& solution, GameState state, Strategy strategy);

/// Plays on until the game ends or it is a person's turn.
CaptureOrder continueGame(const GameSolution& solution, CaptureOrder order, Players players);

/// How many moves worse than the best capture this one is, for the player who makes it.
int movesGivenAway(const GameSolution& solution, GameState state, int pawn);

std::vector<Capture> routeCaptures(const Scenario& scenario, const CaptureOrder& order, const Progress& progress = {});

} // namespace knightline
