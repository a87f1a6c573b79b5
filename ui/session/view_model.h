#pragma once

#include "core/game/table_walk.h"
#include "ui/session/computed.h"
#include "ui/session/playback.h"
#include "ui/session/results.h"
#include "ui/session/subject.h"

namespace knightline::ui {

/// A ring on a square, or an arrow to it: the presenter's, or a quiz's.
struct Mark {
    enum class Kind { Pointer, Right, Wrong };
    Square square;
    std::optional<Square> from{};
    Kind kind = Kind::Pointer;
    friend bool operator==(const Mark&, const Mark&) = default;
};

/// Where one search stands at a position of the timeline.
struct PathMoment {
    Tick tick = 0;
    Tick previousTick = 0; ///< Where the transport's last step ended. What came later is being animated.
    double growth = 1;     ///< Of that animation, from 0 to 1.
    bool finished = false;
    double hops = 0; ///< Along the route.
};

/// Where the game stands at a position of the timeline.
struct GameMoment {
    CaptureOrder made;         ///< The captures that are complete.
    std::optional<int> next{}; ///< The pawn that the knight is on its way to.
    double along = 0;          ///< Of that way, from 0 to 1.

    GameState state() const { return stateAfter(made); }
};

/// Everything that a picture is made from, the position in time aside. All results in it answer `setup`.
/// A copy is safe to paint on another thread.
struct ViewModel {
    std::shared_ptr<const Setup> setup{};
    ViewState view{};
    const Subject* subject = nullptr; ///< Of the setup's mode.
    const View* viewRow = nullptr;    ///< Of view.view, in the subject's table.

    Status status = Status::Idle; ///< Of the answer.
    std::exception_ptr error{};
    std::size_t bytesAwaitingConsent = 0;
    bool interrupted = false; ///< Something besides the answer was cancelled.
    std::exception_ptr overlayError{};

    std::shared_ptr<const PathResult> path{};
    std::shared_ptr<const PathResult> rival{};
    std::shared_ptr<const OverlayField> overlay{};
    std::shared_ptr<const ValueBands> bands{};
    std::shared_ptr<const ValueBands> rivalBands{};

    std::shared_ptr<const GameSolution> game{};
    CaptureOrder order{};                                 ///< As far as it goes before a person must choose.
    std::shared_ptr<const std::vector<Capture>> routes{}; ///< Of `order`; may arrive later.
    std::shared_ptr<const Evaluation> evaluation{};
    std::shared_ptr<const TableWalk> table{};

    bool preview = false;     ///< Just edited: the answer's route is sketched in before the first step.
    bool showsGhosts = false; ///< An edit was refused, perhaps for a piece of the other mode.
    std::vector<Mark> marks{};
    std::optional<StudentSteps> steps{}; ///< `path` follows them.

    const Scenario& scenario() const { return setup->scenario; }
    bool isSolved() const { return path || game; }
    /// The transport steps through a computation, and not through the captures of a game.
    bool stepsThroughCode() const { return evaluation || table; }
    bool isPath() const { return setup->mode == Mode::Path; }
    Notation notation() const { return notationFor(setup->scenario.board, setup->notation); }
    std::optional<Square> unreachablePawn() const;

    /// Null unless a student's steps have been followed.
    const check::StepsReport* followed() const { return path && path->followed ? &*path->followed : nullptr; }
    bool showsFault() const {
        return followed() != nullptr && followed()->fault && (followed()->logged || !steps->areUnderWay);
    }

    /// Empty until the answer is there.
    std::optional<Timeline> timeline() const;
    /// The transport's steps before the knight sets off; in a race, the slower search's.
    int searchSteps() const;
    /// The transport's step that shows an expansion whole.
    int stepForExpansion(int expansion) const;
    PathMoment pathMoment(const PathResult& result, double position) const;
    GameMoment gameMoment(double position) const;
    /// The moves of the first captures of `order`.
    int movesAfter(int captures) const;
    /// Whether `order` is a whole game.
    bool gameIsComplete() const { return game && std::ssize(order) == game->pawnCount(); }
    /// The index of the first capture of `order` that is not among the best.
    std::optional<int> firstMistake() const;
};

/// With no results yet.
ViewModel modelOf(std::shared_ptr<const Setup> setup, ViewState view, const Subjects& subjects);

} // namespace knightline::ui
