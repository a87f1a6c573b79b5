#include "ui/game/tree_painter.h"

#include "ui/board/clip.h"
#include "ui/game/model.h"
#include "ui/game/tree_placement.h"
#include "ui/game/words.h"
#include "ui/look/look.h"

#include <QPainterPath>

#include <set>

namespace knightline::ui {
namespace {

struct NodeLook {
    enum class Fate { Reached, Waiting, Hit, Cut };
    QString value;
    Fate fate = Fate::Reached;

    bool isReached() const { return fate == Fate::Reached || fate == Fate::Hit; }
};

std::vector<NodeLook> solvedLooks(const TreeLayout& layout, const ViewModel& model) {
    std::vector<NodeLook> looks;
    looks.reserve(layout.nodes.size());
    const std::optional<int> unknownLevels = gameOptions(model.view).unknownLevels;
    for (const TreeLayout::Node& node : layout.nodes) {
        const bool isUnknown =
            unknownLevels ? std::ssize(node.order) < *unknownLevels &&
                                std::equal(node.order.begin(), node.order.end(), gameResults(model).order.begin())
                          : model.view.hideAnswers;
        looks.push_back({isUnknown ? "?" : QString::number(gameResults(model).game->value(stateAfter(node.order)))});
    }
    return looks;
}

std::vector<NodeLook> evaluatedLooks(const TreeLayout& layout, const Evaluation& run, int step) {
    std::vector<NodeLook> looks(layout.nodes.size(), {{}, NodeLook::Fate::Waiting});
    std::set<int> cutOff;
    for (const Call& call : run.calls) {
        const std::optional<int> node = call.firstStep <= step ? layout.find(call.order) : std::nullopt;
        if (!node)
            continue;
        const QString bound = call.bound == Bound::Exact ? "" : call.bound == Bound::AtLeast ? "≥" : "≤";
        looks[*node] = call.lastStep > step ? NodeLook{"…"}
                                            : NodeLook{bound + QString::number(call.value),
                                                       call.fromTable ? NodeLook::Fate::Hit : NodeLook::Fate::Reached};
        if (call.cutOff && call.lastStep <= step)
            cutOff.insert(*node);
    }
    for (const TreeLayout::Edge& edge : layout.edges)
        if (cutOff.contains(edge.from) && looks[edge.to].fate == NodeLook::Fate::Waiting)
            looks[edge.to] = {Tr::tr("cut"), NodeLook::Fate::Cut};
    for (const Frame& frame : run.steps[step].stack)
        if (const std::optional<int> node = layout.find(run.calls[frame.call].order);
            node && frame.best && run.calls[frame.call].lastStep > step)
            looks[*node].value = QString::number(*frame.best) + "…";
    return looks;
}

/// Puts a ? where a task's question is: at the node that returns next, or at the captures that may be cut off.
void pose(std::vector<NodeLook>& looks, const TreeLayout& layout, const Evaluation& run, int step) {
    const std::vector<Frame>& stack = run.steps[step].stack;
    const auto nodeOf = [&](std::size_t fromTop) {
        return layout.find(run.calls[stack[stack.size() - 1 - fromTop].call].order);
    };
    if (run.method != Method::AlphaBeta) {
        for (std::size_t place = 0; place < stack.size(); ++place)
            if (const std::optional<int> node = nodeOf(place))
                looks[*node].value = place == 0 ? "?" : "…";
        return;
    }
    for (const TreeLayout::Edge& edge : layout.edges)
        if (stack.size() > 1 && edge.from == nodeOf(1) && looks[edge.to].fate == NodeLook::Fate::Waiting)
            looks[edge.to] = {"?"};
}

std::set<std::pair<int, int>> edgesAlong(const TreeLayout& layout, const CaptureOrder& order) {
    std::set<std::pair<int, int>> edges;
    std::optional<int> from = 0;
    for (auto end = order.begin(); end != order.end() && from;) {
        const std::optional<int> to = layout.find(CaptureOrder(order.begin(), ++end));
        if (to)
            edges.emplace(*from, *to);
        from = to;
    }
    return edges;
}

class TreePainter {
public:
    TreePainter(QPainter& painter, const TreeFrame& frame)
        : painter_(painter), frame_(frame), model_(frame.model), layout_(frame.layout), theme_(frame.theme),
          em_(frame.geometry.textSize()), hasText_(em_ >= frame.smallestText - 0.01),
          looks_(gameResults(model_).evaluation ? evaluatedLooks(layout_, *gameResults(model_).evaluation, frame.step)
                                                : solvedLooks(layout_, model_)),
          selected_(layout_.find(gameMoment(model_, frame.step).made)) {
        if (model_.view.isAsking && gameResults(model_).evaluation)
            pose(looks_, layout_, *gameResults(model_).evaluation, frame.step);
    }

    void paint() {
        drawHeadings();
        const Clip clip(painter_, frame_.area.adjusted(-2, -2, 2, 2).toRect());
        painter_.setRenderHint(QPainter::Antialiasing);
        drawEdges();
        for (int node = 0; node < std::ssize(layout_.nodes); ++node)
            if (frame_.area.intersects(frame_.rects[node]))
                drawNode(node);
        if (prunes() && hasText_ && !frame_.isFolding)
            paintBounds(painter_, frame_);
    }

private:
    bool prunes() const {
        return gameResults(model_).evaluation && gameResults(model_).evaluation->method == Method::AlphaBeta;
    }
    bool mayWriteIn(const QRectF& rect) const { return hasText_ && frame_.area.adjusted(-1, -1, 1, 1).contains(rect); }

    void drawHeadings() {
        const int pawns = gameResults(model_).game->pawnCount();
        const QFont font = fontOf(std::clamp(em_, frame_.smallestText, frame_.smallestText * 1.15), true);
        painter_.setFont(font);
        const QFontMetricsF metrics(font);
        const double room = frame_.geometry.levelWidth(pawns > 1 ? 1 : 0) - em_ / 3;
        const bool named =
            metrics.horizontalAdvance(Tr::tr("Alice: max")) <= std::min(room, frame_.geometry.levelWidth(0) - em_ / 3);
        for (int level = 0; level <= std::ssize(layout_.nodes.back().order); ++level) {
            const Player mover = captorOf(level);
            const QString text = level == pawns           ? Tr::tr("end")
                                 : !named                 ? pickOf(mover)
                                 : mover == Player::Alice ? Tr::tr("Alice: max")
                                                          : Tr::tr("Bob: min");
            const double left = frame_.offset.x() + frame_.geometry.leftOf(level);
            const double width = metrics.horizontalAdvance(text);
            painter_.setPen(level == pawns ? theme_.faintText : theme_.of(mover));
            if (left >= frame_.area.left() - 1 && left + width <= frame_.area.right() &&
                width < frame_.geometry.levelWidth(level))
                painter_.drawText(QPointF(left, frame_.area.top() - frame_.smallestText * 0.4), text);
        }
    }

    void drawEdges() {
        const bool showsBest = gameResults(model_).evaluation
                                   ? frame_.step + 1 == std::ssize(gameResults(model_).evaluation->steps)
                                   : !model_.view.hideAnswers;
        const auto best =
            edgesAlong(layout_, showsBest ? continueGame(*gameResults(model_).game, {}, {}) : CaptureOrder());
        const auto way = edgesAlong(layout_, wayOf(model_, frame_.step));
        const auto importanceOf = [&](const TreeLayout::Edge& edge) {
            return way.contains({edge.from, edge.to})    ? 3
                   : best.contains({edge.from, edge.to}) ? 2
                   : edge.from == selected_              ? 1
                                                         : 0;
        };
        std::vector<TreeLayout::Edge> edges = layout_.edges;
        std::ranges::stable_sort(edges, {}, importanceOf);
        // Several edges may end at a folded state. Only the one that matters now carries its cost.
        std::vector<int> parents(layout_.nodes.size());
        std::map<int, int> costFrom;
        painter_.setBrush(Qt::NoBrush);
        for (const TreeLayout::Edge& edge : edges) {
            const bool reached = looks_[edge.to].isReached() && looks_[edge.from].isReached();
            if (const int importance = importanceOf(edge); ++parents[edge.to] == 1 || importance > 0)
                costFrom[edge.to] = reached ? edge.from : -1;
            else
                costFrom.erase(edge.to);
            const bool isBest = best.contains({edge.from, edge.to});
            drawEdge(edge, isBest                    ? QPen(theme_.route, em_ * 0.24)
                           : importanceOf(edge) == 3 ? QPen(theme_.openEdge, em_ * 0.24)
                           : reached ? QPen(blend(theme_.border, theme_.faintText, 0.55), std::max(1.0, em_ * 0.08))
                                     : QPen(theme_.border, 1));
        }
        painter_.setFont(fontOf(em_));
        painter_.setPen(theme_.text);
        for (const auto& [to, from] : costFrom)
            if (from >= 0 && !frame_.isFolding)
                drawCost(from, to);
    }

    void drawEdge(const TreeLayout::Edge& edge, const QPen& pen) {
        const QPointF from(frame_.rects[edge.from].right(), frame_.rects[edge.from].center().y());
        const QPointF to(frame_.rects[edge.to].left(), frame_.rects[edge.to].center().y());
        if (!frame_.area.intersects(QRectF(from, to).normalized().adjusted(-2, -2, 2, 2)))
            return;
        const QPointF stub = to - QPointF(frame_.geometry.costWidth(), 0);
        // It turns only beyond the column of handles.
        const QPointF turn(
            std::max(from.x(), std::min(handleOf(frame_.rects[edge.from], em_).right(), stub.x() - em_ * 0.4)),
            from.y());
        const QPointF pull((stub.x() - turn.x()) * 0.45, 0);
        QPainterPath path(from);
        path.lineTo(turn);
        path.cubicTo(turn + pull, stub - pull, stub);
        path.lineTo(to);
        painter_.strokePath(path, pen);
    }

    void drawCost(int from, int to) {
        const QRectF& node = frame_.rects[to];
        const double width = frame_.geometry.costWidth() - em_ * 0.25;
        const QRectF box(node.left() - width - em_ * 0.15, node.center().y() - em_ * 0.55, width, em_ * 1.1);
        if (!mayWriteIn(box))
            return;
        // The length that has just come off the bounds.
        const bool isSpent = prunes() && to == selected_ &&
                             gameResults(model_).evaluation->steps[frame_.step].kind == EvaluationStep::Kind::Enter;
        painter_.fillRect(box, isSpent ? theme_.open : theme_.panel);
        painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                          QString::number(gameResults(model_).game->distance(
                              stateAfter(layout_.nodes[from].order).position, layout_.nodes[to].order.back())));
    }

    void drawNode(int index) {
        const TreeLayout::Node& node = layout_.nodes[index];
        const NodeLook& look = looks_[index];
        const QRectF& rect = frame_.rects[index];
        const GameState state = stateAfter(node.order);
        const int pawns = gameResults(model_).game->pawnCount();
        const bool over = state.captures() == pawns;
        const bool isHit = look.fate == NodeLook::Fate::Hit;
        const bool isEqual = frame_.pointed && stateAfter(layout_.nodes[*frame_.pointed].order) == state;
        const QColor colour = !look.isReached() ? theme_.border : over ? theme_.faintText : theme_.of(state.toMove());
        const double radius = state.toMove() == Player::Alice && !over ? rect.height() / 2 : 2;
        painter_.setPen(isEqual              ? QPen(theme_.text, em_ * 0.17)
                        : index == selected_ ? QPen(isHit ? theme_.openEdge : colour, em_ * 0.17)
                                             : QPen(colour, std::max(1.0, em_ * 0.08)));
        painter_.setBrush(isHit                ? theme_.shortest
                          : isEqual            ? theme_.closed
                          : index == selected_ ? theme_.open
                                               : theme_.panel);
        painter_.drawRoundedRect(rect, radius, radius);
        if (!over && !frame_.isFolding && (!node.open || frame_.pointed == index))
            drawHandle(handleOf(rect, em_).center(), node.open);
        if (!mayWriteIn(rect))
            return;

        const double baseline = rect.center().y() + em_ * 0.36;
        painter_.setPen(isHit              ? theme_.panel
                        : look.isReached() ? theme_.text
                                           : blend(theme_.panel, theme_.faintText, 0.6));
        painter_.setFont(codeFont(em_));
        const QString name = pawnLabel(state.position);
        painter_.drawText(QPointF(rect.left() + em_ * 0.4, baseline), name);
        if (frame_.geometry.showsMaskOf(node))
            painter_.drawText(QPointF(rect.left() + em_ * (0.7 + 0.61 * static_cast<double>(name.size())), baseline),
                              maskText(state.captured, pawns));
        const QFont bold = fontOf(em_, true);
        painter_.setPen(isHit ? theme_.panel : look.fate == NodeLook::Fate::Cut ? theme_.bad : colour);
        painter_.setFont(bold);
        painter_.drawText(
            QPointF(rect.right() - em_ * 0.4 - QFontMetricsF(bold).horizontalAdvance(look.value), baseline),
            look.value);
    }

    void drawHandle(QPointF centre, bool open) {
        const double radius = em_ * 0.42;
        painter_.setPen(QPen(blend(theme_.panel, theme_.faintText, 0.7), 1));
        painter_.setBrush(theme_.panel);
        painter_.drawEllipse(centre, radius, radius);
        painter_.drawLine(centre - QPointF(radius, 0) / 2, centre + QPointF(radius, 0) / 2);
        if (!open)
            painter_.drawLine(centre - QPointF(0, radius) / 2, centre + QPointF(0, radius) / 2);
    }

    QPainter& painter_;
    const TreeFrame& frame_;
    const ViewModel& model_;
    const TreeLayout& layout_;
    const Theme& theme_;
    double em_;
    bool hasText_;
    std::vector<NodeLook> looks_;
    std::optional<int> selected_;
};

} // namespace

void paintTree(QPainter& painter, const TreeFrame& frame) {
    painter.save();
    TreePainter(painter, frame).paint();
    painter.restore();
}

void paintWholeTree(QPainter& painter, const CanvasSheet& sheet, const ViewModel& model, int step) {
    const TreeLayout layout = treeOnShow(model, step);
    const QRectF area = treeAreaIn(sheet.rect, sheet.smallestText);
    const TreeGeometry geometry =
        TreeGeometry(layout, model, area.size(), sheet.smallestText).zoomedBy(sheet.part ? sheet.part->zoom : 1);
    const QPointF offset = sheet.part ? area.center() - QPointF(sheet.part->centre.x() * geometry.size().width(),
                                                                sheet.part->centre.y() * geometry.size().height())
                                      : offsetShowingStep(layout, geometry, model, step, area, area.topLeft());
    paintTree(painter, {model, step, layout, geometry, sheet.theme, sheet.smallestText, area, offset,
                        rectsOf(layout, geometry, offset)});
}

} // namespace knightline::ui
