#pragma once

#include "ui/session/session.h"

#include <QAction>
#include <QMenu>

namespace knightline::ui {

/// The window's actions by name. Each says when it applies, so that none is ever updated by hand.
class Commands : public QObject {
public:
    using Condition = std::function<bool()>;

    /// Describes an action further, in a chain of calls.
    class Builder {
    public:
        Builder(Commands& commands, QAction* action) : commands_(commands), action_(action) {}

        Builder& keys(const QList<QKeySequence>& keys);
        Builder& icon(const QString& name);
        Builder& enabledIf(Condition condition);
        Builder& visibleIf(Condition condition);
        Builder& checkedIf(Condition condition);
        QAction* action() const { return action_; }

    private:
        Commands& commands_;
        QAction* action_;
    };

    /// The shortcuts work anywhere in `window`, with or without a menu bar.
    Commands(QWidget& window, Session& session);

    /// `menu` may be null.
    Builder add(QMenu* menu, const char* name, const QString& text, std::function<void()> run);
    QAction* operator[](const char* name) const { return findChild<QAction*>(name); }
    QList<QAction*> all() const { return findChildren<QAction*>(); }
    void refresh();

private:
    QWidget& window_;
    std::vector<std::function<void()>> updates_;
};

Commands::Condition editable(Session& session);
/// For what would give away the answer to a task's question.
Commands::Condition notInTask(Session& session);
/// For what keeps a view, which does not hold a student's steps.
Commands::Condition notFollowing(Session& session);
/// "pathMode", "raceView"
QByteArray commandFor(const Subject& subject);
QByteArray commandFor(const View& view);
QByteArray commandForTerrain(int cost);

void addEditCommands(Commands& commands, QMenu* menu, Session& session);
void addBoardCommands(Commands& commands, QMenu* menu, Session& session);
void addViewCommands(Commands& commands, QMenu* menu, Session& session);
void addTransportCommands(Commands& commands, QMenu* menu, Session& session);

} // namespace knightline::ui
