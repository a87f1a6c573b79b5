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

#include <QFormLayout>

namespace knightline::ui {
namespace {

/// The expansions, then the walk along the route.
Timeline searchTimeline(const ViewModel& model) {
    const auto movesIn = [](const auto& result) { return result ? movesOf(result->trace.route()).value_or(0) : 0; };
    if (model.followed() != nullptr && model.followed()->fault) // It stops at the fault.
        return {model.searchSteps()};
    return {model.searchSteps(), std::vector(std::max(movesIn(model.path), movesIn(model.rival)), 1)};
}

QWidget* makeHeuristicRow(Session& session) {
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Heuristic"), makeHeuristicField(session, Racer::Left));
    return framed(form);
}

/// A square's story, where the side has no room for it.
QString storyTooltip(const Session& session, Square square, bool rival) {
    ViewModel side = session.model();
    if (side.view.view == kBoardView && side.view.panel == kOpenListPanel && !session.isPresenting() && !side.steps)
        return {};
    if (rival && side.rival)
        side.path = side.rival;
    return squareStory(side, square, session.model().pathMoment(*side.path, session.playback().step()).tick).join('\n');
}

void addSearchCommands(Commands& commands, QMenu* viewMenu, QMenu* menu, Session& session) {
    commands
        .add(menu, "fine", Tr::tr("Step through the neighbours"),
             [&session] { session.setView(&ViewState::fineSteps, !session.view().fineSteps); })
        .keys({QKeySequence("F")})
        .checkedIf([&session] { return session.view().fineSteps; })
        .enabledIf([&session] { return session.model().isPath() && notPredicting(session)(); });
    QMenu* colours = viewMenu->addMenu(Tr::tr("Colour by"));
    for (const auto& [name, each] :
         {std::pair{"colourByState", Colouring::State}, {"colourByG", Colouring::G}, {"colourByF", Colouring::F}})
        commands.add(colours, name, nameOf(each), [&session, picked = each] { colourBy(session, picked); })
            .checkedIf([&session, picked = each] { return session.view().colouring == picked; })
            .enabledIf([&session] { return session.model().isPath() && notPredicting(session)(); });
    commands
        .add(nullptr, "nextColouring", Tr::tr("Colour by g, by f, or by state"),
             [&session] {
                 const Colouring now = session.view().colouring;
                 colourBy(session, now == Colouring::State ? Colouring::G
                                   : now == Colouring::G   ? Colouring::F
                                                           : Colouring::State);
             })
        .keys({QKeySequence("C")})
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
        .problem = {"kamaCoderSample", QT_TRANSLATE_NOOP("Tr", "KamaCoder 127"),
                    "6\n5 2 5 4\n1 1 2 2\n1 1 8 8\n1 1 8 7\n2 1 3 3\n4 6 4 6\n"},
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
                           return summaryOf(rival ? model.view.rival : model.setup->settings,
                                            model.scenario().board.piece());
                       },
                   .boardCount = raceCount},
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
        .exercises = {&kPathExercises, &kAdmissibleExercises},
        .answer = searchAnswer,
        .focus = searchFocus,
        .facts = searchFacts,
        .plotTimeline = plotOpenSets,
        .ask = askAboutSearch,
        .tooltip = storyTooltip};
}

} // namespace knightline::ui
