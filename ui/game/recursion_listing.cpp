#include "ui/game/recursion_listing.h"

#include "ui/game/words.h"

namespace knightline::ui {

CodeListing recursionListing(Method method, Player mover) {
    const bool alice = mover == Player::Alice;
    const bool prunes = method == Method::AlphaBeta;
    const bool memoises = method == Method::Memoised;
    const QString pick = pickOf(mover);
    std::vector<CodeLine> lines{
        {QStringLiteral("%1(pos, mask%2):").arg(alice ? "alice" : "bob", prunes ? ", α, β" : ""), "enter"},
        {"  " + Tr::tr("if mask is full: return 0"), "full"}};
    if (memoises)
        lines.push_back({"  " + Tr::tr("if table has (pos, mask): return it"), "hit"});
    lines.insert(
        lines.end(),
        {{alice ? "  best = −∞" : "  best = +∞"},
         {"  " + Tr::tr("for pawn i not in mask, d moves away:")},
         {QStringLiteral("    v = d + %1(i, mask | 1<<i%2)").arg(alice ? "bob" : "alice", prunes ? ", α−d, β−d" : ""),
          "compare"},
         {QStringLiteral("    best = %1(best, v)").arg(pick) +
              (prunes ? QStringLiteral("; %1 = %2(%1, v)").arg(alice ? "α" : "β", pick) : ""),
          "compare"}});
    if (prunes)
        lines.push_back({"    if α ≥ β: return best", "cut"});
    lines.push_back({memoises ? "  return table[pos, mask] = best" : "  return best", "store"});
    return {memoises ? "memoised" : "", lines};
}

} // namespace knightline::ui
