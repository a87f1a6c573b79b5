// The plainest possible answers to test against. They share no logic with core.
#pragma once

#include "core/support/random.h"

#include <knightline/game.h>

namespace knightline::test {

/// The distance to every square, by Board::indexOf; -1 where there is no way.
std::vector<int> bfsDistances(const Board& board, Square source);
int bfsDistance(const Board& board, Square from, Square to);

/// Whether the route joins the two squares by knight moves over free squares.
bool isLegalRoute(const Board& board, const Route& route, Square from, Square to);

/// What a move of the board's piece costs, with its terrain; empty if it is no legal move.
std::optional<double> plainMoveCost(const Board& board, Square from, Square to);
/// The cost from `source` to every square, by Board::indexOf; infinite where there is no way.
std::vector<double> dijkstraCosts(const Board& board, Square source);
/// Infinite unless it is legal, and joins the two squares.
double plainRouteCost(const Board& board, const Route& route, Square from, Square to);

class PlainGame {
public:
    explicit PlainGame(const Scenario& scenario);

    int distance(int from, int pawn) const { return distances_[from + 1][pawn]; }
    /// The whole tree, with no table.
    int minimax(GameState state = {}) const;
    /// What the memoised recursion finds, at [captured * pawns + position].
    std::vector<int> table() const;

private:
    int remembered(int position, unsigned captured, std::vector<int>& known) const;

    int pawns_;
    std::vector<std::vector<int>> distances_;
};

Board boardWithWalls(int width, int height, double density, Random& random);

} // namespace knightline::test
