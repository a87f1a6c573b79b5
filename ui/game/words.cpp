#include "ui/game/words.h"

#include "ui/text/words.h"

namespace knightline::ui {

QString nameOf(Player player) {
    return player == Player::Alice ? Tr::tr("Alice") : Tr::tr("Bob");
}

QString pickOf(Player player) {
    return player == Player::Alice ? "max" : "min";
}

QString pawnLabel(int pawn) {
    return pawn == kStart ? Tr::tr("start") : QStringLiteral("P%1").arg(pawn);
}

QString maskText(PawnSet captured, int pawns) {
    return QString::number(captured, 2).rightJustified(pawns, '0');
}

QString cellText(GameState state, int pawns) {
    return QStringLiteral("dp[%1][%2]").arg(maskText(state.captured, pawns), pawnLabel(state.position));
}

QString callText(GameState state, int pawns) {
    return QStringLiteral("%1(%2, %3)")
        .arg(state.toMove() == Player::Alice ? "alice" : "bob", pawnLabel(state.position),
             maskText(state.captured, pawns));
}

QString boundsText(const Frame& frame, const QString& between) {
    return "α=" + (frame.alpha ? numberText(*frame.alpha) : QStringLiteral("−∞")) + between +
           "β=" + (frame.beta ? numberText(*frame.beta) : QStringLiteral("∞"));
}

} // namespace knightline::ui
