#pragma once

#include "core/search/events.h"
#include "core/trace/search_record.h"
#include "ui/session/options_kind.h"
#include "ui/session/record_source.h"
#include "ui/session/view_state.h"

#include <knightline/search.h>

namespace knightline::ui {

inline constexpr std::string_view kRaceView = "race";
inline constexpr std::string_view kLabView = "lab";

enum class Overlay { None, TrueDistance, Estimate, Excess };
/// What the colour of a closed square says.
enum class Colouring { State, G, F };

/// How a search is being looked at.
struct SearchOptions {
    Overlay overlay = Overlay::None;
    bool fineSteps = false; ///< A step of the transport is one neighbour, not one expansion.
    SearchSettings rival{.algorithm = Algorithm::Bfs, .heuristic = "euclidean"};
    Colouring colouring = Colouring::State;
    bool triesHeuristic = false;         ///< The lab has its field, also on a presented slide. No slide keeps it.
    RecordSource<SearchRecord> source{}; ///< Of the search that the board shows. No slide keeps it.
    TieChoices choices{};                ///< A student's, in a task. No slide keeps them.

    friend bool operator==(const SearchOptions&, const SearchOptions&) = default;
};

inline const SearchOptions& searchOptions(const ViewState& view) {
    return view.options.get<SearchOptions>();
}

const OptionsKind& searchOptionsKind();

} // namespace knightline::ui
