// A search's values as the window writes them.
#pragma once

#include "core/search/heuristic.h"
#include "ui/path/model.h"
#include "ui/path/results.h"
#include "ui/text/words.h"

namespace knightline::ui {

QString nameOf(Algorithm algorithm);
QString nameOf(Overlay overlay);
QString nameOf(Colouring colouring);
QString nameOf(Outcome outcome);
/// The name, and what it stands for.
QString nameOf(NamedHeuristic heuristic, PathPiece piece);
QString nameOf(TieBreak tieBreak);
QString nameOf(Revisit revisit);
/// "h = dx+dy", with each name spelt out.
QString formulaText(const std::string& heuristic, PathPiece piece);
/// "A* · h = dx+dy", and whatever else differs from the defaults.
QString summaryOf(const SearchSettings& settings, PathPiece piece);
/// "g + 2×h", or as much of it as the algorithm uses.
QString priorityFormula(const SearchSettings& settings);
/// "4 moves" where all moves cost the same, and else "cost 7.41".
QString lengthText(const Board& board, Cost plainCost);
/// "4 moves", or "cost 7.41, in 6 moves". Needs a route.
QString outcomeText(const PathResult& result);
/// "unreachable", or "gave up". For a search that has ended without a route.
QString noRouteText(const PathResult& result);
/// "4 moves are enough", or "the cheapest costs 7.41". Needs a detour.
QString shortfallText(const PathResult& result);
/// What a weight promises, beside how this route did; empty without a weight or a route.
QString boundText(const PathResult& result);

QString costText(Cost cost);
/// With as many more as it takes to tell it from `other`.
QString costText(Cost cost, Cost other);

} // namespace knightline::ui
