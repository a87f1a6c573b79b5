// The game's part of a ViewModel, and where the game stands at a moment of the timeline.
#pragma once

#include "core/game/table_record.h"
#include "core/game/table_walk.h"
#include "ui/game/options.h"
#include "ui/session/view_model.h"

namespace knightline::ui {

/// Each is null until it is known, and if the view has no use for it.
struct GameResults {
    std::shared_ptr<const GameSolution> game{};
    CaptureOrder order{};                                 ///< As far as it goes before a person must choose.
    std::shared_ptr<const std::vector<Capture>> routes{}; ///< Of `order`; may arrive later.
    std::shared_ptr<const Evaluation> evaluation{};
    std::shared_ptr<const TableFill> table{};
    std::size_t bytesAwaitingConsent = 0; ///< For a game that is too large to solve unasked.
};

inline const GameResults& gameResults(const ViewModel& model) {
    return model.results.get<GameResults>();
}

/// Null unless a record is on show in place of Knightline's own table.
inline const RecordedFill* shownFill(const ViewModel& model) {
    return dynamic_cast<const RecordedFill*>(gameResults(model).table.get());
}
/// The first of them that gives the step's cell its value, if one does.
std::optional<Option> optionTakenAt(const TableFill& table, int step);

/// Where the game stands at a position of the timeline.
struct GameMoment {
    CaptureOrder made;         ///< The captures that are complete.
    std::optional<int> next{}; ///< The pawn that the knight is on its way to.
    double along = 0;          ///< Of that way, from 0 to 1.

    GameState state() const { return stateAfter(made); }
};
GameMoment gameMoment(const ViewModel& model, double position);

std::optional<Square> unreachablePawn(const ViewModel& model);
/// The moves of the first captures of the order.
int movesAfter(const ViewModel& model, int captures);
/// Whether the order is a whole game.
bool gameIsComplete(const ViewModel& model);
/// The index of the first capture of the order that is not among the best.
std::optional<int> firstMistake(const ViewModel& model);

} // namespace knightline::ui
