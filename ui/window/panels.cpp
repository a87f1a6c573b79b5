#include "ui/window/panels.h"

#include "ui/board/legend.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"

namespace knightline::ui {
namespace {

class ViewPanels : public SessionPanel {
public:
    ViewPanels(Session& session, const Commands& commands) : SessionPanel(session, Follows::Model) {
        QBoxLayout* views = column({}, 0);
        for (const Subject& subject : subjects())
            for (const View& view : subject.views)
                views->addWidget(when(view.panels.empty() ? view.makeControls(session) : withPanels(view, commands),
                                      [this, &view] { return model().viewRow == &view; }),
                                 1);

        setLayout(views);
    }

private:
    QWidget* withPanels(const View& view, const Commands& commands) {
        QList<QAction*> tabs;
        for (const PanelTab& panel : view.panels)
            tabs << commands[panel.command];
        const auto showsControls = [this] { return !session().isPresenting(); };
        QBoxLayout* parts = column(
            {when(view.makeControls(session()), showsControls), when(buttonStrip(tabs, "tabs"), showsControls)}, 4);
        for (const PanelTab& panel : view.panels)
            parts->addWidget(when(panel.make(session()), [this, &panel] { return model().view.panel == panel.id; }), 1);
        return framed(parts, "card", 6);
    }

    QWidget* when(QWidget* widget, const Commands::Condition& condition) {
        widget->hide();
        parts_.emplace_back(widget, condition);
        return widget;
    }

    void refresh() override {
        // Hiding comes first, so that the parts never compete for the height.
        for (const bool visible : {false, true})
            for (const auto& [widget, condition] : parts_)
                if (condition() == visible)
                    widget->setVisible(visible);
    }

    std::vector<std::pair<QWidget*, Commands::Condition>> parts_;
};

class Legend : public QWidget {
public:
    explicit Legend(Session& session) : session_(session) {
        setObjectName("legend");
        setAccessibleName(Tr::tr("Legend"));
        connect(&session, &Session::changed, this, qOverload<>(&QWidget::update));
    }

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override {
        return qCeil(legendHeight(session_.model(), theme(), width - 2 * kIndent, smallestText()));
    }

private:
    static constexpr int kIndent = 4;

    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintLegend(painter, rect().adjusted(kIndent, 0, -kIndent, 0), session_.model(), theme(), smallestText());
    }

    Session& session_;
};

} // namespace

QWidget* makeViewPanels(Session& session, const Commands& commands) {
    return new Scroller(new ViewPanels(session, commands));
}

QWidget* makeViewSwitch(const Commands& commands) {
    QList<QAction*> views;
    for (const Subject& subject : subjects())
        for (const View& view : subject.views)
            if (QAction* action = commands[commandFor(view)]; !views.contains(action))
                views << action;
    return buttonStrip(views, "switch");
}

QWidget* makeLegend(Session& session) {
    return new Legend(session);
}

QWidget* makeTerrainCard(const Commands& commands) {
    QLabel* hint = hintLabel("terrainHint", Tr::tr("Paint squares: a move onto one costs this many times as much."));
    QList<QAction*> costs;
    for (int cost = 1; cost <= kMaxTerrain; ++cost)
        costs << commands[commandForTerrain(cost)];
    return framed(column({buttonStrip(costs, "switch"), hint}, 2));
}

QWidget* makeStartCard(const Commands& commands) {
    QLabel* hint =
        hintLabel("startHint", Tr::tr("Paste an input (%1), or try")
                                   .arg(QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText)));
    QBoxLayout* parts = row({{hint, 1}}, 4);
    for (const Subject& subject : subjects()) {
        QAction* action = commands[subject.problem.command];
        parts->addWidget(pushButton(subject.problem.command, action->text(), [action] { action->trigger(); }));
    }
    QFrame* card = framed(parts);
    parts->setContentsMargins(4, 0, 0, 0);
    return card;
}

} // namespace knightline::ui
