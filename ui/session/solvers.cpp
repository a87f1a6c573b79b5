#include "ui/session/solvers.h"

#include "core/game/fast/value_table.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

namespace knightline::ui {
namespace {

template <typename Value, typename Key>
std::shared_ptr<const Value> construct(const Key& key, const Progress& progress) {
    return std::make_shared<const Value>(key, progress);
}

template <typename Value>
std::shared_ptr<const Value> share(Value value) {
    return std::make_shared<const Value>(std::move(value));
}

Scenario gameOf(const Scenario& scenario) {
    return {boardForGame(scenario.board), scenario.knight, std::nullopt, scenario.pawns};
}

Overlay overlayOf(const ViewModel& model) {
    const Needs& needs = model.viewRow->needs;
    return needs.lab ? Overlay::Excess : needs.rival ? Overlay::None : model.view.overlay;
}

template <typename Result>
void adoptStatus(ViewModel& model, const Result& result) {
    model.status = result.status();
    model.error = result.error();
}

} // namespace

template <typename Self, typename Visit>
void Solvers::forEach(Self& self, const Visit& visit) {
    std::apply([&](auto&... each) { (visit(each), ...); },
               std::tie(self.path_, self.rival_, self.overlay_, self.bands_, self.rivalBands_, self.tableBytes_,
                        self.game_, self.routes_, self.lab_, self.counterexample_, self.reopening_));
}

std::function<void()> Solvers::announcer() {
    return [this] { Q_EMIT resultArrived(); };
}

Solvers::Solvers(const Abilities& limits)
    : limits_(limits), path_(construct<PathResult>, announcer()), rival_(construct<PathResult>, announcer()),
      overlay_(construct<OverlayField>, announcer()), bands_(construct<ValueBands>, announcer()),
      rivalBands_(construct<ValueBands>, announcer()), lab_(construct<LabReport>, announcer()),
      counterexample_(
          [](const PathQuestion& question, const Progress& progress) {
              return share(findLongerRoute(question.settings, question.scenario.board.piece(), progress));
          },
          announcer()),
      reopening_(
          [](const PathQuestion& question, const Progress& progress) {
              return share(findReopening(question.scenario.board, question.settings, progress));
          },
          announcer()),
      tableBytes_([](const Scenario& game,
                     const Progress& progress) { return share(ValueTable::bytesFor(DistanceMatrix(game, progress))); },
                  announcer()),
      game_(construct<GameSolution>, announcer()),
      routes_([](const LineQuestion& line,
                 const Progress& progress) { return share(routeCaptures(line.scenario, line.order, progress)); },
              announcer()) {
    forEach(*this, [this](auto& result) { connect(&result.job(), &Job::progressed, this, &Solvers::progressed); });
}

void Solvers::complete(ViewModel& model, bool dragging) {
    // The model lets go first, so that a job can free the old result before it builds the new one.
    model = {.setup = model.setup,
             .view = model.view,
             .subject = model.subject,
             .viewRow = model.viewRow,
             .preview = model.preview,
             .marks = model.marks,
             .steps = model.steps};
    model.error = refusalOf(model);
    if (model.error) {
        forEach(*this, [](auto& result) { result.clear(); });
        return;
    }
    completePath(model);
    completeBands(model);
    completeLab(model);
    // A solved game is kept while the path is shown, as a replay returns to it.
    if (!model.isPath())
        completeGame(model, dragging);
    else if (game_.status() == Status::Running)
        game_.clear();
    for (const Status status :
         {overlay_.status(), bands_.status(), rivalBands_.status(), lab_.status(), counterexample_.status(),
          reopening_.status(), model.game ? routes_.status() : Status::Idle})
        model.interrupted = model.interrupted || status == Status::Cancelled;
}

std::exception_ptr Solvers::refusalOf(const ViewModel& model) const {
    const Scenario& scenario = model.scenario();
    if (scenario.board.area() > limits_.mostSquares)
        return std::make_exception_ptr(
            Failure(Tr::tr("The page solves boards of up to %1×%1 squares. The desktop program solves this one.")
                        .arg(qRound(std::sqrt(limits_.mostSquares)))));
    if (!model.isPath() && std::ssize(scenario.pawns) > limits_.mostPawns)
        return std::make_exception_ptr(
            Failure(Tr::tr("The page solves games of up to %1 pawns. The desktop program solves this one.")
                        .arg(limits_.mostPawns)));
    return nullptr;
}

void Solvers::completePath(ViewModel& model) {
    const Scenario& scenario = model.scenario();
    const SearchSettings& settings = model.setup->settings;
    if (!model.isPath() || !scenario.target) {
        path_.clear();
        rival_.clear();
        overlay_.clear();
        return;
    }
    const Scenario ends{scenario.board, scenario.knight, scenario.target};
    path_.want({ends, settings, model.steps});
    adoptStatus(model, path_);
    if (model.viewRow->needs.rival) {
        rival_.want({ends, model.view.rival});
        if (model.status == Status::Ready)
            adoptStatus(model, rival_);
    } else {
        rival_.clear();
    }
    if (model.status == Status::Ready) {
        model.path = path_.value();
        model.rival = rival_.value();
    }

    if (const Overlay overlay = overlayOf(model); overlay != Overlay::None)
        overlay_.want({overlay, scenario.board, *scenario.target, settings.heuristic, settings.moveCost});
    else
        overlay_.clear();
    model.overlay = overlay_.value();
    model.overlayError = overlay_.error();
}

void Solvers::completeBands(ViewModel& model) {
    const auto bandsOf = [&model](auto& computed, const std::shared_ptr<const PathResult>& search) {
        if (search && model.view.colouring != Colouring::State && overlayOf(model) == Overlay::None)
            computed.want({search, model.view.colouring});
        else
            computed.clear();
        return computed.value();
    };
    model.bands = bandsOf(bands_, model.path);
    model.rivalBands = bandsOf(rivalBands_, model.rival);
}

void Solvers::completeLab(const ViewModel& model) {
    if (!model.viewRow->needs.lab) {
        lab_.clear();
        counterexample_.clear();
        reopening_.clear();
        return;
    }
    SearchSettings settings = model.setup->settings;
    settings.algorithm = Algorithm::AStar;
    settings.weight = 1; // The lab is about h itself.
    const Board& board = model.scenario().board;
    lab_.want({{board, {}, board.area() > kMaxSquaresForAllPairs ? model.scenario().target : std::nullopt}, settings});
    Scenario pieceAlone;
    pieceAlone.board.setPiece(board.piece());
    counterexample_.want({pieceAlone, settings});
    if (lab_.value() && !lab_.value()->verdict.consistent)
        reopening_.want({{board}, settings});
    else
        reopening_.clear();
}

void Solvers::completeGame(ViewModel& model, bool dragging) {
    Scenario game = gameOf(model.scenario());
    const auto pawns = std::ssize(game.pawns);
    const bool known = game_.key() != nullptr && *game_.key() == game;
    const bool waitsForDrop = dragging && pawns > kMostPawnsWhileDragging;
    if (!known) {
        routes_.clear();
        evaluation_.reset();
    }
    if (!known && (waitsForDrop || (pawns > kMostPawnsUnasked && game != consented_))) {
        game_.clear();
        if (waitsForDrop)
            return;
        tableBytes_.want(std::move(game));
        adoptStatus(model, tableBytes_);
        if (model.status == Status::Ready) {
            model.status = Status::Idle;
            model.bytesAwaitingConsent = *tableBytes_.value();
        }
        return;
    }
    tableBytes_.clear();
    game_.want(std::move(game));
    adoptStatus(model, game_);
    model.game = game_.value();
    if (model.game)
        completeLine(model);
}

void Solvers::completeLine(ViewModel& model) {
    const ViewState& view = model.view;
    model.order = continueGame(*model.game, view.chosen, view.players);
    routes_.want({model.game->scenario(), model.order});
    model.routes = routes_.value();
    if (model.viewRow->needs.table)
        model.table =
            share(TableWalk(*model.game, view.method == Method::Memoised ? FillOrder::Recursion : FillOrder::BottomUp));
    if (model.viewRow->needs.evaluation && view.method && model.game->pawnCount() <= kMostPawnsToStep) {
        if (!evaluation_ || evaluation_->method != view.method)
            evaluation_ = share(evaluateStepwise(*model.game, *view.method)); // At most 1,957 calls.
        model.evaluation = evaluation_;
    }
}

void Solvers::cancel() {
    forEach(*this, [](auto& result) { result.cancel(); });
}

void Solvers::solveAnyway(const Scenario& scenario) {
    consented_ = gameOf(scenario);
    forEach(*this, [](auto& result) { result.retry(); });
}

std::optional<double> Solvers::progress() const {
    std::optional<double> fraction;
    forEach(*this, [&fraction](const auto& result) {
        if (!fraction && result.job().isRunning())
            fraction = result.job().progress();
    });
    return fraction;
}

} // namespace knightline::ui
