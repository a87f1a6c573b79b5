// Does an inconsistent heuristic really make A* open a closed square again?
#pragma once

#include <knightline/search.h>

namespace knightline {

struct Reopening {
    Scenario scenario;
    Square square; ///< The one that is opened again.
    int step = 0;
};

/// A position where A* with this heuristic and Revisit::Reopen does so, as early as can be found. It tries `board` if
/// that is small, then small boards for the same piece: open ones, and ones with seeded walls or terrain.
std::optional<Reopening> findReopening(const Board& board, SearchSettings settings, const Progress& progress = {});

} // namespace knightline
