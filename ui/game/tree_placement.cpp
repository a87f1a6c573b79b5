#include "ui/game/tree_placement.h"

#include "ui/game/model.h"
#include "ui/game/options.h"

namespace knightline::ui {
namespace {

/// On one axis. What fits is centred.
double offsetShowing(double offset, double length, std::pair<double, double> wanted, std::pair<double, double> room) {
    const double spare = room.second - room.first - length;
    if (spare >= -0.5)
        return room.first + spare / 2;
    // By more than it must, so that the next steps need no move.
    if (offset + wanted.first < room.first - 0.5 || offset + wanted.second > room.second + 0.5)
        offset = (room.first + room.second - wanted.first - wanted.second) / 2;
    return std::clamp(offset, room.first + spare, room.first);
}

} // namespace

TreeLayout treeOnShow(const ViewModel& model, int step) {
    const GameOptions& options = gameOptions(model.view);
    const int pawns = gameResults(model).game->pawnCount();
    const bool all = options.openNodes.all.value_or(pawns <= kMostPawnsOpenAtFirst);
    std::map<CaptureOrder, bool> open;
    for (const auto& [order, isOpen] : options.openNodes.byHand)
        open[TreeLayout::keyOf(order, options.folded)] = isOpen;
    // The way to the selected node is always open, and the node itself unless it was closed by hand.
    CaptureOrder order = gameMoment(model, step).made;
    open.emplace(TreeLayout::keyOf(order, options.folded), true);
    while (!order.empty()) {
        order.pop_back();
        open[TreeLayout::keyOf(order, options.folded)] = true;
    }
    return {pawns, options.folded, all, [&](const CaptureOrder& key) { return open.contains(key) ? open[key] : all; }};
}

CaptureOrder wayOf(const ViewModel& model, int step) {
    if (gameResults(model).evaluation && !model.view.isAsking &&
        gameResults(model).evaluation->steps[step].kind == EvaluationStep::Kind::Compare)
        return gameResults(model).evaluation->calls[gameResults(model).evaluation->steps[step].child].order;
    return gameMoment(model, step).made;
}

std::vector<QRectF> rectsOf(const TreeLayout& layout, const TreeGeometry& geometry, QPointF offset) {
    std::vector<QRectF> rects;
    rects.reserve(layout.nodes.size());
    for (const TreeLayout::Node& node : layout.nodes)
        rects.push_back(geometry.rectOf(node).translated(offset));
    return rects;
}

QRectF treeAreaIn(const QRectF& bounds, double smallestText) {
    return bounds.adjusted(3, smallestText * 1.5, -3, -3);
}

QPointF offsetShowingStep(const TreeLayout& layout, const TreeGeometry& geometry, const ViewModel& model, int step,
                          const QRectF& area, QPointF offset) {
    const int current = layout.find(gameMoment(model, step).made).value_or(0);
    QRectF wanted = geometry.rectOf(layout.nodes[current]);
    // By rank: the child being weighed, the other children, the parent.
    const auto include = [&](int node) {
        const QRectF both = wanted | geometry.rectOf(layout.nodes[node]);
        if (both.width() <= area.width() && both.height() <= area.height())
            wanted = both;
    };
    include(layout.find(wayOf(model, step)).value_or(current));
    for (const bool children : {true, false})
        for (const TreeLayout::Edge& edge : layout.edges)
            if ((children ? edge.from : edge.to) == current)
                include(children ? edge.to : edge.from);
    QSizeF size = geometry.size();
    if (size.width() > area.width() + 1) // Then only the levels that are open count.
        size.setWidth(std::max(area.width(), geometry.rectOf(layout.nodes.back()).right() + geometry.textSize() * 1.2));
    return {offsetShowing(offset.x(), size.width(), {wanted.left(), wanted.right()}, {area.left(), area.right()}),
            offsetShowing(offset.y(), size.height(), {wanted.top(), wanted.bottom()}, {area.top(), area.bottom()})};
}

} // namespace knightline::ui
