#include "ui/game/solver.h"

#include "core/game/fast/value_table.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

namespace knightline::ui {
namespace {

Scenario gameOf(const Scenario& scenario) {
    return {boardForGame(scenario.board), scenario.knight, std::nullopt, scenario.pawns};
}

} // namespace

GameSolver::GameSolver(const Abilities& limits)
    : mostPawns_(limits.mostPawns), tableBytes_(*this,
                                                [](const Scenario& game, const Progress& progress) {
                                                    return share(ValueTable::bytesFor(DistanceMatrix(game, progress)));
                                                }),
      game_(*this, construct<GameSolution>),
      routes_(*this,
              [](const LineQuestion& line, const Progress& progress) {
                  return share(routeCaptures(line.scenario, line.order, progress));
              }),
      recorded_(*this, [](const RecordQuestion& question, const Progress& progress) {
          return share(RecordedFill(*question.game, (*question.source)(question.game->scenario(), progress)));
      }) {}

void GameSolver::complete(ViewModel& model, bool dragging) {
    if (model.viewRow->id != kTableView || !gameOptions(model.view).source)
        recorded_.clear();
    if (model.setup->mode != Mode::Game) {
        // A solved game is kept while the path is shown, as a replay returns to it.
        if (game_.status() == Status::Running)
            game_.clear();
    } else if (std::ssize(model.scenario().pawns) > mostPawns_) {
        model.error = std::make_exception_ptr(Failure(
            Tr::tr("The page solves games of up to %1 pawns. The desktop program solves this one.").arg(mostPawns_)));
        std::ranges::for_each(computations(), &Computation::clear);
    } else {
        completeGame(model, dragging);
    }
}

void GameSolver::consentTo(const Scenario& scenario) {
    consented_ = gameOf(scenario);
}

void GameSolver::completeGame(ViewModel& model, bool dragging) {
    Scenario game = gameOf(model.scenario());
    const auto pawns = std::ssize(game.pawns);
    const bool known = game_.key() != nullptr && *game_.key() == game;
    const bool waitsForDrop = dragging && pawns > kMostPawnsWhileDragging;
    if (!known) {
        routes_.clear();
        recorded_.clear();
        evaluation_.reset();
    }
    if (!known && (waitsForDrop || (pawns > kMostPawnsUnasked && game != consented_))) {
        game_.clear();
        if (waitsForDrop)
            return;
        tableBytes_.want(std::move(game));
        model.adoptStatusOf(tableBytes_);
        if (model.status == Status::Ready) {
            model.status = Status::Idle;
            model.results.edit<GameResults>().bytesAwaitingConsent = *tableBytes_.value();
        }
        return;
    }
    tableBytes_.clear();
    game_.want(std::move(game));
    model.adoptStatusOf(game_);
    if (game_.value())
        completeLine(model);
}

void GameSolver::completeLine(ViewModel& model) {
    const GameOptions& options = gameOptions(model.view);
    const GameSolution& game = *game_.value();
    auto& results = model.results.edit<GameResults>();
    results.game = game_.value();
    results.order = continueGame(game, options.chosen, options.players);
    routes_.want({game.scenario(), results.order});
    results.routes = routes_.value();
    model.interrupted = model.interrupted || routes_.status() == Status::Cancelled;
    if (model.viewRow->id == kTableView)
        completeTable(model);
    if (model.viewRow->id == kTreeView && options.method && game.pawnCount() <= kMostPawnsToStep) {
        if (!evaluation_ || evaluation_->method != options.method)
            evaluation_ = share(evaluateStepwise(game, *options.method)); // At most 1,957 calls.
        results.evaluation = evaluation_;
    }
}

void GameSolver::completeTable(ViewModel& model) {
    const GameOptions& options = gameOptions(model.view);
    auto& results = model.results.edit<GameResults>();
    if (!options.source) {
        results.table = share(
            TableWalk(*results.game, options.method == Method::Memoised ? FillOrder::Recursion : FillOrder::BottomUp));
        return;
    }
    recorded_.want({results.game, options.source});
    model.adoptStatusOf(recorded_);
    results.table = recorded_.value();
}

void solveGameAtOnce(ViewModel& model, const Progress& progress) {
    const GameOptions& options = gameOptions(model.view);
    const GameSolution game(gameOf(model.scenario()), progress);
    const CaptureOrder order = continueGame(game, options.chosen, options.players);
    GameResults results{share(GameSolution(game)), order, share(routeCaptures(game.scenario(), order, progress))};
    if (model.viewRow->id == kTableView)
        results.table = share(TableWalk(game, FillOrder::BottomUp));
    if (model.viewRow->id == kTreeView && options.method)
        results.evaluation = share(evaluateStepwise(game, *options.method));
    model.results.edit<GameResults>() = std::move(results);
}

} // namespace knightline::ui
