// The actions for editing, viewing and playing that work on the session alone.
#include "ui/commands/commands.h"
#include "ui/text/words.h"

namespace knightline::ui {

Commands::Condition editable(Session& session) {
    return [&session] { return !session.isPresenting() && !session.isReplaying() && !session.isInTask(); };
}

Commands::Condition notInTask(Session& session) {
    return [&session] { return !session.isInTask(); };
}

Commands::Condition notFollowing(Session& session) {
    return [&session] { return !session.model().steps; };
}

QByteArray commandFor(const Subject& subject) {
    return QByteArray::fromStdString(nameIn(kModeNames, subject.mode)) + "Mode";
}

QByteArray commandFor(const View& view) {
    return QByteArrayView(view.id).toByteArray() + "View";
}

QByteArray commandForTerrain(int cost) {
    return "terrain" + QByteArray::number(cost);
}

void addEditCommands(Commands& commands, QMenu* menu, Session& session) {
    commands.add(menu, "undo", Tr::tr("Undo"), [&session] { session.undo(); })
        .keys({QKeySequence::Undo})
        .icon("undo")
        .enabledIf([&session] { return editable(session)() && (session.canUndo() || !session.showsOwn()); });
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
                                                {"terrain", Tr::tr("Terrain"), "G", Tool::Terrain},
                                                {"erase", Tr::tr("Erase"), "E", Tool::Erase}}) {
        commands.add(menu, name, text, [&session, picked = tool] { session.setTool(picked); })
            .keys({QKeySequence(key)})
            .icon(name)
            .enabledIf(editable(session))
            .checkedIf([&session, picked = tool] {
                return session.interaction() == Interaction::Edit && session.tool() == picked;
            });
    }
    for (int cost = 1; cost <= kMaxTerrain; ++cost)
        commands
            .add(nullptr, commandForTerrain(cost), Tr::tr("Paint terrain that costs %1").arg(cost),
                 [&session, cost] { session.setTerrainCost(cost); })
            .keys({QKeySequence(QString::number(cost))})
            .enabledIf(
                [&session] { return session.interaction() == Interaction::Edit && session.tool() == Tool::Terrain; })
            .checkedIf([&session, cost] { return session.terrainCost() == cost; })
            .action()
            ->setIconText(QString::number(cost));
}

void addViewCommands(Commands& commands, QMenu* menu, Session& session) {
    for (const Subject& subject : subjects()) {
        commands
            .add(menu, commandFor(subject), Tr::tr(subject.title),
                 [&session, &subject] { session.setMode(subject.mode); })
            .keys({QKeySequence(subject.shortcut)})
            .enabledIf(notInTask(session))
            .checkedIf([&session, &subject] { return session.chosenMode() == subject.mode; });
    }
    menu->addSeparator();
    for (const Subject& subject : subjects()) {
        for (const View& view : subject.views) {
            if (commands[commandFor(view)] != nullptr) // Subjects share the board's.
                continue;
            commands
                .add(menu, commandFor(view), Tr::tr(view.title),
                     [&session, &view] { session.setView(&ViewState::view, view.id); })
                .enabledIf(notInTask(session))
                .visibleIf([&session, &view] { return session.model().subject->hasView(view.id); })
                .checkedIf([&session, &view] { return session.view().view == view.id; });
        }
    }
    menu->addSeparator();
    QMenu* panels = menu->addMenu(Tr::tr("Panel"));
    for (const Subject& subject : subjects()) {
        for (const PanelTab& panel : subject.panels()) {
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
                 const std::vector<PanelTab>& all = session.model().subject->panels();
                 const auto next = session.view().panel == kNoPanel
                                       ? all.begin()
                                       : std::ranges::find(all, session.view().panel, &PanelTab::id) + 1;
                 session.setView(&ViewState::panel, next == all.end() ? kNoPanel : next->id);
             })
        .keys({QKeySequence("N")});
    commands
        .add(menu, "hideAnswers", Tr::tr("Hide or reveal the answers"),
             [&session] { session.setView(&ViewState::hideAnswers, !session.view().hideAnswers); })
        .keys({QKeySequence("R")})
        .enabledIf(notInTask(session))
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
            .enabledIf(notInTask(session));
    };
    add("play", Tr::tr("Play or pause"), Qt::Key_Space, [&playback] { playback.togglePlay(); });
    add("forward", Tr::tr("Step forward"), Qt::Key_Right, [&playback] { playback.stepForward(); });
    add("back", Tr::tr("Step back"), Qt::Key_Left, [&playback] { playback.stepBack(); });
    add("first", Tr::tr("First step"), Qt::Key_Home, [&playback] { playback.seek(0); });
    add("last", Tr::tr("Last step"), Qt::Key_End, [&playback] { playback.seek(Playback::kEnd); });
    menu->addSeparator();
}

} // namespace knightline::ui
