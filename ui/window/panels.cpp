#include "ui/window/panels.h"

#include "ui/board/legend.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"

#include <list>

namespace knightline::ui {
namespace {

class ViewPanels : public SessionPanel {
public:
    ViewPanels(Session& session, const Commands& commands) : SessionPanel(session, Follows::Model) {
        setLayout(column({}, 0));
        for (const Subject& subject : subjects())
            for (const View& view : subject.views)
                when(
                    *layout(), 1, [this, &view] { return model().viewRow == &view; },
                    [this, &view, &commands] {
                        return view.panels.empty() ? view.makeControls(this->session()) : withPanels(view, commands);
                    });
    }

private:
    /// Most are never looked at, so each is made when it is first wanted.
    struct Part {
        QWidget* holder;
        Commands::Condition isWanted;
        std::function<QWidget*()> make;
    };

    QWidget* withPanels(const View& view, const Commands& commands) {
        QList<QAction*> tabs;
        for (const PanelTab& panel : view.panels)
            tabs << commands[panel.command];
        const auto showsControls = [this] { return !session().isPresenting(); };
        QFrame* card = framed(column({}, 3), "card", 5);
        when(*card->layout(), 0, showsControls, [this, &view] { return view.makeControls(session()); });
        when(*card->layout(), 0, showsControls, [tabs] { return buttonStrip(tabs, "tabs"); });
        for (const PanelTab& panel : view.panels)
            when(
                *card->layout(), 1,
                [this, &view, &panel] { return model().viewRow == &view && model().view.panel == panel.id; },
                [this, &panel] { return panel.make(session()); });
        return card;
    }

    void when(QLayout& place, int stretch, const Commands::Condition& condition,
              const std::function<QWidget*()>& make) {
        QWidget* holder = framed(column({}, 0));
        static_cast<QBoxLayout&>(place).addWidget(holder, stretch);
        holder->hide();
        parts_.push_back({holder, condition, make});
    }

    void refresh() override {
        // Hiding comes first, so that the parts never compete for the height.
        for (const Part& part : parts_)
            if (!part.isWanted())
                part.holder->hide();
        for (Part& part : parts_) { // Making one may add others.
            if (!part.isWanted())
                continue;
            if (part.make) {
                QWidget* made = std::exchange(part.make, nullptr)();
                part.holder->layout()->addWidget(made);
                made->show();
            }
            part.holder->show();
        }
    }

    std::list<Part> parts_;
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

QWidget* makeStartCard() {
    return hintLabel("startHint", Tr::tr("Click the board to place a piece, or drag one. Then press Play."));
}

} // namespace knightline::ui
