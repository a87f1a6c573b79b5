// A run of the student's own program, as the subjects' views see it.
#pragma once

#include "ui/judge/watched.h"
#include "ui/session/view_model.h"

#include <QRect>

namespace knightline::ui {

/// One of a view's options. No slide keeps it, and opening another position ends it.
struct ShownRun {
    std::optional<Mode> mode{};           ///< None unless a program is being watched.
    std::shared_ptr<const Watched> run{}; ///< The latest, which may be of an earlier position.
    bool followsEdit = false;             ///< It was started by an edit of the position.

    friend bool operator==(const ShownRun&, const ShownRun&) = default;
};

/// The case that the judge would pose for these pieces.
check::Case caseOf(const Scenario& position, const check::JudgeProblem& problem);
bool isRunOf(const Watched& run, const Scenario& position);
/// Null until the run on this very position is on show.
const Watched* shownRun(const ViewModel& model);
/// Null unless this is the step at which the run went wrong.
const watch::FirstWrong* wrongAt(const ViewModel& model, int step);
/// Where a run has more to say than its step does.
std::optional<QString> runCaption(const ViewModel& model, int step);

/// With room for the routes between the pieces.
QRect squaresAround(const check::Case& one, int boardSide);
/// Those, and the place where it went wrong.
QRect squaresAround(const Watched& run);

} // namespace knightline::ui
