#include "ui/session/session.h"

#include "ui/session/slide_scope.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

namespace knightline::ui {
namespace {

/// The labels of the squares are no part of the problem.
bool poseTheSame(const Setup& a, const Setup& b) {
    return a.scenario == b.scenario && a.settings == b.settings && a.mode == b.mode;
}

} // namespace

SearchSettings watchableSettings() {
    return {.heuristic = "euclidean"};
}

std::string wholeMovesFormula(PathPiece piece) {
    if (piece == PathPiece::grid4())
        return "dx+dy";
    return piece.longLeg() == 1 ? "max(dx,dy)" : "ceil(max(dx,dy)/" + std::to_string(piece.longLeg()) + ')';
}

Session::Session(Setup setup, const Subjects& subjects)
    : subjects_(subjects), own_(std::move(setup)), solvers_(subjects), tool_(subjects.front().tools.front()) {
    for (const Subject& subject : subjects)
        lastPanels_[subject.mode] = subject.panels().front().id;
    for (Document* document : {&own_, &slide_, &replay_, &task_}) {
        connect(document, &Document::changed, this, [this, document] {
            if (document == shown_)
                followDocument();
        });
    }
    connect(&own_, &Document::wasReset, this,
            [this] { show({&own_, carriedOver(activities_.startAfresh().value_or(here()).view), 0}); });
    connect(&solvers_, &Solvers::resultArrived, this, &Session::update);
    connect(&solvers_, &Solvers::progressed, this, &Session::progressed);
    watch(editJob_);

    connect(&playback_, &Playback::stepChanged, this,
            [this] { model_.preview = model_.preview && playback_.step() == 0; });
    show({&own_, {}, 0});
}

void Session::followDocument() {

    const std::shared_ptr<const Setup> before = std::exchange(model_.setup, shown_->snapshot());
    const bool moved = before->scenario != setup().scenario;
    if (moved) {
        editJob_.cancel();
        forgetPosition(model_.view);
        model_.marks.clear();
    }
    if (!poseTheSame(*before, setup())) {
        model_.view = model_.view.with(SlideScope());
        withdrawAboutWhatIsShown();
        offeredUndo_ = nullptr;
        model_.preview = before->mode == setup().mode && !model_.steps;
        playback_.setTimeline(std::nullopt);
        playback_.seek(model_.steps ? Playback::kEnd : 0);
    }
    update();
}

void Session::show(const Bookmark& bookmark) {
    offeredUndo_ = nullptr;
    editJob_.cancel();
    shown_ = bookmark.document;
    playback_.setTimeline(std::nullopt);
    const bool outdated = bookmark.setup && !poseTheSame(*bookmark.setup, shown_->setup());
    playback_.seek(outdated ? 0 : bookmark.step);
    model_ = modelOf(shown_->snapshot(), bookmark.view, subjects_);
    if (outdated)
        forgetPosition(model_.view);
    withdrawAboutWhatIsShown();
    update();
}

void Session::end(Activity activity) {
    if (const std::optional<Bookmark> before = activities_.pop(activity))
        show(*before);
}

ViewState Session::carriedOver(const ViewState& view) const {
    ViewState kept{.panel = view.panel, .code = view.code};
    for (const OptionsKind* kind : optionsKindsOf(subjects_))
        if (kind->carryOver != nullptr)
            kind->carryOver(view, kept);
    return kept;
}

void Session::forgetPosition(ViewState& view) const {
    for (const OptionsKind* kind : optionsKindsOf(subjects_))
        if (kind->forgetPosition != nullptr)
            kind->forgetPosition(view, model_.scenario());
}

void Session::forgetPositionsOptions() {
    ViewState changed = view();
    forgetPosition(changed);
    setView(std::move(changed));
}

void Session::fitViewToSubject() {
    ViewState& view = model_.view;
    model_.subject = &subjectFor(setup().mode, subjects_);
    model_.viewRow = &model_.subject->viewOrBoard(view.view);
    view.view = model_.viewRow->id;
    if (view.panel == kNoPanel)
        return;
    if (view.panel.empty())
        view.panel = model_.subject->panels().front().id;
    for (const Subject& subject : subjects_)
        if (subject.hasPanel(view.panel))
            lastPanels_[subject.mode] = view.panel;
    view.panel = lastPanelOf(setup().mode);
}

void Session::update() {
    fitViewToSubject();
    model_.view.hideAnswers = activities_.hidesAnswers();
    solvers_.complete(model_, shown_->inGesture());
    if (const Subject* owner = subjectWith(tool_, subjects_); owner != nullptr && owner != model_.subject)
        tool_ = model_.subject->tools.front();
    if (pointed_ && !model_.scenario().board.contains(*pointed_))
        pointed_.reset();
    playback_.setTimeline(model_.timeline());
    Q_EMIT changed();
}

void Session::setView(ViewState view) {
    if (view == this->view())
        return;
    if (const std::optional<int> step = model_.subject->stepAfterChange(model_, view, playback_.step())) {
        playback_.setTimeline(std::nullopt);
        playback_.seek(*step);
    }
    if (view.view != this->view().view)
        withdrawAboutWhatIsShown();
    activities_.setHidesAnswers(view.hideAnswers);
    model_.view = std::move(view);
    update();
}

void Session::setMode(Mode mode) {
    endReplay();
    if (mode != setup().mode)
        tool_ = subjectFor(mode, subjects_).tools.front();
    if (showsExample() && mode != setup().mode) // Each problem has an example of its own.
        own_.reset(subjectFor(mode, subjects_).example);
    shown_->setMode(mode);
}

void Session::setModeFor(Tool tool) {
    if (const Subject* owner = subjectWith(tool, subjects_))
        setMode(owner->mode);
}

bool Session::showsExample() const {
    return showsOwn() && own_.history().count() == 0 && !own_.isModified() && own_.filePath().isEmpty() &&
           own_.setup() == subjectFor(own_.setup().mode, subjects_).example;
}

SearchSettings Session::settingsToInherit() const {
    return own_.setup().settings == SearchSettings{.heuristic = wholeMovesFormula(own_.setup().scenario.board.piece())}
               ? watchableSettings()
               : own_.setup().settings;
}

void Session::setSettings(SearchSettings settings, bool typed) {
    shown_->cancelGesture();
    Setup changed = setup();
    changed.settings = std::move(settings);
    shown_->edit(std::move(changed), Tr::tr("Change search settings"), typed);
}

void Session::setMarks(std::vector<Mark> marks) {
    if (marks == model_.marks)
        return;
    model_.marks = std::move(marks);
    Q_EMIT pointedChanged();
}

void Session::showSlide(Setup setup, ViewState view, int step) {
    shown_->cancelGesture();
    std::optional<Bookmark> own = activities_.pop(Activity::Slides);
    if (!own) {
        returnToOwn();
        own = here();
    }
    activities_.push(Activity::Slides, *own, view.hideAnswers);
    shown_ = nullptr;
    pointed_.reset(); // A finger leaves none of its own accord.
    slideHasTool_ = false;
    slide_.reset(std::move(setup));
    show({&slide_, std::move(view), step});
}

void Session::returnToOwn() {
    for (const Activity activity : {Activity::Slides, Activity::Replay, Activity::Task})
        end(activity);
}

void Session::replay(Setup setup) {
    if (shown_->inGesture())
        return;
    modeBeforeReplay_ = chosenMode();
    replay_.reset(std::move(setup));
    activities_.push(Activity::Replay, here(), false);
    show({&replay_, {}, 0});
    playback_.play();
}

void Session::showTask(Setup setup, ViewState view) {
    shown_->cancelGesture();
    if (isInTask() && poseTheSame(setup, task_.setup()))
        return setView(std::move(view));
    if (!isInTask())
        activities_.push(Activity::Task, here(), true);
    activities_.setHidesAnswers(view.hideAnswers);
    shown_ = nullptr;
    task_.reset(std::move(setup));
    show({&task_, std::move(view), 0});
}

void Session::sketchAnswer() {
    playback_.seek(0);
    model_.preview = true;
    Q_EMIT changed();
}

void Session::follow(std::optional<StudentSteps> steps) {
    if (steps == model_.steps)
        return;
    playback_.setTimeline(std::nullopt);
    playback_.seek(steps ? Playback::kEnd : 0);
    model_.steps = std::move(steps);
    model_.preview = false;
    update();
}

void Session::editInBackground(const QString& name, std::function<Scenario(const Scenario&, const Progress&)> change) {
    endReplay();
    shown_->cancelGesture();
    editJob_.start([setup = model_.setup,
                    change = std::move(change)](const Progress& progress) { return change(setup->scenario, progress); },
                   [this, name](Scenario scenario) {
                       shown_->edit({std::move(scenario), setup().mode, setup().settings, setup().notation}, name);
                   },
                   [this](const std::exception_ptr& error) { refuse(error); });
}

void Session::watch(Job& job) {
    jobs_.push_back(&job);
    connect(&job, &Job::progressed, this, &Session::progressed);
}

void Session::cancelWork() {
    if (const auto running = std::ranges::find_if(jobs_, &Job::isRunning); running != jobs_.end())
        (*running)->cancel();
    else
        solvers_.cancel();
    update();
}

void Session::solveAnyway() {
    solvers_.solveAnyway(model_.scenario());
    update();
}

std::optional<double> Session::progress() const {
    const auto running = std::ranges::find_if(jobs_, &Job::isRunning);
    return running != jobs_.end() ? (*running)->progress() : solvers_.progress();
}

Interaction Session::interaction() const {
    if (isInTask())
        return Interaction::Answer;
    if (model_.subject->isPlayedByPerson != nullptr && model_.subject->isPlayedByPerson(model_))
        return Interaction::Play;
    const bool hidesTools = isPresenting() || isReplaying() || (!showsOwn() && !slideHasTool_);
    return hidesTools || model_.viewRow->makeCanvas != nullptr ? Interaction::Look : Interaction::Edit;
}

void Session::setPresenting(bool presenting) {
    shown_->cancelGesture();
    activities_.pop(Activity::Presenting);
    if (presenting) // It replaces nothing that must come back.
        activities_.push(Activity::Presenting, {}, true);
    if (showsOwn()) // A task's marks are part of its question, and a slide's part of its picture.
        model_.marks.clear();
    model_.preview = false;
    update();
}

void Session::setTool(Tool tool) {
    endReplay();
    setModeFor(tool);
    tool_ = tool;
    slideHasTool_ = true;

    // Picking up a tool is asking to edit.
    for (const Subject& subject : subjects_)
        if (subject.stopPlaying != nullptr)
            subject.stopPlaying(*this);
    if (model_.viewRow->makeCanvas != nullptr)
        setView(&ViewState::view, kBoardView);
    Q_EMIT changed();
}

void Session::setTerrainCost(int cost) {
    terrainCost_ = cost;
    Q_EMIT changed();
}

void Session::setMessage(std::optional<Message> message) {
    const bool isRefusal = message && message->kind == Message::Kind::Refusal && message->about == About::WhatIsShown;
    message_ = std::move(message);
    if (std::exchange(model_.showsGhosts, isRefusal) != isRefusal)
        Q_EMIT changed();
    Q_EMIT messageChanged();
}

void Session::refuse(const QString& reason) {

    setMessage({{reason, Message::Kind::Refusal, About::WhatIsShown}});
}

void Session::refuse(const std::exception_ptr& error) {
    refuse(describe(error, model_.notation()));
}

void Session::withdraw(About about) {
    if (message_ && message_->about == about)
        dismissMessage();
}

void Session::withdrawAboutWhatIsShown() {
    withdraw(About::WhatIsShown);
    withdraw(About::Typing);
}

void Session::offerUndo(std::function<void()> undo) {
    offeredUndo_ = std::move(undo);
}

void Session::undo() {
    offeredUndo_ ? std::exchange(offeredUndo_, nullptr)() : shown_->undo();
}

void Session::point(std::optional<Square> square) {
    if (std::exchange(pointed_, square) != square)
        Q_EMIT pointedChanged();
}

} // namespace knightline::ui
