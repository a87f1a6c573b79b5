#include "ui/board/board_widget.h"

#include "ui/controls/touch_gestures.h"
#include "ui/session/task.h"
#include "ui/text/words.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

constexpr double kDragThreshold = 3;
constexpr double kSmallestAimableCell = 7;

} // namespace

BoardWidget::BoardWidget(Session& session, bool rival) : session_(session), rival_(rival) {
    setAccessibleName(Tr::tr("Board"));
    setAccessibleDescription(Tr::tr("Shift and an arrow key move the cursor, Enter clicks there, Delete removes."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMinimumSize(120, 120);
    connect(&session, &Session::changed, this, &BoardWidget::followBoardSize);
    connect(&session, &Session::arrived, this, [this] {
        if (!rival_) // That follows the main board.
            setZoom({.squares = squaresAroundPieces(session_.model().scenario())});
    });
    connect(&session, &Session::pointedChanged, this, qOverload<>(&QWidget::update));
    connect(&session.playback(), &Playback::moved, this, &BoardWidget::followAction);
    new TouchGestures(
        *this,
        [this](const TouchGestures::Pinch& pinch) {
            Viewport moved = viewport_;
            moved.zoom(pinch.factor, pinch.anchor);
            setViewport(moved);
            panBy(pinch.shift);
        },
        [this] { abandonPress(); });
    followBoardSize();
}

BoardFrame BoardWidget::frame() const {
    return {session_.model(),
            session_.playback().position(),
            viewport_,
            theme(),
            textScale(),
            rival_,
            press_ && press_->dragged ? std::nullopt : session_.pointed(),
            cursor_};
}

void BoardWidget::followBoardSize() {
    const Board& board = session_.model().scenario().board;
    if (viewport_.board != QSize(board.width(), board.height())) {
        viewport_.board = {board.width(), board.height()};
        cursor_.reset();
        fit();
    }
    update();
}

void BoardWidget::applyZoom() {
    viewport_ = Viewport::fitting(viewport_.board, squaresArea(rect(), viewport_.board, textScale()));
    if (zoom_.squares) {
        viewport_.focusOn(*zoom_.squares);
    } else if (zoom_.cell > viewport_.cell) {
        viewport_.cell = zoom_.cell;
        viewport_.origin = viewport_.area.center() - zoom_.centre * zoom_.cell;
        viewport_.pan({});
    }
    update();
}

void BoardWidget::noteZoom(const Viewport& viewport) {
    zoom_ = {viewport.showsAll() ? 0 : viewport.cell, (viewport.area.center() - viewport.origin) / viewport.cell,
             std::nullopt, zoom_.followsAction || viewport.showsAll()};
}

void BoardWidget::setZoom(const Zoom& zoom) {
    zoom_ = zoom;
    applyZoom();
    Q_EMIT viewportChanged(viewport_);
}

void BoardWidget::setViewport(const Viewport& viewport) {
    viewport_ = viewport;
    noteZoom(viewport);
    update();
    Q_EMIT viewportChanged(viewport_);
}

void BoardWidget::panBy(QPointF pixels) {
    Viewport panned = viewport_;
    panned.pan(pixels);
    zoom_.followsAction = false;
    setViewport(panned);
}

void BoardWidget::zoomBy(double factor) {
    // Towards what there is to see: the cursor, or the action.
    const ViewModel& model = session_.model();
    const Square focus =
        cursor_.value_or(model.isSolved() ? model.subject->focus(model, session_.playback().position(), rival_)
                                          : model.scenario().knight);
    Viewport zoomed = viewport_;
    zoomed.zoom(factor, viewport_.area.center());
    if (viewport_.shows(focus))
        zoomed.centreOn(focus);
    setViewport(zoomed);
}

void BoardWidget::follow(const Viewport& other) {
    if (other.board != viewport_.board)
        return;
    noteZoom(other);
    applyZoom();
}

// Not at step 0, to which every edit returns.
void BoardWidget::followAction() {
    update();
    const ViewModel& model = session_.model();
    const double position = session_.playback().position();
    if (!zoom_.followsAction || viewport_.showsAll() || press_ || position == 0 || !model.isSolved() || !isVisible())
        return;
    // With room for its neighbours.
    const double margin =
        std::min(2.5 * viewport_.cell, std::min(viewport_.area.width(), viewport_.area.height()) * 0.45);
    const Square focus = model.subject->focus(model, position, rival_);
    const QPointF at = viewport_.centreOf(focus);
    if (viewport_.area.contains(squareAround(at, 2 * margin) & squaresRect().adjusted(1, 1, -1, -1)))
        return;
    viewport_.centreOn(focus);
    if (zoom_.squares) // As many squares stay in view, whatever room the board gets later.
        zoom_.squares->moveCenter({focus.x, focus.y});
    else
        noteZoom(viewport_);
    if (!model.showsRace()) // Each board of a race has an action of its own.
        Q_EMIT viewportChanged(viewport_);
}

bool BoardWidget::event(QEvent* event) {
    if (event->type() == QEvent::NativeGesture) {
        if (const auto* pinch = static_cast<QNativeGestureEvent*>(event);
            pinch->gestureType() == Qt::ZoomNativeGesture) {
            Viewport zoomed = viewport_;
            zoomed.zoom(1 + pinch->value(), pinch->position());
            setViewport(zoomed);
            return true;
        }
    }
    // During a drag, Escape belongs to the drag.
    if (event->type() == QEvent::ShortcutOverride && press_ &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide)
        abandonPress();
    return QWidget::event(event);
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    for (const QRect& margin : QRegion(rect()).subtracted(viewport_.shownRect().toRect().adjusted(1, 1, -1, -1)))
        painter.fillRect(margin, theme().window);
    if (!isRaster(painter)) // A PDF does not clip to the widget by itself.
        painter.setClipRect(rect());
    paintBoard(painter, frame());
}

void BoardWidget::resizeEvent(QResizeEvent* /*event*/) {
    applyZoom();
}

void BoardWidget::wheelEvent(QWheelEvent* event) {
    Viewport zoomed = viewport_;
    zoomed.zoom(std::pow(1.3, event->angleDelta().y() / 120.0), event->position());
    setViewport(zoomed);
}

/// Tiny squares are hard to hit, so there the board's edge catches the pointer.
Square BoardWidget::aimedAt(QPointF point) const {
    const Square square = viewport_.squareAt(point);
    if (viewport_.cell >= kSmallestAimableCell)
        return square;
    return {std::clamp(square.x, 0, viewport_.board.width() - 1),
            std::clamp(square.y, 0, viewport_.board.height() - 1)};
}

Square BoardWidget::squareOf(Piece piece) const {
    const Scenario& scenario = session_.model().scenario();
    if (piece.kind == Piece::Kind::Pawn)
        return scenario.pawns[piece.pawn];
    return piece.kind == Piece::Kind::Knight ? scenario.knight : *scenario.target;
}

std::optional<Piece> BoardWidget::pieceAt(QPointF point) const {
    const ViewModel& model = session_.model();
    std::vector<Piece> pieces;
    if (model.subject->hasTool(Tool::Target) && model.scenario().target)
        pieces.push_back({Piece::Kind::Target});
    for (int pawn = 0; model.subject->hasTool(Tool::Pawn) && pawn < std::ssize(model.scenario().pawns); ++pawn)
        pieces.push_back({Piece::Kind::Pawn, pawn});
    pieces.push_back({Piece::Kind::Knight});

    const auto distanceTo = [&](Piece piece) {
        const QPointF offset = viewport_.centreOf(squareOf(piece)) - point;
        return std::max(std::abs(offset.x()), std::abs(offset.y()));
    };
    const Piece nearest = std::ranges::min(pieces, {}, distanceTo);
    // The drawing may be larger than its square. A pawn's is slender.
    const QPointF offset = (viewport_.centreOf(squareOf(nearest)) - point) / frame().pieceSide();
    const bool isSlender = nearest.kind == Piece::Kind::Pawn && viewport_.cell >= kSmallestAimableCell;
    const bool grabs = squareOf(nearest) == viewport_.squareAt(point) ||
                       (std::abs(offset.x()) <= (isSlender ? 0.3 : 0.45) && std::abs(offset.y()) <= 0.45);
    return grabs ? std::optional(nearest) : std::nullopt;
}

void BoardWidget::beginClick(QPointF point, bool removes) {
    const std::optional<Piece> piece = pieceAt(point);
    const Square square = piece ? squareOf(*piece) : aimedAt(point);
    if (!session_.model().scenario().board.contains(square))
        return;
    if (press_ && piece && frame().pieceSide() > viewport_.cell)
        press_->grabOffset = viewport_.centreOf(square) - point;
    if (session_.interaction() == Interaction::Edit || (session_.letsPiecesMove() && piece && !removes)) {
        // Zoomed out, a stroke stays visible, and thick enough to stop a knight.
        const int brush = viewport_.cell >= 4 ? 1 : std::max(2, qCeil(4 / viewport_.cell));
        gesture_ = std::make_shared<EditGesture>(session_, removes, square, piece, brush);
    } else if (session_.interaction() == Interaction::Answer && !removes) {
        session_.answer(replyOf(square));
    } else if (session_.interaction() == Interaction::Play && !removes && piece && piece->kind == Piece::Kind::Pawn) {
        if (const ViewModel& model = session_.model(); model.isSolved())
            model.subject->clickPawn(session_, piece->pawn);
    }
}

void BoardWidget::endClick() {
    try {
        if (const std::shared_ptr<EditGesture> gesture = std::exchange(gesture_, nullptr))
            gesture->release();
    } catch (const Error&) {
        session_.refuse(std::current_exception());
    }
}

void BoardWidget::abandonPress() {
    press_.reset();
    if (std::exchange(gesture_, nullptr))
        session_.document().cancelGesture();
    unsetCursor();
}

/// Drawing a mark that is there already rubs it out.
void BoardWidget::drawMark(Square to) {
    std::vector<Mark> marks = press_->marksBefore;
    const Mark mark{to, to == press_->square ? std::nullopt : std::optional(press_->square)};
    const Board& board = session_.model().scenario().board;
    if (std::erase(marks, mark) == 0 && board.contains(to) && board.contains(press_->square))
        marks.push_back(mark);
    session_.setMarks(std::move(marks));
}

bool BoardWidget::leftDragPans(QPointF point) const {
    const bool edits = session_.interaction() == Interaction::Edit;
    const bool paints =
        edits && (session_.tool() == Tool::Wall || session_.tool() == Tool::Terrain || session_.tool() == Tool::Erase);
    return !viewport_.showsAll() && !paints && !(session_.letsPiecesMove() && pieceAt(point));
}

void BoardWidget::click(QPointF point, Qt::MouseButton button) {
    if (button == Qt::LeftButton && session_.interaction() == Interaction::Look &&
        !(session_.letsPiecesMove() && pieceAt(point)))
        session_.setMarks({});
    else if (viewport_.shownRect().adjusted(-10, -10, 10, 10).contains(point))
        beginClick(point, button == Qt::RightButton);
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    const Qt::MouseButton button = event->button();
    if (press_ && button == Qt::RightButton)
        return abandonPress();
    if (press_)
        return;
    const QPointF point = event->position();
    const bool left = button == Qt::LeftButton;
    const bool pans = button == Qt::MiddleButton || (left && event->modifiers().testFlag(Qt::ControlModifier));
    const bool undecided = left && !pans && leftDragPans(point);
    press_ = Press{button, point,     viewport_.squareAt(point), {}, pans || undecided,
                   false,  undecided, session_.model().marks};
    cursor_.reset();
    if (button == Qt::RightButton && session_.isPresenting())
        drawMark(press_->square);
    else if (!press_->pans && (left || button == Qt::RightButton))
        click(point, button);
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const Square square = viewport_.squareAt(point);
    if (!press_) {
        const bool onBoard =
            viewport_.shownRect().contains(point) && session_.model().scenario().board.contains(square);
        const std::optional<Piece> piece = pieceAt(point);
        session_.point(onBoard ? std::optional(piece ? squareOf(*piece) : square) : std::nullopt);
        setCursor(piece && session_.letsPiecesMove()                     ? Qt::OpenHandCursor
                  : piece && session_.interaction() != Interaction::Look ? Qt::PointingHandCursor
                                                                         : Qt::ArrowCursor);
        return;
    }
    if (!press_->dragged && QLineF(press_->last, point).length() <= kDragThreshold)
        return;
    press_->dragged = true;
    if (press_->pans) {
        setCursor(Qt::ClosedHandCursor);
        panBy(point - std::exchange(press_->last, point));
    } else if (const std::shared_ptr<EditGesture> gesture = gesture_) {
        gesture->dragTo(aimedAt(point + press_->grabOffset));
    } else if (press_->button == Qt::RightButton && session_.isPresenting()) {
        drawMark(square);
    }
}

void BoardWidget::mouseReleaseEvent(QMouseEvent* event) {
    if (!press_ || event->button() != press_->button)
        return;
    if (const Press press = *std::exchange(press_, std::nullopt); press.clicksIfStill && !press.dragged)
        click(press.last, press.button);
    session_.point(std::nullopt);
    unsetCursor();
    endClick();
}

void BoardWidget::leaveEvent(QEvent* /*event*/) {
    session_.point(cursor_);
}

void BoardWidget::focusOutEvent(QFocusEvent* /*event*/) {
    abandonPress();
    cursor_.reset();
    update();
}

void BoardWidget::moveCursor(Square by) {
    const Scenario& scenario = session_.model().scenario();
    const Square to = cursor_.value_or(scenario.knight) + by;
    cursor_ = Square{std::clamp(to.x, 0, scenario.board.width() - 1), std::clamp(to.y, 0, scenario.board.height() - 1)};
    if (!viewport_.area.contains(viewport_.centreOf(*cursor_))) {
        Viewport panned = viewport_;
        panned.centreOn(*cursor_);
        setViewport(panned);
    }
    setAccessibleName(Tr::tr("Board, cursor on %1").arg(nameOf(*cursor_, session_.model().notation())));
    session_.point(cursor_);
    update();
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    static const QHash<int, Square> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    const int key = event->key();
    const bool removes = key == Qt::Key_Delete || key == Qt::Key_Backspace;
    if (press_) {
        if (key == Qt::Key_Escape)
            abandonPress();
    } else if (directions.contains(key) && event->modifiers().testFlag(Qt::ShiftModifier)) {
        const int stride = event->modifiers().testFlag(Qt::ControlModifier) ? 10 : 1;
        moveCursor({directions[key].x * stride, directions[key].y * stride});
    } else if (cursor_ && (removes || key == Qt::Key_Return || key == Qt::Key_Enter)) {
        beginClick(viewport_.centreOf(*cursor_), removes);
        endClick();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace knightline::ui
