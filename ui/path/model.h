// The search's part of a ViewModel, and where the search stands at a moment of the timeline.
#pragma once

#include "ui/path/results.h"

namespace knightline::ui {

class Session;

/// Each is null until it is known, and if the view has no use for it.
struct SearchResults {
    std::shared_ptr<const PathResult> path{};
    std::shared_ptr<const PathResult> rival{};
    std::shared_ptr<const OverlayField> overlay{};
    std::exception_ptr overlayError{};
    std::shared_ptr<const ValueBands> bands{};
    std::shared_ptr<const ValueBands> rivalBands{};
};

inline const SearchResults& searchResults(const ViewModel& model) {
    return model.results.get<SearchResults>();
}

/// Null unless a student's steps have been followed.
const check::StepsReport* followedSteps(const ViewModel& model);
bool showsFault(const ViewModel& model);
/// Null unless a record is on show in place of Knightline's own search.
const SearchRecord* shownRecord(const ViewModel& model);
/// Those of the search on show, which for a record are not the user's.
const SearchSettings& shownSettings(const ViewModel& model);

/// Where one search stands at a position of the timeline.
struct PathMoment {
    Tick tick = 0;
    Tick previousTick = 0; ///< Where the transport's last step ended. What came later is being animated.
    double growth = 1;     ///< Of that animation, from 0 to 1.
    bool finished = false;
    double hops = 0; ///< Along the route.
};
PathMoment pathMoment(const ViewModel& model, const PathResult& result, double position);

/// The transport's steps before the knight sets off; in a race, the slower search's.
int searchSteps(const ViewModel& model);
/// The transport's step that shows an expansion whole.
int stepForExpansion(const ViewModel& model, int expansion);
/// Of the main search, which must be solved.
Tick tickOnShow(const Session& session);
/// Goes to the step that expands the square, if one does.
void jumpToExpansion(Session& session, Square square);

} // namespace knightline::ui
