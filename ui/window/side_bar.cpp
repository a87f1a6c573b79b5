#include "ui/window/side_bar.h"

#include "ui/panels/panels.h"
#include "ui/panels/session_panel.h"
#include "ui/tree/tree_view.h"

#include <QScrollArea>

namespace knightline::ui {
namespace {

/// Scrolls rather than clips when the text is large and the window small.
QWidget* scrollable(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

class SideBar : public SessionPanel {
public:
    SideBar(Session& session, const Commands& commands, QWidget* quiz) : SessionPanel(session, Follows::Scene) {
        // A presenter sees results only; a slide also comes with its view chosen.
        const bool controls = !session.isPresenting();
        const auto inView = [this](View view) {
            return [this, view] { return !predicting() && scene().view.view == view; };
        };
        const auto showsPanel = [this](SidePanel panel) {
            return [this, panel] { return scene().view.view == View::Board && scene().view.panel == panel; };
        };
        const auto onBoardOf = [=, this](Mode mode) {
            return [=, this] { return controls && inView(View::Board)() && scene().setup->mode == mode; };
        };

        QFrame* tabs = buttonStrip({commands["openPanel"], commands["codePanel"], commands["settingsPanel"],
                                    commands["movesPanel"], commands["whyPanel"], commands["distancesPanel"]},
                                   "tabs");
        QFrame* card = framed(
            column({when(framed(row({plainLabel(Tr::tr("Heuristic")), {makeHeuristicPicker(session, Racer::Left), 1}})),
                         onBoardOf(Mode::Path)),
                    when(makePlayersPanel(session), onBoardOf(Mode::Game)),
                    when(tabs, [=] { return controls && inView(View::Board)(); }),
                    {when(makeOpenListPanel(session), showsPanel(SidePanel::OpenList)), 1},
                    {when(makeSearchCodePanel(session), showsPanel(SidePanel::Code)), 1},
                    {when(makeSettingsPanel(session), showsPanel(SidePanel::Settings)), 1},
                    {when(makeMovesPanel(session), showsPanel(SidePanel::Moves)), 1},
                    {when(makeWhyPanel(session), showsPanel(SidePanel::Why)), 1},
                    {when(makeDistancesPanel(session), showsPanel(SidePanel::Distances)), 1},
                    {when(makeRacePanel(session), inView(View::Race)), 1},
                    {when(makeLabPanel(session), inView(View::Lab)), 1}},
                   4),
            "card", 8);
        const auto hasCard = [this] {
            return !predicting() && scene().view.view != View::Tree &&
                   (scene().view.view != View::Board || scene().view.panel != SidePanel::None);
        };
        QFrame* views = buttonStrip(
            {commands["boardView"], commands["raceView"], commands["labView"], commands["treeView"]}, "switch");
        setLayout(column({when(views, [=, this] { return controls && !predicting() && this->session().showsOwn(); }),
                          when(makeAnswerCard(session),
                               [this] {
                                   return !predicting() && !scene().evaluation &&
                                          (scene().view.view != View::Race || !scene().path);
                               }),
                          {when(card, hasCard), 1},
                          {when(makeEvaluationPanel(session), inView(View::Tree)), 1},
                          {when(quiz, [this] { return predicting(); }), 1},
                          {when(new QWidget, [=] { return !hasCard() && inView(View::Board)(); }), 1}}));
    }

private:
    bool predicting() const { return session().interaction() == Interaction::Predict; }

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

} // namespace

QWidget* makeSideBar(Session& session, const Commands& commands, QWidget* quiz) {
    return scrollable(new SideBar(session, commands, quiz));
}

} // namespace knightline::ui
