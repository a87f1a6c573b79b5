// The game's values as the window writes them.
#pragma once

#include "core/game/evaluation.h"
#include "ui/game/model.h"
#include "ui/text/words.h"

#include <knightline/game.h>

namespace knightline::ui {

/// Who makes that capture, counted from 0.
constexpr Player captorOf(std::size_t capture) {
    return capture % 2 == 0 ? Player::Alice : Player::Bob;
}

QString nameOf(Player player);
/// "max" or "min"
QString pickOf(Player player);
/// "P3": the number is the pawn's bit in the mask. kStart is "start".
QString pawnLabel(int pawn);
/// The highest pawn first, as a binary number is written.
QString maskText(PawnSet captured, int pawns);
/// "dp[0101][P2]"
QString cellText(GameState state, int pawns);
/// "α=7 β=∞", with `between` between the two.
QString boundsText(const Frame& frame, const QString& between = " ");
/// "alice(P2, 0101)"
QString callText(GameState state, int pawns);

} // namespace knightline::ui
