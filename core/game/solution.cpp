#include <knightline/game.h>

#include "core/board/distance.h"
#include "core/game/play.h"
#include "core/game/value_table.h"
#include "core/support/progress.h"

#include <algorithm>

namespace knightline {
namespace {

/// Roughly the part of the work that finding the distances takes; it only steers the progress bar.
double distanceShare(const Scenario& scenario) {
    const double searching = hasDistanceFormula(scenario.board) ? 0 : 30.0 * static_cast<double>(scenario.board.area());
    return searching / (searching + pawnBit(std::min(static_cast<int>(scenario.pawns.size()), kMaxPawns)));
}

} // namespace

struct GameSolution::Data {
    Data(const Scenario& position, const Progress& progress)
        : scenario(position), distances(position, stageOf(progress, 0, distanceShare(position))),
          table(distances, stageOf(progress, distanceShare(position), 1)) {}

    void require(GameState state) const {
        const int pawns = distances.pawnCount();
        const bool onCapturedPawn = state.position >= 0 && state.position < pawns && state.isCaptured(state.position);
        if (state != GameState{} && !(onCapturedPawn && state.captured < pawnBit(pawns)))
            throw Error(Cause::NoSuchState);
    }

    void require(int position) const {
        if (position < kStart || position >= distances.pawnCount())
            throw Error(Cause::NoSuchState);
    }

    Scenario scenario;
    DistanceMatrix distances;
    ValueTable table;
};

GameSolution::GameSolution(const Scenario& scenario, const Progress& progress)
    : data_(std::make_shared<const Data>(scenario, progress)) {}

const Scenario& GameSolution::scenario() const {
    return data_->scenario;
}

int GameSolution::pawnCount() const {
    return data_->distances.pawnCount();
}

Square GameSolution::squareOf(int position) const {
    data_->require(position);
    return position == kStart ? scenario().knight : scenario().pawns[position];
}

int GameSolution::distance(int from, int to) const {
    data_->require(from);
    data_->require(to);
    return data_->distances(from, to);
}

int GameSolution::value(GameState state) const {
    data_->require(state);
    return state.position == kStart ? bestOption(state).value_or(Option{}).value() : data_->table.value(state);
}

std::vector<Option> GameSolution::options(GameState state) const {
    data_->require(state);
    std::vector<Option> list;
    list.reserve(pawnCount());
    for (int pawn = 0; pawn < pawnCount(); ++pawn)
        if (!state.isCaptured(pawn))
            list.push_back({pawn, data_->distances(state.position, pawn), data_->table.value(state.after(pawn))});
    return list;
}

std::optional<Option> GameSolution::bestOption(GameState state) const {
    return chooseCapture(*this, state, Strategy::Perfect);
}

std::vector<Capture> GameSolution::bestLine(const Progress& progress) const {
    return routeCaptures(scenario(), continueGame(*this, {}, {}), progress);
}

} // namespace knightline
