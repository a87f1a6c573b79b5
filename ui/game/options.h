#pragma once

#include "core/game/evaluation.h"
#include "core/game/table_record.h"
#include "ui/session/options_kind.h"
#include "ui/session/record_source.h"
#include "ui/session/view_state.h"

#include <map>

namespace knightline::ui {

inline constexpr std::string_view kTreeView = "tree";
inline constexpr std::string_view kTableView = "table";

/// The nodes of the tree that the user has opened and closed.
struct OpenNodes {
    int pawns = 0;             ///< Of the game that they belong to. It is 0 until the user opens or closes one.
    std::optional<bool> all{}; ///< By default, whether the tree is small.
    std::map<CaptureOrder, bool> byHand{};

    friend bool operator==(const OpenNodes&, const OpenNodes&) = default;
};

/// How a game is being played and looked at.
struct GameOptions {
    Players players{};
    CaptureOrder chosen{};          ///< The captures that the game starts with, whatever the players would do.
    std::optional<Method> method{}; ///< The evaluation that the tree steps through. The table follows Memoised.
    bool folded = false;
    bool wholeLine = false; ///< Every capture so far is drawn, not only the latest.
    OpenNodes openNodes{};
    int zoomsToCell = 0;                ///< The table zooms to the step's cell each time that this grows.
    RecordSource<TableRecord> source{}; ///< Of what the table shows. No slide keeps it.
    /// In a task, the line of play has no values on this many levels of the tree, and all other nodes have theirs.
    std::optional<int> unknownLevels{};

    friend bool operator==(const GameOptions&, const GameOptions&) = default;
};

inline const GameOptions& gameOptions(const ViewState& view) {
    return view.options.get<GameOptions>();
}

const OptionsKind& gameOptionsKind();

} // namespace knightline::ui
