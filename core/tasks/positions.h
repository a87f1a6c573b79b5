// Positions for exercises. A personal task has the same one in every release, so what these functions give for a seed
// must never change. tests/core/positions_test.cpp holds it fast.
#pragma once

#include "core/board/setup.h"
#include "core/support/random.h"

#include <string_view>

namespace knightline {

/// The same for the same text on every platform.
std::uint64_t fingerprintOf(std::string_view text);

/// A knight and a target among up to `walls` walls. The target may be missing.
Scenario randomSearch(Board board, int walls, Random& random);
/// The pawns are sorted, so that one position cannot come twice under other labels.
Scenario randomGame(const Board& board, int pawns, Random& random);

/// Whether Alice has one best first capture, and it is none of the farthest pawns.
bool punishesGreed(const Scenario& game);
/// Of alpha-beta.
struct CutOffs {
    int count = 0;
    bool hangOnATie = false; ///< Books treat those differently.
    friend bool operator==(const CutOffs&, const CutOffs&) = default;
};
CutOffs cutOffsIn(const Scenario& game);

// Each gives another position that makes the same point, and takes as much work. Where a search finds none, it is the
// same one turned or mirrored.
/// As many expansions, moves and choices, and an open square is improved if one is in the model.
Setup searchLike(const Setup& model, std::uint64_t seed);
/// Of some usual heuristics, the same ones take fewer expansions than `beat`.
Setup challengeLike(const Setup& model, int beat, std::uint64_t seed);
/// As many pawns, and greed is punished if it is in the model.
Setup gameLike(const Setup& model, std::uint64_t seed);
/// As many pawns and cut-offs.
Setup pruningLike(const Setup& model, std::uint64_t seed);

/// With this heuristic, and otherwise plain A*.
int expansionsWith(const Scenario& position, const std::string& heuristic);

} // namespace knightline
