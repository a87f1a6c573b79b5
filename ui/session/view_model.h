#pragma once

#include "ui/session/computed.h"
#include "ui/session/playback.h"
#include "ui/session/subject.h"
#include "ui/session/view_state.h"

namespace knightline::ui {

/// A ring on a square, or an arrow to it: the presenter's, or a task's.
struct Mark {
    enum class Kind { Pointer, Right, Wrong };
    Square square;
    std::optional<Square> from{};
    Kind kind = Kind::Pointer;
    friend bool operator==(const Mark&, const Mark&) = default;
};

/// Steps that a student's program has printed.
struct StudentSteps {
    QString log;
    Notation notation;

    friend bool operator==(const StudentSteps&, const StudentSteps&) = default;
};

/// Everything that a picture is made from, the position in time aside. All results in it answer `setup`.
/// A copy is safe to paint on another thread.
struct ViewModel {
    std::shared_ptr<const Setup> setup{};
    ViewState view{};
    const Subject* subject = nullptr; ///< Of the setup's mode.
    const View* viewRow = nullptr;    ///< Of view.view, in the subject's table.

    // The solvers fill these in.
    Status status = Status::Idle; ///< Of the answer.
    std::exception_ptr error{};
    bool interrupted = false;   ///< Something besides the answer was cancelled.
    bool coloursGround = false; ///< A result gives each square a colour, which the terrain must not change.
    ValuesByType results{};     ///< Each subject's own, and any view's.

    bool preview = false;     ///< Just edited: the answer's route is sketched in before the first step.
    bool showsGhosts = false; ///< An edit was refused, perhaps for a piece of the other mode.
    std::vector<Mark> marks{};
    std::optional<StudentSteps> steps{}; ///< The results follow them.

    const Scenario& scenario() const { return setup->scenario; }
    Notation notation() const { return notationFor(setup->scenario.board, setup->notation); }
    /// The piece that moves on the board.
    PathPiece piece() const { return subject->takesAnyPiece ? scenario().board.piece() : PathPiece(); }
    bool isSolved() const {
        return subject->isSolved(*this) && (viewRow->isReady == nullptr || viewRow->isReady(*this));
    }
    /// Two boards are on show, each with its result.
    bool showsRace() const { return viewRow->hasTwoBoards() && isSolved(); }
    /// The transport steps through a computation, and not through moves on the board.
    bool stepsThroughCode() const { return viewRow->stepsThroughCode != nullptr && viewRow->stepsThroughCode(*this); }
    /// Empty until the answer is there.
    std::optional<Timeline> timeline() const;

    /// Makes a result's status and error those of the answer.
    void adoptStatusOf(const Computation& result);
};

/// With the results for a small position, which are worked out on the caller's thread.
ViewModel solvedModelOf(const Setup& setup, ViewState view, const Subjects& subjects, const Progress& progress = {});
/// With no results yet.
ViewModel modelOf(std::shared_ptr<const Setup> setup, ViewState view, const Subjects& subjects);

} // namespace knightline::ui
