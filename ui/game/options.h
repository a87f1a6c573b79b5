#pragma once

#include "core/game/evaluation.h"
#include "core/game/table_record.h"
#include "ui/session/options_kind.h"
#include "ui/session/record_source.h"
#include "ui/session/view_state.h"

namespace knightline::ui {

inline constexpr std::string_view kTreeView = "tree";
inline constexpr std::string_view kTableView = "table";

/// How a game is being played and looked at.
struct GameOptions {
    Players players{};
    CaptureOrder chosen{};          ///< The captures that the game starts with, whatever the players would do.
    std::optional<Method> method{}; ///< The evaluation that the tree steps through. The table follows Memoised.
    bool folded = false;
    bool wholeLine = false;             ///< Every capture so far is drawn, not only the latest.
    RecordSource<TableRecord> source{}; ///< Of what the table shows. No slide keeps it.

    friend bool operator==(const GameOptions&, const GameOptions&) = default;
};

inline const GameOptions& gameOptions(const ViewState& view) {
    return view.options.get<GameOptions>();
}

const OptionsKind& gameOptionsKind();

} // namespace knightline::ui
