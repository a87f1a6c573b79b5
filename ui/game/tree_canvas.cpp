#include "ui/game/tree_canvas.h"

#include "ui/controls/touch_gestures.h"
#include "ui/game/free_play.h"
#include "ui/game/model.h"
#include "ui/game/tasks.h"
#include "ui/game/tree_placement.h"

#include <QtWidgets>

namespace knightline::ui {

TreeCanvas::TreeCanvas(Session& session) : SessionPanel(session) {
    setObjectName("tree");
    setAccessibleName(Tr::tr("Game tree"));
    setAccessibleDescription(Tr::tr("Shift and an arrow key select a node, Enter opens or closes it."));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setMouseTracking(true);
    motion_.setStartValue(0.0);
    motion_.setEndValue(1.0);
    motion_.setEasingCurve(QEasingCurve::InOutCubic);
    connect(&motion_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    new TouchGestures(
        *this,
        [this](const TouchGestures::Pinch& pinch) {
            zoomAbout(pinch.factor, pinch.anchor);
            offset_ += pinch.shift;
        },
        [this] { pressedAt_.reset(); });
}

QRectF TreeCanvas::treeArea() const {
    return treeAreaIn(rect(), smallestText());
}

void TreeCanvas::refresh() {
    const int pawns = gameResults(model()).game ? gameResults(model()).game->pawnCount() : -1;
    if (pawns >= 0 && pawns != pawns_) {
        pawns_ = pawns;
        tree_.reset();
        zoom_ = 1;
    }
    const bool folds = tree_ && gameResults(model()).game && tree_->folded != gameOptions(model().view).folded;
    const std::optional<TreeLayout> before = folds ? tree_ : std::nullopt;
    const std::vector<QRectF> rectsBefore = folds ? rectsOf(*tree_, geometry(), offset_) : std::vector<QRectF>();
    const bool wasShown = tree_.has_value();
    layOut();
    showStep();
    if (folds)
        beginFolding(*before, rectsBefore);
    else if (!wasShown || !gameResults(model()).game)
        motion_.stop();
}

void TreeCanvas::layOut() {
    update();
    tree_.reset();
    if (!gameResults(model()).game)
        return;
    tree_ = treeOnShow(model(), step());
    fitted_.emplace(*tree_, model(), treeArea().size(), smallestText());
}

void TreeCanvas::startMotion(int milliseconds) {
    motion_.stop();
    motion_.setDuration(milliseconds);
    if (!session().playback().hasReducedMotion())
        motion_.start();
}

void TreeCanvas::showStep() {
    const QPointF wanted =
        tree_ ? offsetShowingStep(*tree_, geometry(), model(), step(), treeArea(), offset_) : offset_;
    if ((wanted - offset_).manhattanLength() < 1)
        return;
    const bool glides = motion_.state() == QAbstractAnimation::Running && !folding_;
    offsetBefore_ = glides ? offsetBefore_ + (offset_ - offsetBefore_) * motion_.currentValue().toDouble() : offset_;
    offset_ = wanted;
    folding_.reset();
    startMotion(220);
}

void TreeCanvas::beginFolding(const TreeLayout& before, const std::vector<QRectF>& rectsBefore) {
    const std::vector<QRectF> rects = rectsOf(*tree_, geometry(), offset_);
    Folding folding{tree_->folded ? before : *tree_, {}, {}};
    for (const TreeLayout::Node& node : folding.layout.nodes) {
        const std::optional<int> was = before.find(node.order);
        const std::optional<int> is = tree_->find(node.order);
        folding.from.push_back(was ? rectsBefore[*was] : rects[*is]);
        folding.to.push_back(is ? rects[*is] : rectsBefore[*was]);
    }
    folding_ = std::move(folding);
    startMotion(900);
}

void TreeCanvas::openAll(bool open) {
    session().setOption(&GameOptions::openNodes, {std::max(0, pawns_), open && pawns_ <= kMostPawnsToStep});
}

std::optional<CanvasPart> TreeCanvas::shownPart() const {
    if (!tree_ || (zoom_ == 1 && treeArea().adjusted(-1, -1, 1, 1).contains(QRectF(offset_, geometry().size()))))
        return std::nullopt;
    const QPointF centre = treeArea().center() - offset_;
    return CanvasPart{zoom_, {centre.x() / geometry().size().width(), centre.y() / geometry().size().height()}};
}

void TreeCanvas::fit() {
    zoom_ = 1;
    showStep();
    motion_.stop();
    update();
}

void TreeCanvas::zoomAbout(double factor, QPointF anchor) {
    const double zoom = std::clamp(zoom_ * factor, 0.1, 4.0);
    offset_ = anchor + (offset_ - anchor) * (zoom / zoom_);
    zoom_ = zoom;
    motion_.stop();
    update();
}

void TreeCanvas::zoomBy(double factor) {
    zoomAbout(factor, treeArea().center());
}

std::optional<int> TreeCanvas::nodeAt(QPointF point) const {
    const TreeGeometry sizes = geometry();
    for (int node = 0; node < std::ssize(tree_->nodes); ++node)
        if (const QRectF rect = sizes.rectOf(tree_->nodes[node]);
            (rect | handleOf(rect, sizes.textSize())).contains(point - offset_))
            return node;
    return std::nullopt;
}

void TreeCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (!tree_) // The caption says why.
        return;
    const bool moves = motion_.state() == QAbstractAnimation::Running;
    const double done = moves ? motion_.currentValue().toDouble() : 1;
    const TreeGeometry sizes = geometry();
    if (moves && folding_) {
        std::vector<QRectF> rects = folding_->to;
        for (std::size_t node = 0; node < rects.size(); ++node)
            rects[node].translate((folding_->from[node].center() - rects[node].center()) * (1 - done));
        return paintTree(painter, {model(), step(), folding_->layout, sizes, theme(),
                                   static_cast<double>(smallestText()), treeArea(), offset_, rects, true});
    }
    folding_.reset();
    const QPointF offset = offsetBefore_ + (offset_ - offsetBefore_) * done;
    paintTree(painter, {model(), step(), *tree_, sizes, theme(), static_cast<double>(smallestText()), treeArea(),
                        offset, rectsOf(*tree_, sizes, offset), false, pointer_ ? nodeAt(*pointer_) : std::nullopt});
}

void TreeCanvas::resizeEvent(QResizeEvent* /*event*/) {
    refreshIfVisible(); // The model may have changed, and this widget not have been told yet.
    if (!folding_)
        motion_.stop();
}

void TreeCanvas::leaveEvent(QEvent* /*event*/) {
    pointer_.reset();
    update();
}

void TreeCanvas::wheelEvent(QWheelEvent* event) {
    zoomAbout(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
}

void TreeCanvas::select(const CaptureOrder& order) {
    if (session().isInTask())
        return;
    if (!gameResults(model()).evaluation) {
        showCaptures(session(), order);
        return;
    }
    const std::vector<Call>& calls = gameResults(model()).evaluation->calls;
    if (const auto call = std::ranges::find(calls, order, &Call::order); call != calls.end())
        session().playback().seek(call->firstStep);
}

void TreeCanvas::toggle(int node) {
    const TreeLayout::Node toggled = tree_->nodes[node];
    const QPointF before = nodeRect(node).center();
    OpenNodes nodes = gameOptions(model().view).openNodes;
    nodes.pawns = pawns_;
    std::erase_if(nodes.byHand, [&](const auto& entry) { return tree_->find(entry.first) == node; });
    nodes.byHand[toggled.order] = !toggled.open;
    const QPointF offset = offset_;
    const CaptureOrder selected = gameMoment(model(), step()).made;
    if (toggled.open && selected.size() > toggled.order.size() &&
        std::equal(toggled.order.begin(), toggled.order.end(), selected.begin()))
        select(toggled.order);
    session().setOption(&GameOptions::openNodes, std::move(nodes));
    if (!tree_)
        return;
    // The node stays under the pointer.
    motion_.stop();
    offset_ = offset;
    offset_ += before - nodeRect(tree_->find(toggled.order).value_or(0)).center();
    // Its children come into view.
    const double beyond = offset_.x() +
                          geometry().leftOf(std::min<int>(pawns_, static_cast<int>(toggled.order.size()) + 2)) -
                          treeArea().right();
    offset_.rx() -= toggled.open ? 0 : std::max(0.0, beyond);
}

void TreeCanvas::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    dragged_ = false;
}

void TreeCanvas::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
    if (!pressedAt_ || (!dragged_ && QLineF(*pressedAt_, event->position()).length() <= 3))
        return;
    dragged_ = true;
    motion_.stop();
    offset_ += event->position() - *std::exchange(pressedAt_, event->position());
    update();
}

void TreeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    // Hidden since the press, the tree is out of date.
    if (!std::exchange(pressedAt_, std::nullopt) || dragged_ || !tree_ || !isVisible())
        return;
    const std::optional<int> hit = nodeAt(event->position());
    if (!hit)
        return;
    if (session().isInTask() && nodeRect(*hit).contains(event->position()))
        session().answer(replyOf(tree_->nodes[*hit].order));
    else if (nodeRect(*hit).contains(event->position()))
        select(CaptureOrder(tree_->nodes[*hit].order));
    else
        toggle(*hit);
}

void TreeCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!tree_ || !(key == Qt::Key_Return || key == Qt::Key_Enter || (key >= Qt::Key_Left && key <= Qt::Key_Down))) {
        SessionPanel::keyPressEvent(event);
        return;
    }
    CaptureOrder order = gameMoment(model(), step()).made;
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        toggle(tree_->find(order).value_or(0));
        return;
    }
    // Right goes to the first child, left to the parent, up and down to a sibling.
    int pawn = -1;
    if (key != Qt::Key_Right && !order.empty()) {
        pawn = order.back();
        order.pop_back();
    } else if (key != Qt::Key_Right) {
        return;
    }
    do
        pawn += key == Qt::Key_Up ? -1 : 1;
    while (pawn >= 0 && pawn < pawns_ && stateAfter(order).isCaptured(pawn));
    if (key != Qt::Key_Left && (pawn < 0 || pawn >= pawns_))
        return;
    if (key != Qt::Key_Left)
        order.push_back(pawn);
    select(order);
}

} // namespace knightline::ui
