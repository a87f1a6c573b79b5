#pragma once

#include "ui/session/activities.h"
#include "ui/session/solvers.h"

#include <QRect>

#include <map>

namespace knightline::ui {

/// What a click on the board does.
enum class Interaction { Edit, Play, Predict, Look };

enum class Tool { Knight, Target, Pawn, Wall, Terrain, Erase };

/// All that the window shows, without a widget: the document, how it is viewed, its answers, and the time.
class Session : public QObject {
    Q_OBJECT

public:
    /// `subjects` must outlive it.
    Session(Setup setup, const Subjects& subjects);

    /// The user's own position.
    Document& ownDocument() { return own_; }
    /// The position on show: the user's own, a slide's, or a replay's.
    Document& document() { return *shown_; }
    const ViewModel& model() const { return model_; }
    const Setup& setup() const { return *model_.setup; }
    const ViewState& view() const { return model_.view; }
    Playback& playback() { return playback_; }
    const Playback& playback() const { return playback_; }
    const Solvers& solvers() const { return solvers_; }

    void setView(ViewState view);
    template <typename Value>
    void setView(Value ViewState::* field, std::type_identity_t<Value> value) {
        ViewState changed = view();
        changed.*field = std::move(value);
        setView(std::move(changed));
    }
    /// Starts the game again.
    void setPlayers(Players players);
    void setMode(Mode mode);
    void setSettings(SearchSettings settings, bool typed = false);
    std::string_view lastPanelOf(Mode mode) const { return lastPanels_.at(mode); }
    void setMarks(std::vector<Mark> marks);

    /// Shows another position and leaves the user's own as it is, until returnToOwn().
    void showSlide(Setup setup, ViewState view, int step);
    void returnToOwn();
    /// Whether the opening example is on show, as it was.
    bool showsExample() const;
    /// For a position that is opened or pasted: the user's settings, unless they are just the example's.
    SearchSettings settingsToInherit() const;
    bool showsOwn() const { return shown_ == &own_; }

    /// Shows the search behind one of the game's distances, until endReplay().
    void replaySearch(int from, int to);
    void endReplay() { end(Activity::Replay); }
    bool isReplaying() const { return activities_.contains(Activity::Replay); }

    /// Shows the plain board with the answers hidden, and makes clicks answers, until endQuiz() or another problem.
    void beginQuiz();
    void endQuiz() { end(Activity::Quiz); }
    bool isQuizzing() const { return activities_.contains(Activity::Quiz); }

    /// Goes to step 0, with the answer sketched in as after an edit.
    void sketchAnswer();
    /// Shows a student's steps in place of the search, up to the last legal one. Showing another document ends that.
    void follow(std::optional<StudentSteps> steps);
    /// While steps are followed, and until a tool is picked.
    void setClicksAreSteps(bool areSteps);

    /// Computes a new position in the background, and makes it an edit. Any other edit meanwhile cancels it.
    void editInBackground(const QString& name, std::function<Scenario(const Scenario&, const Progress&)> change);
    /// Gives a job that lives as long as the session a place in progress() and cancelWork().
    void watch(Job& job);
    /// Stops the work whose progress() is on show.
    void cancelWork();
    void solveAnyway();
    std::optional<double> progress() const;

    Interaction interaction() const;
    /// Also on a slide and while presenting, to ask "what if?".
    bool letsPiecesMove() const {
        return interaction() == Interaction::Edit || (interaction() == Interaction::Look && !isReplaying());
    }
    void setPresenting(bool presenting);
    bool isPresenting() const { return activities_.contains(Activity::Presenting); }
    Tool tool() const { return tool_; }
    /// Switches to the mode that the tool's piece belongs to.
    void setTool(Tool tool);
    /// What the terrain tool paints.
    int terrainCost() const { return terrainCost_; }
    void setTerrainCost(int cost);

    /// What a zoomed board shows, for a slide or a link to keep.
    const std::optional<QRect>& zoomedSquares() const { return zoomedSquares_; }
    void noteZoomedSquares(const std::optional<QRect>& squares) { zoomedSquares_ = squares; }

    /// The square under the pointer, on the board or in a list.
    std::optional<Square> pointed() const { return pointed_; }
    void point(std::optional<Square> square);
    /// Goes to the step that expands the square, if one does.
    void jumpToExpansion(Square square);

Q_SIGNALS:
    /// The model or the interaction has changed.
    void changed();
    /// A position has come in from outside, and the board should find its pieces.
    void arrived();
    /// Empty for the whole board.
    void zoomWanted(const std::optional<QRect>& squares);
    void pointedChanged();
    void progressed();
    /// A click while predicting, or on the next step.
    void answered(knightline::Square square);
    /// For the user: an edit that the rules forbid, news, and a warning and a failure that must not be missed.
    void refused(const std::exception_ptr& error);
    void announced(const QString& text);
    void warned(const QString& text);
    void failed(const QString& text);

private:
    void followDocument();
    void show(const Bookmark& bookmark);
    Bookmark here() { return {shown_, view(), playback_.step(), model_.setup}; }
    void end(Activity activity);
    void fitViewToSubject();
    void update();

    const Subjects& subjects_;
    Document own_;
    Document slide_;
    Document replay_;
    Document* shown_ = &own_;
    ActivityStack activities_;

    ViewModel model_;
    Playback playback_;
    Solvers solvers_;
    Job editJob_;
    std::vector<Job*> jobs_;

    std::map<Mode, std::string_view> lastPanels_;
    Tool tool_ = Tool::Target;
    bool slideHasTool_ = false; ///< A slide shows no tools, so a click edits it only once a key has picked one.
    int terrainCost_ = 5;
    bool clicksAreSteps_ = false;
    std::optional<Square> pointed_;
    std::optional<QRect> zoomedSquares_;
};

/// The position that a new window shows.
Setup openingExample(Mode mode = Mode::Path);
/// The heuristic in whole numbers that the example has, or would have with this piece.
std::string wholeMovesFormula(PathPiece piece);
/// What a file gets that names no settings. The command line's default leaves no search to watch.
SearchSettings watchableSettings();

} // namespace knightline::ui
