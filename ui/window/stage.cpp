#include "ui/window/stage.h"

#include "ui/controls/ranked_column.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

/// Shows what the subject has to say of the square under the pointer.
class SquareTips : public QObject {
public:
    SquareTips(Session& session, QWidget* board) : QObject(board), session_(session) {
        board->installEventFilter(this);
    }

    bool eventFilter(QObject* board, QEvent* event) override {
        const ViewModel& model = session_.model();
        if (event->type() != QEvent::ToolTip || !model.isSolved() || model.subject->tooltip == nullptr ||
            !session_.pointed() || session_.isQuizzing())
            return false;
        const QString text = model.subject->tooltip(session_, *session_.pointed(), board->objectName() == "rivalBoard");
        if (text.isEmpty())
            return false;
        const auto* widget = static_cast<BoardWidget*>(board);
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTooltip(text),
                           static_cast<QWidget*>(board),
                           widget->viewport().rectOf(*session_.pointed()).toRect().adjusted(-1, -1, 1, 1));
        return true;
    }

private:
    Session& session_;
};

} // namespace

Stage::Side Stage::makeSide(bool rival) {
    const QFont type = fontOf(session().isPresenting() ? smallestText() : scaled(14), true);
    Side side{new BoardWidget(session(), rival), nullptr,
              new Paragraph(rival ? "rightTitle" : "leftTitle", fontOf(type.pixelSize()), 1, Qt::AlignCenter),
              new Paragraph(rival ? "rightCount" : "leftCount", type, 1, Qt::AlignCenter)};
    side.board->setObjectName(rival ? "rivalBoard" : "board");
    side.heading = framed(column({side.title, side.count}, 0));
    new SquareTips(session(), side.board);
    return side;
}

Stage::Stage(Session& session, Commands& commands, QMenu* menu)
    : SessionPanel(session), sides_{makeSide(false), makeSide(true)} {
    connect(sides_[0].board, &BoardWidget::viewportChanged, sides_[1].board, &BoardWidget::follow);
    connect(sides_[1].board, &BoardWidget::viewportChanged, sides_[0].board, &BoardWidget::follow);
    connect(sides_[0].board, &BoardWidget::viewportChanged, this, [&session](const Viewport& viewport) {
        session.noteZoomedSquares(viewport.showsAll() ? std::nullopt : std::optional(viewport.shownSquares()));
    });
    connect(&session, &Session::zoomWanted, this, [this](const std::optional<QRect>& squares) {
        board().setZoom({.squares = squares});
        const QSignalBlocker quiet(sides_[1].board); // It may be hidden, and of any size.
        sides_[1].board->setZoom({.squares = squares});
        if (canvas() != nullptr)
            canvas()->fit();
    });
    const auto zoom = [this](double factor) {
        canvas() != nullptr ? canvas()->zoomBy(factor) : board().zoomBy(factor);
    };
    commands.add(menu, "zoomIn", Tr::tr("Zoom in"), [zoom] { zoom(1.6); })
        .keys({QKeySequence("+"), QKeySequence("="), QKeySequence::ZoomIn})
        .icon("zoom-in");
    commands.add(menu, "zoomOut", Tr::tr("Zoom out"), [zoom] { zoom(1 / 1.6); })
        .keys({QKeySequence("-"), QKeySequence::ZoomOut})
        .icon("zoom-out");
    commands.add(menu, "fit", Tr::tr("Fit"), [this] { canvas() != nullptr ? canvas()->fit() : board().fit(); })
        .keys({QKeySequence("0")})
        .icon("fit");

    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setRowStretch(1, 1);
    for (int side = 0; side < 2; ++side) {
        grid->addWidget(sides_[side].heading, 0, side);
        grid->addWidget(sides_[side].board, 1, side);
    }
    boards_ = framed(grid);
    setLayout(column({boards_}, 0));
    for (const Subject& subject : subjects()) {
        for (const View& view : subject.views) {
            if (view.makeCanvas == nullptr)
                continue;
            layout()->addWidget(canvases_[&view] = view.makeCanvas(session));
            canvases_[&view]->hide();
        }
    }
}

Canvas* Stage::canvas() const {
    const auto found = canvases_.find(model().viewRow);
    return found != canvases_.end() ? found->second : nullptr;
}

QSizeF Stage::margins() const {
    const QRectF bounds(0, 0, 1000, 1000);
    const Board& squares = model().scenario().board;
    return bounds.size() - squaresArea(bounds, {squares.width(), squares.height()}, textScale()).size();
}

int Stage::widthFor(int height, bool atLeast) const {
    constexpr int kTreeColumnsInLetters = 42;
    if (canvas() != nullptr)
        return atLeast ? 0 : session().isPresenting() ? smallestText() * kTreeColumnsInLetters : QWIDGETSIZE_MAX;
    const Board& squares = model().scenario().board;
    const double one = (height - margins().height()) * squares.width() / squares.height() + margins().width();
    return qCeil(std::min<double>(one * (model().viewRow->needs.rival ? 2 : 1), QWIDGETSIZE_MAX));
}

int Stage::heightFor(int width) const {
    if (canvas() != nullptr)
        return QWIDGETSIZE_MAX;
    const Board& squares = model().scenario().board;
    const bool race = model().viewRow->needs.rival;
    const double one =
        (width / (race ? 2.0 : 1.0) - margins().width()) * squares.height() / squares.width() + margins().height();
    const int headings =
        race ? std::max(heightOf(*sides_[0].heading, width / 2), heightOf(*sides_[1].heading, width / 2)) : 0;
    return qCeil(std::clamp<double>(one, scaled(120), QWIDGETSIZE_MAX)) + headings;
}

Stage::Arrangement Stage::arrangement() const {
    Arrangement arranged{board().zoom(), zoomBeforeRace_, {}};
    for (const auto& [view, each] : canvases_)
        arranged.canvases[view] = each->arrangement();
    return arranged;
}

void Stage::restore(const Arrangement& arranged) {
    for (const Side& side : sides_)
        side.board->setZoom(arranged.zoom);
    zoomBeforeRace_ = arranged.zoomBeforeRace;
    boardBeforeRace_ = board().viewport().board;
    for (const auto& [view, each] : canvases_)
        each->arrange(arranged.canvases.at(view));
}

void Stage::followRace() {
    const bool race = model().viewRow->needs.rival;
    if (race && !zoomBeforeRace_) {
        zoomBeforeRace_ = board().zoom();
        boardBeforeRace_ = board().viewport().board;
        sides_[1].board->setZoom(*zoomBeforeRace_);
        board().setZoom(*zoomBeforeRace_);
    } else if (const auto zoom = race ? std::nullopt : std::exchange(zoomBeforeRace_, std::nullopt);
               zoom && boardBeforeRace_ == board().viewport().board) {
        board().setZoom(*zoom);
    }
    sides_[1].board->setVisible(race);
    for (const bool rival : {false, true}) {
        const Side& side = sides_[rival ? 1 : 0];
        side.heading->setVisible(race);
        static_cast<QGridLayout*>(boards_->layout())->setColumnStretch(rival ? 1 : 0, rival && !race ? 0 : 1);
        if (!race)
            continue;
        // On a wide screen the boards are short of height, and the heading is one line.
        const bool oneLine = session().isPresenting() && window()->width() > window()->height() * 1.5;
        auto* heading = static_cast<QBoxLayout*>(side.heading->layout());
        heading->setDirection(oneLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        heading->setStretch(0, oneLine ? 11 : 0);
        heading->setStretch(1, oneLine ? 9 : 0);
        side.title->display(model().viewRow->boardTitle(model(), rival));
        side.count->display(model().rival ? model().viewRow->boardCount(model(), rival, step()) : QString(),
                            theme().accent);
    }
}

void Stage::refresh() {
    const bool hadFocus =
        board().hasFocus() || std::ranges::any_of(canvases_, [](const auto& each) { return each.second->hasFocus(); });
    // Hiding comes first, so that the parts never compete for the room.
    for (const auto& [view, each] : canvases_)
        if (each != canvas())
            each->hide();
    boards_->setVisible(canvas() == nullptr);
    if (canvas() != nullptr)
        canvas()->show();
    if (hadFocus)
        (canvas() != nullptr ? static_cast<QWidget*>(canvas()) : &board())->setFocus();
    followRace();
}

} // namespace knightline::ui
