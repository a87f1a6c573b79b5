// The path's table.
#include "ui/path/subject.h"

#include "core/search/router.h"
#include "ui/commands/commands.h"
#include "ui/path/captions.h"
#include "ui/path/checking.h"
#include "ui/path/exercises.h"
#include "ui/path/exports.h"
#include "ui/path/painters.h"
#include "ui/path/panels.h"
#include "ui/path/queries.h"
#include "ui/path/solver.h"
#include "ui/path/summaries.h"
#include "ui/path/tasks.h"
#include "ui/session/caption.h"
#include "ui/session/slide_scope.h"
#include "ui/widgets/layout.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace knightline::ui {
namespace {

void focusFormula() {
    for (QWidget* widget : QApplication::allWidgets()) {
        if (auto* field = qobject_cast<QLineEdit*>(widget);
            field != nullptr && field->isVisible() && field->objectName() == "formula") {
            field->setFocus();
            field->selectAll();
        }
    }
}

/// The expansions, then the walk along the route.
Timeline searchTimeline(const ViewModel& model) {
    const auto movesIn = [](const auto& result) { return result ? movesOf(result->trace.route()).value_or(0) : 0; };
    if (followedSteps(model) != nullptr && followedSteps(model)->fault) // It stops at the fault.
        return {searchSteps(model)};
    return {searchSteps(model),
            std::vector(std::max(movesIn(searchResults(model).path), movesIn(searchResults(model).rival)), 1)};
}

std::optional<int> searchStepAfterChange(const ViewModel& model, const ViewState& next, int step) {
    const SearchOptions& before = searchOptions(model.view);
    const SearchOptions& after = searchOptions(next);
    if ((next.view == kRaceView) != (model.view.view == kRaceView) || after.rival != before.rival ||
        after.source != before.source)
        return 0;
    const PathResult* path = searchResults(model).path.get();
    if (after.fineSteps == before.fineSteps || path == nullptr)
        return std::nullopt;
    const Tick tick = pathMoment(model, *path, step).tick;
    return after.fineSteps ? path->trace.fineStepOf(tick) : stepOf(tick);
}

std::optional<Answer> answerWithoutTarget(const ViewModel& model) {
    if (model.error || model.status != Status::Idle)
        return std::nullopt;
    return Answer{Tr::tr("No target"), statusText(model)};
}

Answer answerWithOverlayError(const Session& session) {
    Answer answer = searchAnswer(session);
    if (const std::exception_ptr& error = searchResults(session.model()).overlayError)
        answer.detail = describe(error, session.model().notation());
    return answer;
}

QWidget* makeHeuristicRow(Session& session) {
    return framed(column(
        {hintLabel("heuristicHint", Tr::tr("The heuristic h guesses the moves left, from the distances dx and dy:")),
         makeHeuristicField(session, Racer::Left)},
        2));
}

/// A square's story, where no panel tells it.
QString storyTooltip(const Session& session, Square square, bool rival) {
    ViewModel shown = session.model();
    if (shown.view.view == kBoardView && shown.view.panel == kOpenListPanel && !session.isPresenting() &&
        !shown.steps && shownRecord(shown) == nullptr)
        return {};
    auto& results = shown.results.edit<SearchResults>();
    if (rival && results.rival)
        results.path = results.rival;
    return squareStory(shown, square, pathMoment(session.model(), *results.path, session.playback().step()).tick)
        .join('\n');
}

void addSearchCommands(Commands& commands, QMenu* viewMenu, QMenu* menu, Session& session) {
    commands
        .add(menu, "fine", Tr::tr("Step through the neighbours"),
             [&session] { session.setOption(&SearchOptions::fineSteps, !searchOptions(session.view()).fineSteps); })
        .keys({QKeySequence("F")})
        .checkedIf([&session] { return searchOptions(session.view()).fineSteps; })
        .enabledIf([&session] { return session.setup().mode == Mode::Path && notInTask(session)(); });
    commands
        .add(viewMenu, "tryHeuristic", Tr::tr("Try a heuristic"),
             [&session] {
                 ViewState view = session.view();
                 view.view = kLabView;
                 view.hideAnswers = false;
                 view.options.edit<SearchOptions>().triesHeuristic = true;
                 SearchSettings settings = session.setup().settings;
                 settings.algorithm = takesHeuristic(settings.algorithm) ? settings.algorithm : Algorithm::AStar;
                 session.setSettings(settings);
                 session.setView(view.with(SlideScope()));
                 QTimer::singleShot(0, &session, focusFormula); // By then the lab is laid out.
             })
        .keys({QKeySequence("H")})
        .enabledIf([&session] { return session.setup().mode == Mode::Path && notInTask(session)(); });
    QMenu* colours = viewMenu->addMenu(Tr::tr("Colour by"));
    for (const auto& [name, each] :
         {std::pair{"colourByState", Colouring::State}, {"colourByG", Colouring::G}, {"colourByF", Colouring::F}})
        commands.add(colours, name, nameOf(each), [&session, picked = each] { colourBy(session, picked); })
            .checkedIf([&session, picked = each] { return searchOptions(session.view()).colouring == picked; })
            .enabledIf([&session] { return session.setup().mode == Mode::Path && notInTask(session)(); });
    commands
        .add(nullptr, "nextColouring", Tr::tr("Colour by g, by f, or by state"),
             [&session] {
                 const Colouring now = searchOptions(session.view()).colouring;
                 colourBy(session, now == Colouring::State ? Colouring::G
                                   : now == Colouring::G   ? Colouring::F
                                                           : Colouring::State);
             })
        .keys({QKeySequence("C")})
        .enabledIf([&session] { return session.setup().mode == Mode::Path && notInTask(session)(); });
    commands
        .add(nullptr, "jumpKey", Tr::tr("Jump to the step that expands the square under the pointer"),
             [&session] {
                 if (session.pointed())
                     jumpToExpansion(session, *session.pointed());
             })
        .keys({QKeySequence("J")});
}

} // namespace

Subject pathSubject() {
    return {
        .mode = Mode::Path,
        .title = QT_TRANSLATE_NOOP("Tr", "Shortest path"),
        .shortcut = "Ctrl+1",
        .problem = {"kamaCoderSample", QT_TRANSLATE_NOOP("Tr", "KamaCoder 127"),
                    QT_TRANSLATE_NOOP(
                        "Tr", "KamaCoder 127 asks for a knight's fewest moves on 1000×1000. These are its examples."),
                    "6\n5 2 5 4\n1 1 2 2\n1 1 8 8\n1 1 8 7\n2 1 3 3\n4 6 4 6\n"},
        .views = {{.id = kBoardView,
                   .title = QT_TRANSLATE_NOOP("Tr", "Board"),
                   .panels = {{kOpenListPanel, "openPanel", QT_TRANSLATE_NOOP("Tr", "Open list"), 1,
                               [](Session& session) { return makeOpenListPanel(session, true); }},
                              {"code", "codePanel", QT_TRANSLATE_NOOP("Tr", "Code"), 2, makeSearchCodePanel},
                              {"settings", "settingsPanel", QT_TRANSLATE_NOOP("Tr", "Settings"), 3, makeSettingsPanel}},
                   .makeControls = makeHeuristicRow,
                   .timeline = searchTimeline,
                   .caption = searchCaption},
                  {.id = kRaceView,
                   .title = QT_TRANSLATE_NOOP("Tr", "Race"),
                   .makeControls = [](Session& session) -> QWidget* { return card(makeRacePanel(session)); },
                   .timeline = searchTimeline,
                   .caption = searchCaption,
                   .boardTitle =
                       [](const ViewModel& model, bool rival) {
                           return summaryOf(rival ? searchOptions(model.view).rival : model.setup->settings,
                                            model.scenario().board.piece());
                       },
                   .boardCount = raceCount},
                  {.id = kLabView,
                   .title = QT_TRANSLATE_NOOP("Tr", "Heuristic lab"),
                   .makeControls = [](Session& session) -> QWidget* { return card(makeLabPanel(session)); },
                   .timeline = searchTimeline,
                   .caption = searchCaption,
                   .makeSolver = [](const Abilities&) -> std::unique_ptr<Solver> {
                       return std::make_unique<LabSolver>();
                   }}},
        .example = {{Board(8, 8), {1, 1}, Square{6, 6}}, Mode::Path, {.heuristic = wholeMovesFormula({})}},
        .tools = {Tool::Target, Tool::Terrain},
        .takesAnyPiece = true,
        .options = &searchOptionsKind(),
        .makeSolver = [](const Abilities&) -> std::unique_ptr<Solver> { return std::make_unique<SearchSolver>(); },
        .isSolved = [](const ViewModel& model) { return searchResults(model).path != nullptr; },
        .stepAfterChange = searchStepAfterChange,
        .solveAtOnce = solveSearchAtOnce,
        .paintSquares = paintSearch,
        .legend = searchLegend,
        .addCommands = addSearchCommands,
        .addNumbers = addSearchNumbers,
        .numberNames = searchNumberNames,
        .exercises = {&kPathExercises, &kAdmissibleExercises},
        .tasks = {&kExpandTask, &kHeuristicTask},
        .addExports = addSearchExports,
        .makeQueryAnswers = makeSearchAnswers,
        .checking = &searchChecking(),
        .idleText =
            [](const ViewModel&) {
                return Tr::tr("Choose the Target tool and click a square to give the knight somewhere to go.");
            },
        .unsolvedAnswer = answerWithoutTarget,
        .answer = answerWithOverlayError,
        .focus = searchFocus,
        .facts = searchFacts,
        .plotTimeline = plotOpenSets,

        .tooltip = storyTooltip,
        .stepsBeforeMoves = searchSteps};
}

} // namespace knightline::ui
