#pragma once

#include "ui/path/model.h"
#include "ui/session/solver.h"

namespace knightline::ui {

/// Makes the SearchResults.
class SearchSolver final : public Solver {
public:
    void complete(ViewModel& model, bool dragging) override;

private:
    void completeSearches(ViewModel& model);
    void completeBands(ViewModel& model);

    Computed<PathQuestion, PathResult> path_{*this, construct<PathResult>};
    Computed<PathQuestion, PathResult> rival_{*this, construct<PathResult>};
    Computed<OverlayQuestion, OverlayField> overlay_{*this, construct<OverlayField>};
    Computed<BandQuestion, ValueBands> bands_{*this, construct<ValueBands>};
    Computed<BandQuestion, ValueBands> rivalBands_{*this, construct<ValueBands>};
};

/// For one board, without bands of colour.
void solveSearchAtOnce(ViewModel& model, const Progress& progress);

/// The heuristic lab's findings. Its panel shows each as it comes, and how far the others are.
class LabSolver final : public Solver {
public:
    LabSolver();
    void complete(ViewModel& model, bool dragging) override;

    const auto& labReport() const { return lab_; }
    const auto& counterexample() const { return counterexample_; }
    /// Sought only for a heuristic that is not consistent.
    const auto& reopening() const { return reopening_; }

private:
    Computed<PathQuestion, LabReport> lab_;
    Computed<PathQuestion, std::optional<LongerRoute>> counterexample_;
    Computed<PathQuestion, std::optional<Reopening>> reopening_;
};

} // namespace knightline::ui
