// How a subject, the path or the game, describes itself. Menus, tabs, slides and exports read these tables, and know
// neither subject by name.
#pragma once

#include "core/board/setup.h"
#include "ui/session/options_kind.h"

#include <QHash>
#include <QStringList>

#include <QRectF>
#include <knightline/error.h>
#include <memory>

class QMenu;
class QPainter;

class QWidget;

namespace knightline {
struct Input;
}

namespace knightline::ui {

class Canvas;
class Commands;
class Files;
class QueryAnswers;
class Session;
class Solver;
struct Abilities;
struct Answer;
struct BoardFrame;
struct SubjectChecking;
struct Exercises;
struct LegendEntry;
struct TaskKind;
struct ViewModel;
struct ViewState;
struct Theme;
struct Timeline;

// Ids are those of lesson files. Titles are marked with QT_TRANSLATE_NOOP, and translated when they are shown.

/// One of a view's panels, and its tab.
struct PanelTab {
    std::string_view id;
    const char* command;
    const char* title;
    int savedAs; ///< In the preferences.
    QWidget* (*make)(Session&);
};

enum class Tool { Knight, Target, Pawn, Wall, Terrain, Erase };

/// What a canvas is zoomed and panned to, in the view's own terms, so that an export of any size can show the same.
struct CanvasPart {
    double zoom;
    QPointF centre;
};

/// Where and how a canvas is exported.
struct CanvasSheet {
    QRectF rect;
    double smallestText;
    const Theme& theme;
    std::optional<CanvasPart> part;
};

using MakeSolver = std::unique_ptr<Solver> (*)(const Abilities& limits);

/// The functions that take a model are called only once it is solved.
struct View {
    std::string_view id;
    const char* title;
    std::vector<PanelTab> panels{};
    /// With panels, the controls above their tabs; without, all that is below the answer.
    QWidget* (*makeControls)(Session&);
    Timeline (*timeline)(const ViewModel&);
    QString (*caption)(const ViewModel&, int step);
    /// Over each of two boards: its name, at any time, and its count at a step.
    QString (*boardTitle)(const ViewModel&, bool rival) = nullptr;
    QString (*boardCount)(const ViewModel&, bool rival, int step) = nullptr;
    /// In place of the board: in the window, and in an export.
    Canvas* (*makeCanvas)(Session&) = nullptr;
    void (*paintCanvas)(QPainter&, const CanvasSheet&, const ViewModel&, int step) = nullptr;
    bool (*stepsThroughCode)(const ViewModel&) = nullptr; ///< At any time.
    int leastPanelWidth = 340;

    // For a view with options or results that its subject does not have.
    const OptionsKind* options = nullptr;
    MakeSolver makeSolver = nullptr;
    /// Whether its own results are in the model. Until then the model does not count as solved.
    bool (*isReady)(const ViewModel&) = nullptr;

    bool hasTwoBoards() const { return boardTitle != nullptr; }
};

/// What each {name} in a slide's text stands for.
using SlideNumbers = QHash<QString, QString>;

/// An online judge's problem, with the input of its statement's examples.
struct JudgeSample {
    const char* command;
    const char* title;
    const char* summary;
    const char* sample;
};

struct Subject {
    Mode mode;
    const char* title;
    const char* shortcut;
    JudgeSample problem;
    std::vector<View> views; ///< The first is the board, with the subject's panels.
    Setup example;           ///< What a new window shows.
    std::vector<Tool> tools; ///< Those that work in this subject alone, the usual one first.
    bool takesAnyPiece;      ///< Otherwise its piece is always a knight.

    // Its state.
    const OptionsKind* options;
    MakeSolver makeSolver;
    bool (*isSolved)(const ViewModel&);
    /// Where the transport goes when the model's view becomes `next`. Empty if it stays at its step.
    std::optional<int> (*stepAfterChange)(const ViewModel&, const ViewState& next, int step);
    /// Fills in a small position's results on the caller's thread, where there is no session to run the solver.
    void (*solveAtOnce)(ViewModel&, const Progress&);

    // At any time.
    void (*paintSquares)(QPainter&, const BoardFrame&);
    std::vector<LegendEntry> (*legend)(const ViewModel&, const Theme&);
    void (*addCommands)(Commands&, QMenu* viewMenu, QMenu* stepMenu, Session&);
    void (*addNumbers)(SlideNumbers&, const Session&, int slideStep);
    /// The names that addNumbers() can give for a slide with this view.
    QStringList (*numberNames)(const View&, const ViewState&);
    std::vector<const Exercises*> exercises;
    std::vector<const TaskKind*> tasks;
    /// Adds its own formats to the menus for exporting and for copying.
    void (*addExports)(Commands&, QMenu* exportMenu, QMenu* copyMenu, Session&, Files&);
    /// For a list of queries; nothing is worked out yet.
    std::shared_ptr<QueryAnswers> (*makeQueryAnswers)(std::shared_ptr<const Input>, PathPiece, const SearchSettings&);
    const SubjectChecking* checking;

    // While it is not solved.
    /// Why, if no job is running and none has failed or been cancelled.
    QString (*idleText)(const ViewModel&);
    /// The answer card, where the subject knows better than the general words.
    std::optional<Answer> (*unsolvedAnswer)(const ViewModel&);

    // Once it is solved.
    Answer (*answer)(const Session&);
    /// Where the action is, for a zoomed board to follow.
    Square (*focus)(const ViewModel&, double position, bool rival);
    /// Lines beside an exported board.
    QStringList (*facts)(const ViewModel&, double position);
    /// Behind the scrub bar's handle.
    void (*plotTimeline)(QPainter&, const QRectF&, const ViewModel&, int steps);

    /// Plain text for the square under the pointer; may be empty.
    QString (*tooltip)(const Session&, Square, bool rival) = nullptr;
    /// The steps before a piece sets off, if the transport counts its moves apart.
    int (*stepsBeforeMoves)(const ViewModel&) = nullptr;

    // For a subject that a person can play.
    bool (*isPlayedByPerson)(const ViewModel&) = nullptr;
    void (*clickPawn)(Session&, int pawn) = nullptr;
    void (*stopPlaying)(Session&) = nullptr;

    bool hasTool(Tool tool) const { return std::ranges::count(tools, tool) > 0; }
    const std::vector<PanelTab>& panels() const { return views.front().panels; }
    bool hasView(std::string_view id) const { return std::ranges::count(views, id, &View::id) > 0; }
    bool hasPanel(std::string_view id) const { return std::ranges::count(panels(), id, &PanelTab::id) > 0; }
    /// The board, if it has no such view.
    const View& viewOrBoard(std::string_view id) const {
        return hasView(id) ? *std::ranges::find(views, id, &View::id) : views.front();
    }
};

using Subjects = std::vector<Subject>;

inline const Subject& subjectFor(Mode mode, const Subjects& all) {
    return *std::ranges::find(all, mode, &Subject::mode);
}

/// Null for a tool that works in every subject.
inline const Subject* subjectWith(Tool tool, const Subjects& all) {
    const auto found = std::ranges::find_if(all, [tool](const Subject& subject) { return subject.hasTool(tool); });
    return found != all.end() ? &*found : nullptr;
}

/// Those of the subjects, and of their views.
inline std::vector<const OptionsKind*> optionsKindsOf(const Subjects& all) {
    std::vector<const OptionsKind*> kinds;
    for (const Subject& subject : all) {
        kinds.push_back(subject.options);
        for (const View& view : subject.views)
            if (view.options != nullptr)
                kinds.push_back(view.options);
    }
    return kinds;
}

/// All of them. ui/window lists them, and a Session is handed the list.
const Subjects& subjects();

/// The position that a new window shows: the example of this mode, or of the first subject.
inline Setup openingExample(std::optional<Mode> mode = {}) {
    return (mode ? subjectFor(*mode, subjects()) : subjects().front()).example;
}

} // namespace knightline::ui
