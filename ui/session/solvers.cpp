#include "ui/session/solvers.h"

#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <cmath>

namespace knightline::ui {

Solvers::Solvers(const Subjects& subjects, const Abilities& limits) : limits_(limits) {
    for (const Subject& subject : subjects)
        add(subject.makeSolver);
    // These come later, so that they can build on their subject's results.
    for (const Subject& subject : subjects)
        for (const View& view : subject.views)
            if (view.makeSolver != nullptr)
                add(view.makeSolver);
}

void Solvers::add(MakeSolver make) {
    Solver& solver = *solvers_.emplace_back(make(limits_));
    solver.whenOneFinishes([this] { Q_EMIT resultArrived(); });
    for (Computation* each : solver.computations()) {
        computations_.push_back(each);
        connect(&each->job(), &Job::progressed, this, &Solvers::progressed);
    }
}

void Solvers::complete(ViewModel& model, bool dragging) {
    // The model lets go first, so that a job can free the old result before it builds the new one.
    model = {.setup = model.setup,
             .view = model.view,
             .subject = model.subject,
             .viewRow = model.viewRow,
             .preview = model.preview,
             .showsGhosts = model.showsGhosts,
             .marks = model.marks,
             .steps = model.steps};
    if (model.scenario().board.area() > limits_.mostSquares) {
        model.error = std::make_exception_ptr(
            Failure(Tr::tr("The page solves boards of up to %1×%1 squares. The desktop program solves this one.")
                        .arg(qRound(std::sqrt(limits_.mostSquares)))));
        std::ranges::for_each(computations_, &Computation::clear);
        return;
    }
    for (const std::unique_ptr<Solver>& solver : solvers_)
        solver->complete(model, dragging);
}

void Solvers::cancel() {
    std::ranges::for_each(computations_, &Computation::cancel);
}

void Solvers::solveAnyway(const Scenario& scenario) {
    for (const std::unique_ptr<Solver>& solver : solvers_)
        solver->consentTo(scenario);
    std::ranges::for_each(computations_, &Computation::retry);
}

std::optional<double> Solvers::progress() const {
    for (const Computation* each : computations_)
        if (each->job().isRunning())
            return each->job().progress();
    return std::nullopt;
}

} // namespace knightline::ui
