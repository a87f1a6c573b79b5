#include "ui/window/stage.h"

#include "ui/board/legend.h"
#include "ui/text/captions.h"
#include "ui/tree/tree_view.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

class Legend : public SessionPanel {
public:
    explicit Legend(Session& session) : SessionPanel(session, Follows::Scene) {
        setObjectName("legend");
        setAccessibleName(Tr::tr("Legend"));
        setFixedHeight(scaled(22));
    }

private:
    void refresh() override { update(); }
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintLegend(painter, rect(), scene(), theme(), scaled(100) / 100.0);
    }
};

/// Tells a square's story in a tooltip, for the views that have no room for it at the side.
class StoryTips : public QObject {
public:
    StoryTips(Session& session, QWidget* board) : QObject(board), session_(session) { board->installEventFilter(this); }

    bool eventFilter(QObject* board, QEvent* event) override {
        const Scene& scene = session_.scene();
        const bool toldAtSide =
            scene.view.view == View::Board && scene.view.panel == SidePanel::OpenList && !session_.isPresenting();
        if (event->type() != QEvent::ToolTip || !scene.path || !session_.pointed() || toldAtSide ||
            session_.interaction() == Interaction::Predict)
            return false;
        Scene side = scene;
        if (scene.rival && board->objectName() == "rivalBoard")
            side.path = scene.rival;
        const Tick tick = scene.pathMoment(*side.path, session_.playback().step()).tick;
        const auto* widget = static_cast<BoardWidget*>(board);
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           plainTooltip(squareStory(side, *session_.pointed(), tick).join('\n')),
                           static_cast<QWidget*>(board),
                           widget->viewport().rectOf(*session_.pointed()).toRect().adjusted(-1, -1, 1, 1));
        return true;
    }

private:
    Session& session_;
};

} // namespace

Stage::Stage(Session& session, Commands& commands, QMenu* menu)
    : SessionPanel(session, Follows::Scene), board_(new BoardWidget(session)),
      rivalBoard_(new BoardWidget(session, true)),
      title_(new FitLabel("leftTitle", fontOf(scaled(15), true), 1.4, Qt::AlignCenter)),
      rivalTitle_(new FitLabel("rightTitle", fontOf(scaled(15), true), 1.4, Qt::AlignCenter)),
      canvas_(new TreeCanvas(session)) {
    board_->setObjectName("board");
    rivalBoard_->setObjectName("rivalBoard");
    connect(board_, &BoardWidget::viewportChanged, rivalBoard_, &BoardWidget::follow);
    connect(rivalBoard_, &BoardWidget::viewportChanged, board_, &BoardWidget::follow);
    new StoryTips(session, board_);
    new StoryTips(session, rivalBoard_);

    const auto zoom = [this](double factor) { tree_->isVisible() ? canvas_->zoomBy(factor) : board_->zoomBy(factor); };
    commands.add(menu, "zoomIn", Tr::tr("Zoom in"), [zoom] { zoom(1.6); })
        .keys({QKeySequence("+"), QKeySequence("="), QKeySequence::ZoomIn})
        .icon("zoom-in");
    commands.add(menu, "zoomOut", Tr::tr("Zoom out"), [zoom] { zoom(1 / 1.6); })
        .keys({QKeySequence("-"), QKeySequence::ZoomOut})
        .icon("zoom-out");
    commands.add(menu, "fit", Tr::tr("Fit"), [this] { tree_->isVisible() ? canvas_->fit() : board_->fit(); })
        .keys({QKeySequence("0")})
        .icon("fit");

    QFrame* zoomButtons =
        framed(row({toolButton(commands["zoomOut"]), toolButton(commands["zoomIn"]), toolButton(commands["fit"])}, 0));
    for (QToolButton* button : zoomButtons->findChildren<QToolButton*>())
        button->setIconSize({scaled(14), scaled(14)});
    rivalSide_ = framed(column({rivalTitle_, {rivalBoard_, 1}}, 0));
    boards_ = framed(column({{row({{framed(column({title_, {board_, 1}}, 0)), 1}, {rivalSide_, 1}}, 0), 1},
                             row({{new Legend(session), 1}, zoomButtons})},
                            0));
    tree_ = makeTreeView(session, canvas_);
    setLayout(column({boards_, tree_}, 0));
    zoomButtons->setVisible(!session.isPresenting());
    tree_->hide();
    rivalSide_->hide();
}

void Stage::restore(const Outlook& outlook) {
    board_->setViewport(outlook.viewport);
    rivalBoard_->setViewport(outlook.viewport);
    canvas_->setOpenings(outlook.openings);
    rivalSide_->setVisible(scene().view.view == View::Race);
}

void Stage::refresh() {
    const bool race = scene().view.view == View::Race;
    const bool tree = scene().view.view == View::Tree;
    const bool raceBegins = race && rivalSide_->isHidden();
    const bool hadFocus = board_->hasFocus() || canvas_->hasFocus();
    (tree ? boards_ : tree_)->hide();
    (tree ? tree_ : boards_)->show();
    if (hadFocus)
        (tree ? static_cast<QWidget*>(canvas_) : board_)->setFocus();
    title_->setVisible(race);
    rivalSide_->setVisible(race);
    title_->display(summaryOf(scene().setup->settings));
    rivalTitle_->display(summaryOf(scene().view.rival));
    if (raceBegins)
        rivalBoard_->setViewport(board_->viewport());
}

} // namespace knightline::ui
