#pragma once

#include "ui/game/model.h"
#include "ui/session/solver.h"

namespace knightline::ui {

/// Makes the GameResults.
class GameSolver final : public Solver {
public:
    /// Larger games are solved when a drag ends, not during it.
    static constexpr int kMostPawnsWhileDragging = 20;
    /// Larger games wait for the user's consent.
    static constexpr int kMostPawnsUnasked = 22;

    explicit GameSolver(const Abilities& limits);
    void complete(ViewModel& model, bool dragging) override;
    void consentTo(const Scenario& scenario) override;

private:
    struct LineQuestion {
        Scenario scenario;
        CaptureOrder order;
        friend bool operator==(const LineQuestion&, const LineQuestion&) = default;
    };
    struct RecordQuestion {
        std::shared_ptr<const GameSolution> game;
        RecordSource<TableRecord> source;
        friend bool operator==(const RecordQuestion&, const RecordQuestion&) = default;
    };

    void completeGame(ViewModel& model, bool dragging);
    void completeLine(ViewModel& model);
    void completeTable(ViewModel& model);

    int mostPawns_;
    Computed<Scenario, std::size_t> tableBytes_;
    Computed<Scenario, GameSolution> game_;
    Computed<LineQuestion, std::vector<Capture>> routes_;
    Computed<RecordQuestion, RecordedFill> recorded_;
    std::optional<Scenario> consented_;
    std::shared_ptr<const Evaluation> evaluation_;
};

void solveGameAtOnce(ViewModel& model, const Progress& progress);

} // namespace knightline::ui
