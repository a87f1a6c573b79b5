#include "ui/game/table_canvas.h"

#include "ui/controls/touch_gestures.h"
#include "ui/game/model.h"
#include "ui/game/panels.h"

#include <QtWidgets>

namespace knightline::ui {

TableCanvas::TableCanvas(Session& session) : Canvas(session) {
    setObjectName("table");
    setAccessibleName(Tr::tr("Table of values"));
    setProperty("role", "card");
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&session, &Session::changed, this, [this] { map_.reset(); });
    zooming_.setDuration(1600);
    zooming_.setEasingCurve(QEasingCurve::InOutSine);
    connect(&zooming_, &QVariantAnimation::valueChanged, this, [this](const QVariant& logOfRow) {
        if (layout_ && zooming_.state() == QAbstractAnimation::Running)
            zoomBy(std::exp(logOfRow.toDouble()) / layout_->viewport.cell);
    });
    moving_.setSingleShot(true);
    moving_.setInterval(150);
    connect(&moving_, &QTimer::timeout, this, [this] {
        map_.reset();
        update();
    });
    connect(&session.playback(), &Playback::moved, this, qOverload<>(&QWidget::update));
    new TouchGestures(
        *this, [this](const TouchGestures::Pinch& pinch) { moveView(pinch.factor, pinch.anchor, pinch.shift); },
        [this] { pressedAt_.reset(); });
}

QPointF TableCanvas::currentCentre() const {
    const GameState cell = gameResults(model()).table->cellAt(step());
    // With its mask, if the two can be in view together.
    const QRectF withMask = layout_->rectOf(cell) | layout_->labelRectOf(cell.captured);
    return (withMask.width() < layout_->viewport.area.width() ? withMask : layout_->rectOf(cell)).center();
}

void TableCanvas::layOut() {
    isPainted_ = false;
    layout_.emplace(gameResults(model()).game->pawnCount(), QRectF(rect()).adjusted(6, 4, -6, -6), smallestText());
    moveView(std::max(1.0, zoom_ / layout_->viewport.cell), {}, {});
}

void TableCanvas::refresh() {
    update();
    if (!gameResults(model()).table)
        return;
    if (!layout_ || layout_->pawns() != gameResults(model()).game->pawnCount()) {
        zoom_ = layout_ ? 0 : zoom_;
        layOut();
    }
    // Later, as a slide that is being opened has yet to fit its view.
    if (const std::pair wanted(model().setup.get(), gameOptions(model().view).zoomsToCell);
        std::exchange(zoomedFor_, wanted) != wanted) {
        zooming_.stop();
        if (wanted.second > 0)
            QTimer::singleShot(0, this, &TableCanvas::zoomToCell);
    }
    const QRectF area = layout_->viewport.area;
    if (!layout_->viewport.showsAll() && !area.contains(layout_->rectOf(gameResults(model()).table->cellAt(step()))))
        moveView(1, {}, area.center() - currentCentre());
}

void TableCanvas::zoomToCell() {
    if (!layout_ || layout_->textSize() > 0)
        return;
    const double row = layout_->legibleRow() * 1.3;
    if (session().playback().hasReducedMotion())
        return zoomBy(row / layout_->viewport.cell);
    zooming_.setStartValue(std::log(layout_->viewport.cell));
    zooming_.setEndValue(std::log(row));
    zooming_.start();
}

void TableCanvas::moveView(double factor, QPointF anchor, QPointF shift) {
    if (!layout_)
        return;
    if (std::exchange(isPainted_, false))
        moving_.start();
    layout_->viewport.zoom(factor, anchor);
    layout_->viewport.pan(shift);
    zoom_ = layout_->viewport.showsAll() ? 0 : layout_->viewport.cell;
    map_.reset();
    update();
}

void TableCanvas::zoomBy(double factor) {
    if (!gameResults(model()).table || !layout_ || !isVisible()) // While hidden, its layout may be another game's.
        return;
    moveView(factor, {}, {});
    moveView(1, {}, layout_->viewport.area.center() - currentCentre());
}

void TableCanvas::fit() {
    moveView(0, {}, {});
}

std::optional<CanvasPart> TableCanvas::shownPart() const {
    if (!layout_ || layout_->viewport.showsAll())
        return std::nullopt;
    const QRectF shown = layout_->viewport.shownRect();
    // The very middle may lie among the masks, or between two strips.
    for (int columns = 0; columns * layout_->viewport.cell < shown.width() / 2;
         columns = columns > 0 ? -columns : 1 - columns)
        if (const auto place = layout_->placeAt(shown.center() + QPointF(columns * layout_->viewport.cell, 0)))
            return CanvasPart{layout_->viewport.cell / layout_->legibleRow(),
                              {static_cast<double>(place->position), static_cast<double>(place->captured)}};
    return std::nullopt;
}

void TableCanvas::paintEvent(QPaintEvent* event) {
    Canvas::paintEvent(event);
    QPainter painter(this);
    if (gameResults(model()).table && layout_)
        paintTable(painter, {model(), session().playback().position(), *layout_, theme(),
                             static_cast<double>(smallestText()), map_, moving_.isActive()});
    isPainted_ = true;
}

void TableCanvas::resizeEvent(QResizeEvent* /*event*/) {
    layout_.reset();
    refresh();
}

void TableCanvas::wheelEvent(QWheelEvent* event) {
    moveView(std::pow(1.3, event->angleDelta().y() / 120.0), event->position(), {});
}

void TableCanvas::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    dragged_ = false;
}

void TableCanvas::mouseMoveEvent(QMouseEvent* event) {
    dragged_ = pressedAt_ && (dragged_ || QLineF(*pressedAt_, event->position()).length() > 4);
    if (dragged_)
        moveView(1, {}, event->position() - *std::exchange(pressedAt_, event->position()));
}

void TableCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!std::exchange(pressedAt_, std::nullopt) || dragged_ || !gameResults(model()).table || !layout_ ||
        session().isInTask())
        return;
    std::optional<GameState> place = layout_->placeAt(event->position());
    if (place && !isCell(*place) && layout_->textSize() == 0) // Too small to aim at: any cell of that row.
        place->position = std::countr_zero(place->captured);
    if (place && isCell(*place))
        session().playback().seek(gameResults(model()).table->stepOf(*place));
    else if (place)
        session().announce(Tr::tr(
            "No game reaches that cell: the knight stands where it last captured, so that pawn's bit is always set."));
}

void TableCanvas::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    zoomToCell();
}

Canvas* makeTableCanvas(Session& session) {
    return new TableCanvas(session);
}

} // namespace knightline::ui
