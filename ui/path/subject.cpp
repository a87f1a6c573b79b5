// The path's table.
#include "ui/path/subject.h"

#include "core/search/router.h"
#include "ui/commands/commands.h"
#include "ui/controls/layout.h"
#include "ui/path/captions.h"
#include "ui/path/exercises.h"
#include "ui/path/painters.h"
#include "ui/path/panels.h"
#include "ui/path/questions.h"
#include "ui/path/summaries.h"

namespace knightline::ui {
namespace {

/// The expansions, then the walk along the route.
Timeline searchTimeline(const ViewModel& model) {
    const auto movesIn = [](const auto& result) { return result ? movesOf(result->trace.route()).value_or(0) : 0; };
    return {model.searchSteps(), std::vector(std::max(movesIn(model.path), movesIn(model.rival)), 1)};
}

QWidget* makeHeuristicRow(Session& session) {
    return framed(row({plainLabel(Tr::tr("Heuristic")), {makeHeuristicPicker(session, Racer::Left), 1}}));
}

/// A square's story, where the side has no room for it.
QString storyTooltip(const Session& session, Square square, bool rival) {
    ViewModel side = session.model();
    if (side.view.view == kBoardView && side.view.panel == kOpenListPanel && !session.isPresenting())
        return {};
    if (rival && side.rival)
        side.path = side.rival;
    return squareStory(side, square, session.model().pathMoment(*side.path, session.playback().step()).tick).join('\n');
}

void addSearchCommands(Commands& commands, QMenu* menu, Session& session) {
    commands
        .add(menu, "fine", Tr::tr("Step through the neighbours"),
             [&session] { session.setView(&ViewState::fineSteps, !session.view().fineSteps); })
        .keys({QKeySequence("F")})
        .checkedIf([&session] { return session.view().fineSteps; })
        .enabledIf([&session] { return session.model().isPath() && notPredicting(session)(); });
    commands
        .add(nullptr, "jumpKey", Tr::tr("Jump to the step that expands the square under the pointer"),
             [&session] {
                 if (session.pointed())
                     session.jumpToExpansion(*session.pointed());
             })
        .keys({QKeySequence("J")});
}

} // namespace

Subject pathSubject() {
    return {
        .mode = Mode::Path,
        .title = QT_TRANSLATE_NOOP("Tr", "Shortest path"),
        .shortcut = "Ctrl+1",
        .views = {{.id = kBoardView,
                   .title = QT_TRANSLATE_NOOP("Tr", "Board"),
                   .panels = {{kOpenListPanel, "openPanel", QT_TRANSLATE_NOOP("Tr", "Open list"), 1, makeOpenListPanel},
                              {"code", "codePanel", QT_TRANSLATE_NOOP("Tr", "Code"), 2, makeSearchCodePanel},
                              {"settings", "settingsPanel", QT_TRANSLATE_NOOP("Tr", "Settings"), 3, makeSettingsPanel}},
                   .makeSide = makeHeuristicRow,
                   .timeline = searchTimeline,
                   .caption = searchCaption},
                  {.id = "race",
                   .title = QT_TRANSLATE_NOOP("Tr", "Race"),
                   .needs = {.rival = true},
                   .makeSide = [](Session& session) -> QWidget* { return card(makeRacePanel(session)); },
                   .timeline = searchTimeline,
                   .caption = searchCaption,
                   .boardTitle =
                       [](const ViewModel& model, bool rival) {
                           return summaryOf(rival ? model.view.rival : model.setup->settings);
                       }},
                  {.id = "lab",
                   .title = QT_TRANSLATE_NOOP("Tr", "Heuristic lab"),
                   .needs = {.lab = true},
                   .makeSide = [](Session& session) -> QWidget* { return card(makeLabPanel(session)); },
                   .timeline = searchTimeline,
                   .caption = searchCaption}},
        .paintSquares = paintSearch,
        .legend = searchLegend,
        .addCommands = addSearchCommands,
        .addNumbers = addSearchNumbers,
        .numberNames = searchNumberNames,
        .exercises = &kPathExercises,
        .answer = searchAnswer,
        .facts = searchFacts,
        .plotTimeline = plotOpenSets,
        .ask = askAboutSearch,
        .tooltip = storyTooltip};
}

} // namespace knightline::ui
