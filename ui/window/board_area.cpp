#include "ui/window/board_area.h"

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
            !session_.pointed() || session_.isInTask())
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

BoardArea::HeadedBoard BoardArea::makeHeadedBoard(bool rival) {
    const QFont type = fontOf(session().isPresenting() ? smallestText() : scaled(14), true);
    HeadedBoard made{new BoardWidget(session(), rival), nullptr,
                     new Paragraph(rival ? "rightTitle" : "leftTitle", fontOf(type.pixelSize()), 1, Qt::AlignCenter),
                     new Paragraph(rival ? "rightCount" : "leftCount", type, 1, Qt::AlignCenter)};
    made.board->setObjectName(rival ? "rivalBoard" : "board");
    made.heading = framed(column({made.title, made.count}, 0));
    new SquareTips(session(), made.board);
    return made;
}

BoardArea::BoardArea(Session& session, Commands& commands, QMenu* menu)
    : SessionPanel(session), headed_{makeHeadedBoard(false), makeHeadedBoard(true)} {
    connect(headed_[0].board, &BoardWidget::viewportChanged, headed_[1].board, &BoardWidget::follow);
    connect(headed_[1].board, &BoardWidget::viewportChanged, headed_[0].board, &BoardWidget::follow);
    connect(headed_[0].board, &BoardWidget::viewportChanged, this, [&session](const Viewport& viewport) {
        session.noteZoomedSquares(viewport.showsAll() ? std::nullopt : std::optional(viewport.shownSquares()));
    });
    connect(&session, &Session::zoomWanted, this, [this](const std::optional<QRect>& squares) {
        board().setZoom({.squares = squares});
        const QSignalBlocker quiet(headed_[1].board); // It may be hidden, and of any size.
        headed_[1].board->setZoom({.squares = squares});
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
    for (int place = 0; place < 2; ++place) {
        grid->addWidget(headed_[place].heading, 0, place);
        grid->addWidget(headed_[place].board, 1, place);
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

Canvas* BoardArea::canvas() const {
    const auto found = canvases_.find(model().viewRow);
    return found != canvases_.end() ? found->second : nullptr;
}

QSizeF BoardArea::margins() const {
    const QRectF bounds(0, 0, 1000, 1000);
    const Board& squares = model().scenario().board;
    return bounds.size() - squaresArea(bounds, {squares.width(), squares.height()}, textScale()).size();
}

int BoardArea::widthFor(int height, bool atLeast) const {
    constexpr int kTreeColumnsInLetters = 42;
    if (canvas() != nullptr)
        return atLeast ? 0 : session().isPresenting() ? smallestText() * kTreeColumnsInLetters : QWIDGETSIZE_MAX;
    const Board& squares = model().scenario().board;
    const double one = (height - margins().height()) * squares.width() / squares.height() + margins().width();
    return qCeil(std::min<double>(one * (model().viewRow->hasTwoBoards() ? 2 : 1), QWIDGETSIZE_MAX));
}

int BoardArea::heightFor(int width) const {
    if (canvas() != nullptr)
        return QWIDGETSIZE_MAX;
    const Board& squares = model().scenario().board;
    const bool race = model().viewRow->hasTwoBoards();
    const double one =
        (width / (race ? 2.0 : 1.0) - margins().width()) * squares.height() / squares.width() + margins().height();
    const int headings =
        race ? std::max(heightOf(*headed_[0].heading, width / 2), heightOf(*headed_[1].heading, width / 2)) : 0;
    return qCeil(std::clamp<double>(one, scaled(120), QWIDGETSIZE_MAX)) + headings;
}

BoardArea::Arrangement BoardArea::arrangement() const {
    Arrangement arranged{board().zoom(), zoomBeforeRace_, {}};
    for (const auto& [view, each] : canvases_)
        arranged.canvases[view] = each->arrangement();
    return arranged;
}

void BoardArea::restore(const Arrangement& arranged) {
    for (const HeadedBoard& headed : headed_)
        headed.board->setZoom(arranged.zoom);
    zoomBeforeRace_ = arranged.zoomBeforeRace;
    boardBeforeRace_ = board().viewport().board;
    for (const auto& [view, each] : canvases_)
        each->arrange(arranged.canvases.at(view));
}

void BoardArea::followRace() {
    const bool race = model().viewRow->hasTwoBoards();
    if (race && !zoomBeforeRace_) {
        zoomBeforeRace_ = board().zoom();
        boardBeforeRace_ = board().viewport().board;
        headed_[1].board->setZoom(*zoomBeforeRace_);
        board().setZoom(*zoomBeforeRace_);
    } else if (const auto zoom = race ? std::nullopt : std::exchange(zoomBeforeRace_, std::nullopt);
               zoom && boardBeforeRace_ == board().viewport().board) {
        board().setZoom(*zoom);
    }
    headed_[1].board->setVisible(race);
    for (const bool rival : {false, true}) {
        const HeadedBoard& headed = headed_[rival ? 1 : 0];
        headed.heading->setVisible(race);
        static_cast<QGridLayout*>(boards_->layout())->setColumnStretch(rival ? 1 : 0, rival && !race ? 0 : 1);
        if (!race)
            continue;
        // On a wide screen the boards are short of height, and the heading is one line.
        const bool oneLine = session().isPresenting() && window()->width() > window()->height() * 1.5;
        auto* heading = static_cast<QBoxLayout*>(headed.heading->layout());
        heading->setDirection(oneLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        heading->setStretch(0, oneLine ? 11 : 0);
        heading->setStretch(1, oneLine ? 9 : 0);
        headed.title->display(model().viewRow->boardTitle(model(), rival));
        headed.count->display(model().showsRace() ? model().viewRow->boardCount(model(), rival, step()) : QString(),
                              theme().accent);
    }
}

void BoardArea::refresh() {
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
