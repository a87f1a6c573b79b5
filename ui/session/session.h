#pragma once

#include "ui/session/activities.h"
#include "ui/session/message.h"
#include "ui/session/solvers.h"

#include <QRect>

#include <map>

namespace knightline::ui {

/// What a click on the board does.
enum class Interaction { Edit, Play, Answer, Look };

/// All that the window shows, without a widget: the document, how it is viewed, its answers, and the time.
class Session : public QObject {
    Q_OBJECT

public:
    /// `subjects` must outlive it.
    Session(Setup setup, const Subjects& subjects);

    /// The user's own position.
    Document& ownDocument() { return own_; }
    /// The position on show: the user's own, a slide's, a replay's or a task's.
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
    /// Changes one of a subject's or a view's options.
    template <typename Options, typename Value>
    void setOption(Value Options::* field, std::type_identity_t<Value> value) {
        ViewState changed = view();
        changed.options.edit<Options>().*field = std::move(value);
        setView(std::move(changed));
    }
    /// With only the options that stay when another position is opened.
    ViewState carriedOver(const ViewState& view) const;
    /// Clears the options that belong to the position on show, such as a line of play.
    void forgetPositionsOptions();
    void setMode(Mode mode);
    /// Switches to the subject that has this tool, unless all have it.
    void setModeFor(Tool tool);
    /// The mode that the user has chosen, which a replay does not change.
    Mode chosenMode() const { return isReplaying() ? modeBeforeReplay_ : setup().mode; }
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

    /// Plays another problem, such as the search behind one of the game's distances, until endReplay().
    void replay(Setup setup);
    void endReplay() { end(Activity::Replay); }
    bool isReplaying() const { return activities_.contains(Activity::Replay); }

    /// Shows a task's position, and makes clicks answers, until endTask(). The same position keeps its step.
    void showTask(Setup setup, ViewState view);
    void endTask() { end(Activity::Task); }
    bool isInTask() const { return activities_.contains(Activity::Task); }

    /// Goes to step 0, with the answer sketched in as after an edit.
    void sketchAnswer();
    /// Shows a student's steps in place of the search, up to the last legal one. Showing another document ends that.
    void follow(std::optional<StudentSteps> steps);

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

    // Each of these has a signal below, which says what it is for.
    void noteArrival() { Q_EMIT arrived(); }
    void zoomTo(const std::optional<QRect>& squares) { Q_EMIT zoomWanted(squares); }
    void answer(const QString& reply) { Q_EMIT answered(reply); }

    /// There is one at a time.
    const std::optional<Message>& message() const { return message_; }
    void announce(const QString& text, About about = About::WhatIsShown) {
        setMessage({{text, Message::Kind::News, about}});
    }
    void warn(const QString& text, About about = About::WhatIsShown) {
        setMessage({{text, Message::Kind::Warning, about}});
    }
    void fail(const QString& text, About about = About::WhatIsShown) {
        setMessage({{text, Message::Kind::Failure, about}});
    }
    /// For an edit that the rules forbid. What is in the way may be a piece of the other mode, so those show faintly.
    void refuse(const QString& reason);
    void refuse(const std::exception_ptr& error);
    /// For when the cause of any such message has gone.
    void withdraw(About about);
    void dismissMessage() { setMessage(std::nullopt); }

    /// Makes this the next undo(), until the position is edited. Null takes the offer back.
    void offerUndo(std::function<void()> undo);
    bool canUndo() const { return offeredUndo_ || shown_->history().canUndo(); }
    void undo();
    /// The view and the step of the user's own position, also while something else is on show.
    Bookmark ownPlace() { return activities_.lowestBookmark().value_or(here()); }

Q_SIGNALS:
    /// The model or the interaction has changed.
    void changed();
    /// A position has come in from outside, and the board should find its pieces.
    void arrived();
    /// Empty for the whole board.
    void zoomWanted(const std::optional<QRect>& squares);
    void pointedChanged();
    void progressed();
    /// A click during a task.
    void answered(const QString& reply);
    void messageChanged();

private:
    void setMessage(std::optional<Message> message);
    void withdrawAboutWhatIsShown();
    void followDocument();
    void show(const Bookmark& bookmark);
    Bookmark here() { return {shown_, view(), playback_.stepToKeep(), model_.setup}; }
    void end(Activity activity);
    void forgetPosition(ViewState& view) const;
    void fitViewToSubject();
    void update();

    const Subjects& subjects_;
    Document own_;
    Document slide_;
    Document replay_;
    Document task_;
    Document* shown_ = &own_;
    ActivityStack activities_;

    ViewModel model_;
    Playback playback_;
    Solvers solvers_;
    Job editJob_;
    std::vector<Job*> jobs_;

    std::map<Mode, std::string_view> lastPanels_;
    Mode modeBeforeReplay_{};
    Tool tool_;
    bool slideHasTool_ = false; ///< A slide shows no tools, so a click edits it only once a key has picked one.
    int terrainCost_ = 5;

    std::optional<Square> pointed_;
    std::optional<QRect> zoomedSquares_;
    std::optional<Message> message_;
    std::function<void()> offeredUndo_;
};

/// The heuristic in whole numbers that the example has, or would have with this piece.
std::string wholeMovesFormula(PathPiece piece);
/// What a file gets that names no settings. The command line's default leaves no search to watch.
SearchSettings watchableSettings();

} // namespace knightline::ui
