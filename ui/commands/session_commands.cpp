// The actions that work on the session alone: editing, viewing and playing.
#include "core/board/generate.h"
#include "ui/commands/commands.h"
#include "ui/controls/dialogs.h"
#include "ui/text/words.h"

#include <QCheckBox>
#include <QRandomGenerator>

namespace knightline::ui {
namespace {

Commands::Condition editable(Session& session) {
    return [&session] {
        return !session.isPresenting() && !session.isReplaying() && session.interaction() != Interaction::Predict;
    };
}

void resizeBoard(Session& session, int width, int height, bool stretch) {
    session.editInBackground(Tr::tr("Resize the board"), [=](const Scenario& scenario, const Progress&) {
        return (stretch ? stretched : resized)(scenario, width, height);
    });
}

void randomise(Session& session, int pawns, std::uint64_t seed) {
    session.editInBackground(Tr::tr("Random position"), [=](const Scenario& scenario, const Progress& progress) {
        return randomPosition(scenario.board, pawns, seed, progress);
    });
}

int freshSeed() {
    return QRandomGenerator::global()->bounded(1, 10'000);
}

void addTerrainCommands(Commands& commands, QMenu* menu, Session& session) {
    commands
        .add(menu, "randomWalls", Tr::tr("Random walls…"),
             [&session, menu] {
                 QSpinBox* density = numberField("density", 0, 100, 30);
                 density->setSuffix("%");
                 QSpinBox* seed = seedField(freshSeed());
                 askFor(menu->parentWidget()->parentWidget(), Tr::tr("Random walls"),
                        {{Tr::tr("Density"), density}, {Tr::tr("Seed"), seed}}, [&session, density, seed] {
                            session.editInBackground(Tr::tr("Random walls"),
                                                     [share = density->value() / 100.0, chosen = seed->value()](
                                                         const Scenario& scenario, const Progress& progress) {
                                                         return withRandomWalls(scenario, share, chosen, progress);
                                                     });
                        });
             })
        .enabledIf(editable(session));
    for (const auto& [name, text, terrain] : {std::tuple{"barrier", Tr::tr("Barrier with a gap"), Terrain::Barrier},
                                              {"cup", Tr::tr("Cup"), Terrain::Cup},
                                              {"corridors", Tr::tr("Winding corridors"), Terrain::Corridors},
                                              {"moat", Tr::tr("Moat around the target"), Terrain::Moat}}) {
        commands
            .add(menu, name, text,
                 [&session, title = text, shape = terrain] {
                     session.editInBackground(title, [shape](const Scenario& scenario, const Progress&) {
                         // A board that is too small for the shape grows.
                         const auto side = [](int length) { return length < kSmallestTerrainSide ? 16 : length; };
                         return withTerrain(
                             resized(scenario, side(scenario.board.width()), side(scenario.board.height())), shape);
                     });
                 })
            .enabledIf(editable(session));
    }
}

} // namespace

Commands::Condition notPredicting(Session& session) {
    return [&session] { return !session.isQuizzing(); };
}

QByteArray commandFor(const Subject& subject) {
    return QByteArray::fromStdString(nameIn(kModeNames, subject.mode)) + "Mode";
}

QByteArray commandFor(const View& view) {
    return QByteArrayView(view.id).toByteArray() + "View";
}

void addEditCommands(Commands& commands, QMenu* menu, Session& session) {
    commands.add(menu, "undo", Tr::tr("Undo"), [&session] { session.document().undo(); })
        .keys({QKeySequence::Undo})
        .icon("undo")
        .enabledIf([&session] {
            return editable(session)() && (session.document().history().canUndo() || !session.showsOwn());
        });
    commands.add(menu, "redo", Tr::tr("Redo"), [&session] { session.document().redo(); })
        .keys({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")})
        .icon("redo")
        .enabledIf([&session] {
            return editable(session)() && (session.document().history().canRedo() || !session.showsOwn());
        });
    menu->addSeparator();
    for (const auto& [name, text, key, tool] : {std::tuple{"knight", Tr::tr("Knight"), "K", Tool::Knight},
                                                {"target", Tr::tr("Target"), "T", Tool::Target},
                                                {"pawn", Tr::tr("Pawn"), "P", Tool::Pawn},
                                                {"wall", Tr::tr("Wall"), "W", Tool::Wall},
                                                {"erase", Tr::tr("Erase"), "E", Tool::Erase}}) {
        commands.add(menu, name, text, [&session, picked = tool] { session.setTool(picked); })
            .keys({QKeySequence(key)})
            .icon(name)
            .enabledIf(editable(session))
            .checkedIf([&session, picked = tool] {
                return session.interaction() == Interaction::Edit && session.tool() == picked;
            });
    }
}

void addBoardCommands(Commands& commands, QMenu* menu, Session& session) {
    for (const auto& [name, side] : {std::pair{"board8", 8}, {"board50", 50}, {"board1000", 1000}})
        commands
            .add(menu, name, QStringLiteral("%1×%1").arg(side),
                 [&session, length = side] { resizeBoard(session, length, length, true); })
            .enabledIf(editable(session));
    commands
        .add(menu, "boardSize", Tr::tr("Other size…"),
             [&session, menu] {
                 QSpinBox* width = numberField("width", 1, kMaxBoardSide, session.model().scenario().board.width());
                 QSpinBox* height = numberField("height", 1, kMaxBoardSide, session.model().scenario().board.height());
                 auto* stretch = new QCheckBox;
                 askFor(
                     menu->parentWidget(), Tr::tr("Board size"),
                     {{Tr::tr("Width"), width}, {Tr::tr("Height"), height}, {Tr::tr("Stretch the position"), stretch}},
                     [&session, width, height, stretch] {
                         resizeBoard(session, width->value(), height->value(), stretch->isChecked());
                     });
             })
        .enabledIf(editable(session));
    menu->addSeparator();
    commands
        .add(menu, "random", Tr::tr("Random position"),
             [&session] {
                 const int pawns = static_cast<int>(session.model().scenario().pawns.size());
                 randomise(session, pawns > 0 ? pawns : 4, QRandomGenerator::global()->generate64());
             })
        .keys({QKeySequence("Ctrl+R")})
        .icon("random")
        .enabledIf(editable(session));
    commands
        .add(menu, "randomGame", Tr::tr("Random game…"),
             [&session, menu] {
                 QSpinBox* pawns = numberField("pawns", 1, kMaxPawns, 15);
                 QSpinBox* seed = seedField(freshSeed());
                 askFor(menu->parentWidget(), Tr::tr("Random game"), {{Tr::tr("Pawns"), pawns}, {Tr::tr("Seed"), seed}},
                        [&session, pawns, seed] {
                            session.setMode(Mode::Game);
                            randomise(session, pawns->value(), seed->value());
                        });
             })
        .enabledIf(editable(session));
    commands
        .add(menu, "clear", Tr::tr("Clear the board"),
             [&session] {
                 session.editInBackground(Tr::tr("Clear the board"), [](const Scenario& scenario, const Progress&) {
                     return Scenario{Board(scenario.board.width(), scenario.board.height()), scenario.knight};
                 });
             })
        .icon("clear")
        .enabledIf(editable(session));
    addTerrainCommands(commands, menu->addMenu(Tr::tr("Walls")), session);
}

void addViewCommands(Commands& commands, QMenu* menu, Session& session) {
    for (const Subject& subject : subjects()) {
        commands
            .add(menu, commandFor(subject), Tr::tr(subject.title),
                 [&session, &subject] { session.setMode(subject.mode); })
            .keys({QKeySequence(subject.shortcut)})
            .enabledIf(notPredicting(session))
            .checkedIf([&session, &subject] {
                return (session.isReplaying() ? Mode::Game : session.setup().mode) == subject.mode;
            });
    }
    menu->addSeparator();
    for (const Subject& subject : subjects()) {
        for (const View& view : subject.views) {
            if (commands[commandFor(view)] != nullptr) // Subjects share the board's.
                continue;
            commands
                .add(menu, commandFor(view), Tr::tr(view.title),
                     [&session, &view] { session.setView(&ViewState::view, view.id); })
                .enabledIf(notPredicting(session))
                .visibleIf([&session, &view] { return session.model().subject->hasView(view.id); })
                .checkedIf([&session, &view] { return session.view().view == view.id; });
        }
    }
    menu->addSeparator();
    QMenu* panels = menu->addMenu(Tr::tr("Panel"));
    for (const Subject& subject : subjects()) {
        for (const SidePanel& panel : subject.panels()) {
            commands
                .add(panels, panel.command, Tr::tr(panel.title),
                     [&session, &panel] { session.setView(&ViewState::panel, panel.id); })
                .visibleIf([&session, &subject] { return session.model().subject == &subject; })
                .checkedIf([&session, &panel] { return session.view().panel == panel.id; });
        }
    }
    commands
        .add(panels, "nextPanel", Tr::tr("Next panel, or none"),
             [&session] {
                 const std::vector<SidePanel>& all = session.model().subject->panels();
                 const auto next = session.view().panel == kNoPanel
                                       ? all.begin()
                                       : std::ranges::find(all, session.view().panel, &SidePanel::id) + 1;
                 session.setView(&ViewState::panel, next == all.end() ? kNoPanel : next->id);
             })
        .keys({QKeySequence("N")});
    commands
        .add(menu, "hideAnswers", Tr::tr("Hide or reveal the answers"),
             [&session] { session.setView(&ViewState::hideAnswers, !session.view().hideAnswers); })
        .keys({QKeySequence("R")})
        .enabledIf(notPredicting(session))
        .checkedIf([&session] { return session.view().hideAnswers; });
    QMenu* labels = menu->addMenu(Tr::tr("Square labels"));
    for (const auto& [name, text, notation] : {std::tuple{"chessLabels", Tr::tr("As in chess: c5"), Notation::Chess},
                                               {"zeroLabels", Tr::tr("From 0: (2, 4)"), Notation::FromZero},
                                               {"oneLabels", Tr::tr("From 1: (3, 5)"), Notation::FromOne}}) {
        commands.add(labels, name, text, [&session, picked = notation] { session.document().setNotation(picked); })
            .checkedIf([&session, picked = notation] { return session.model().notation() == picked; })
            .enabledIf([&session, picked = notation] {
                return notationFor(session.model().scenario().board, picked) == picked;
            });
    }
}

void addTransportCommands(Commands& commands, QMenu* menu, Session& session) {
    Playback& playback = session.playback();
    const auto add = [&](const char* name, const QString& text, Qt::Key key, std::function<void()> run) {
        commands.add(menu, name, text, std::move(run))
            .keys({QKeySequence(key)})
            .icon(name)
            .enabledIf(notPredicting(session));
    };
    add("play", Tr::tr("Play or pause"), Qt::Key_Space, [&playback] { playback.togglePlay(); });
    add("forward", Tr::tr("Step forward"), Qt::Key_Right, [&playback] { playback.stepForward(); });
    add("back", Tr::tr("Step back"), Qt::Key_Left, [&playback] { playback.stepBack(); });
    add("first", Tr::tr("First step"), Qt::Key_Home, [&playback] { playback.seek(0); });
    add("last", Tr::tr("Last step"), Qt::Key_End, [&playback] { playback.seek(Playback::kEnd); });
    menu->addSeparator();
}

} // namespace knightline::ui
