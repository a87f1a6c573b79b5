#pragma once

#include "ui/controls/layout.h"
#include "ui/session/session.h"
#include "ui/text/words.h"

#include <QFrame>

namespace knightline::ui {

/// A widget that shows a part of the session and keeps nothing of its own. While hidden it costs nothing.
class SessionPanel : public QFrame {
public:
    enum class Follows { Scene, SceneAndStep };

    explicit SessionPanel(Session& session, Follows follows = Follows::SceneAndStep) : session_(session) {
        connect(&session, &Session::changed, this, &SessionPanel::refreshIfVisible);
        if (follows == Follows::SceneAndStep)
            connect(&session.playback(), &Playback::stepChanged, this, &SessionPanel::refreshIfVisible);
    }

protected:
    virtual void refresh() = 0;
    void refreshIfVisible() {
        if (isVisible())
            refresh();
    }
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

    Session& session() const { return session_; }
    const Scene& scene() const { return session_.scene(); }
    int step() const { return session_.playback().step(); }
    /// Needs scene().path.
    Tick tick() const { return scene().pathMoment(*scene().path, step()).tick; }
    QString squareText(Square square) const { return nameOf(square, scene().notation()); }

private:
    Session& session_;
};

} // namespace knightline::ui
