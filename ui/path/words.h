// A search's values as the window writes them.
#pragma once

#include "core/search/heuristic.h"
#include "ui/session/view_state.h"
#include "ui/text/words.h"

namespace knightline::ui {

QString nameOf(Algorithm algorithm);
QString nameOf(Overlay overlay);
QString nameOf(Colouring colouring);
QString nameOf(Outcome outcome);
/// The name, and what it stands for.
QString nameOf(NamedHeuristic heuristic);
QString nameOf(TieBreak tieBreak);
QString nameOf(Revisit revisit);
/// "A* · h = dx+dy", and whatever else differs from the defaults.
QString summaryOf(const SearchSettings& settings);

QString costText(Cost cost);
/// With as many more as it takes to tell it from `other`.
QString costText(Cost cost, Cost other);

} // namespace knightline::ui
