// What the search's background jobs compute. Each result is immutable, and each function is safe on any thread.
#pragma once

#include "core/check/steps.h"
#include "core/io/step_log.h"
#include "core/search/heuristic_check.h"
#include "core/search/longer_route.h"
#include "core/search/reopening.h"
#include "core/trace/detour.h"
#include "ui/path/options.h"
#include "ui/session/view_model.h"

#include <mutex>

namespace knightline::ui {

struct PathQuestion {
    Scenario scenario; ///< Without pawns, so that moving one solves nothing again.
    SearchSettings settings;
    std::optional<StudentSteps> steps{}; ///< To follow, in place of the search's own order.
    RecordSource<SearchRecord> source{}; ///< In place of the search, and of any steps.
    TieChoices choices{};
    friend bool operator==(const PathQuestion&, const PathQuestion&) = default;
};

class PathResult {
public:
    using OpenStays = std::vector<const SearchTrace::Stay*>;

    PathResult(const PathQuestion& question, const Progress& progress);

    /// trace.openAt(), remembered: the board, the list and the caption all ask in the same frame.
    std::shared_ptr<const OpenStays> openAt(Tick tick) const;

    /// A student's steps may end before the search does, and IDA* may give up. A record does not say how it ended.
    bool isComplete() const { return !record && !gaveUp && (!followed || followed->report.isComplete()); }

    const std::optional<SearchRecord> record;
    // These two come before the trace, as making that fills them in.
    std::optional<CheckedLog> followed;
    std::optional<Problem> gaveUp; ///< The trace then has only the first steps.
    const SearchTrace trace;
    const std::optional<RouteCost> cost; ///< Empty if there is no route.
    const std::optional<Detour> detour;

private:
    EventSource eventsFor(const PathQuestion& question);

    mutable std::mutex mutex_;
    mutable std::array<std::pair<Tick, std::shared_ptr<const OpenStays>>, 2> recent_;
};

struct OverlayQuestion {
    Overlay overlay;
    Board board;
    Square target;
    std::string heuristic;
    double moveCost;
    friend bool operator==(const OverlayQuestion&, const OverlayQuestion&) = default;
};

/// A number for each square, by Board::indexOf.
struct OverlayField {
    static constexpr std::uint8_t kNoShade = 255;

    OverlayField(const OverlayQuestion& question, const Progress& progress);

    Overlay overlay;
    std::vector<float> values; ///< NaN where there is none.
    /// The values on a scale from 0 to 254. For Excess, 127 is exact and all above it overestimates.
    std::vector<std::uint8_t> shades;
    float low = 0;
    float high = 0;
    std::optional<SteepMove> steepMove; ///< Only with Excess.
};

struct BandQuestion {
    std::shared_ptr<const PathResult> search;
    Colouring colouring;
    friend bool operator==(const BandQuestion&, const BandQuestion&) = default;
};

/// The g or f at which each square was first expanded, in equal bands: a search's rings or contours.
struct ValueBands {
    static constexpr int kMostBands = 16;

    ValueBands(const BandQuestion& question, const Progress& progress);

    std::vector<std::uint8_t> bands; ///< By Board::indexOf.
    int count = 1;
    double low = 0;
    double high = 0;
};

/// Whether a heuristic overestimates, and whether that does harm here: two facts, kept apart.
struct LabReport {
    static constexpr std::size_t kMostSquaresToTry = 256;

    LabReport(const PathQuestion& question, const Progress& progress);

    HeuristicVerdict verdict;
    bool triedAllPairs;
    std::optional<LongerRoute> longerRoute;
};

} // namespace knightline::ui
