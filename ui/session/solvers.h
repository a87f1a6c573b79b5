#pragma once

#include "ui/platform/abilities.h"
#include "ui/session/view_model.h"

namespace knightline::ui {

/// Keeps the background jobs in step with what a model needs: it starts what is missing, and cancels and frees
/// what no longer applies.
class Solvers : public QObject {
    Q_OBJECT

public:
    /// Larger games are solved when a drag ends, not during it.
    static constexpr int kMostPawnsWhileDragging = 20;
    /// Larger games wait for solveAnyway().
    static constexpr int kMostPawnsUnasked = 22;

    explicit Solvers(const Abilities& limits = abilities());

    /// Fills in the results for the model's setup and view, as far as they are known.
    void complete(ViewModel& model, bool dragging);
    void cancel();
    /// Lets a cancelled, failed or large solve go ahead at the next complete().
    void solveAnyway(const Scenario& scenario);
    /// Of the first job that is running.
    std::optional<double> progress() const;

    const auto& labReport() const { return lab_; }
    const auto& counterexample() const { return counterexample_; }
    /// Sought only for a heuristic that is not consistent.
    const auto& reopening() const { return reopening_; }

Q_SIGNALS:
    void resultArrived();
    void progressed();

private:
    std::function<void()> announcer();
    std::exception_ptr refusalOf(const ViewModel& model) const;
    void completePath(ViewModel& model);
    void completeBands(ViewModel& model);
    void completeLab(const ViewModel& model);
    void completeGame(ViewModel& model, bool dragging);
    void completeLine(ViewModel& model);
    template <typename Self, typename Visit>
    static void forEach(Self& self, const Visit& visit);

    Abilities limits_;
    Computed<PathQuestion, PathResult> path_;
    Computed<PathQuestion, PathResult> rival_;
    Computed<OverlayQuestion, OverlayField> overlay_;
    Computed<BandQuestion, ValueBands> bands_;
    Computed<BandQuestion, ValueBands> rivalBands_;
    Computed<PathQuestion, LabReport> lab_;
    Computed<PathQuestion, std::optional<LongerRoute>> counterexample_;
    Computed<PathQuestion, std::optional<Reopening>> reopening_;
    Computed<Scenario, std::size_t> tableBytes_;
    Computed<Scenario, GameSolution> game_;
    Computed<LineQuestion, std::vector<Capture>> routes_;
    std::optional<Scenario> consented_;
    std::shared_ptr<const Evaluation> evaluation_;
};

} // namespace knightline::ui
