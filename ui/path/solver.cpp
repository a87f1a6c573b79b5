#include "ui/path/solver.h"

namespace knightline::ui {
namespace {

Overlay overlayOf(const ViewModel& model) {
    return model.viewRow->id == kLabView    ? Overlay::Excess
           : model.viewRow->id == kRaceView ? Overlay::None
                                            : searchOptions(model.view).overlay;
}

PathQuestion questionOf(const ViewModel& model) {
    const Scenario& scenario = model.scenario();
    const SearchOptions& options = searchOptions(model.view);
    return {{scenario.board, scenario.knight, scenario.target},
            model.setup->settings,
            model.steps,
            model.viewRow->id == kBoardView ? options.source : nullptr,
            options.choices};
}

void noteInterruption(ViewModel& model, std::initializer_list<Status> statuses) {
    model.interrupted = model.interrupted || std::ranges::count(statuses, Status::Cancelled) > 0;
}

} // namespace

void SearchSolver::complete(ViewModel& model, bool /*dragging*/) {
    if (model.setup->mode != Mode::Path || !model.scenario().target) {
        std::ranges::for_each(computations(), &Computation::clear);
        return;
    }
    completeSearches(model);
    const SearchSettings& settings = model.setup->settings;
    if (const Overlay overlay = overlayOf(model); overlay != Overlay::None)
        overlay_.want(
            {overlay, model.scenario().board, *model.scenario().target, settings.heuristic, settings.moveCost});
    else
        overlay_.clear();
    auto& results = model.results.edit<SearchResults>();
    results.overlay = overlay_.value();
    results.overlayError = overlay_.error();
    model.coloursGround = results.overlay != nullptr;
    completeBands(model);
    noteInterruption(model, {overlay_.status(), bands_.status(), rivalBands_.status()});
}

void SearchSolver::completeSearches(ViewModel& model) {
    const PathQuestion question = questionOf(model);
    path_.want(question);
    model.adoptStatusOf(path_);
    if (model.viewRow->id == kRaceView) {
        rival_.want({question.scenario, searchOptions(model.view).rival});
        if (model.status == Status::Ready)
            model.adoptStatusOf(rival_);
    } else {
        rival_.clear();
    }
    if (model.status == Status::Ready)
        model.results.edit<SearchResults>() = {path_.value(), rival_.value()};
}

void SearchSolver::completeBands(ViewModel& model) {
    const Colouring colouring = searchOptions(model.view).colouring;
    const auto bandsOf = [&](auto& computed, const std::shared_ptr<const PathResult>& search) {
        if (search && colouring != Colouring::State && overlayOf(model) == Overlay::None)
            computed.want({search, colouring});
        else
            computed.clear();
        return computed.value();
    };
    auto& results = model.results.edit<SearchResults>();
    results.bands = bandsOf(bands_, results.path);
    results.rivalBands = bandsOf(rivalBands_, results.rival);
}

void solveSearchAtOnce(ViewModel& model, const Progress& progress) {
    auto& results = model.results.edit<SearchResults>();
    results.path = std::make_shared<const PathResult>(questionOf(model), progress);
    if (const Overlay overlay = overlayOf(model); overlay != Overlay::None) {
        const SearchSettings& settings = model.setup->settings;
        results.overlay = std::make_shared<const OverlayField>(OverlayQuestion{overlay, model.scenario().board,
                                                                               *model.scenario().target,
                                                                               settings.heuristic, settings.moveCost},
                                                               progress);
        model.coloursGround = true;
    }
}

LabSolver::LabSolver()
    : lab_(*this, construct<LabReport>),
      counterexample_(*this,
                      [](const PathQuestion& question, const Progress& progress) {
                          return share(findLongerRoute(question.settings, question.scenario.board.piece(), progress));
                      }),
      reopening_(*this, [](const PathQuestion& question, const Progress& progress) {
          return share(findReopening(question.scenario.board, question.settings, progress));
      }) {}

void LabSolver::complete(ViewModel& model, bool /*dragging*/) {
    if (model.viewRow->id != kLabView) {
        std::ranges::for_each(computations(), &Computation::clear);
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
    noteInterruption(model, {lab_.status(), counterexample_.status(), reopening_.status()});
}

} // namespace knightline::ui
