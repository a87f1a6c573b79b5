// Alpha-beta's bounds at the nodes of the tree, and the cause of a cut-off.
#include "ui/game/model.h"
#include "ui/game/tree_painter.h"
#include "ui/game/words.h"
#include "ui/look/brushes.h"
#include "ui/look/look.h"

#include <QPainter>
#include <QPainterPath>
#include <ranges>

namespace knightline::ui {

namespace {

class BoundsPainter {
public:
    BoundsPainter(QPainter& painter, const TreeFrame& frame)
        : painter_(painter), frame_(frame), run_(*gameResults(frame.model).evaluation), now_(run_.steps[frame.step]),
          size_(std::max(frame.smallestText, std::floor(frame.geometry.textSize() * 0.9))), taken_(frame.rects) {}

    void paint() {
        if (now_.kind == EvaluationStep::Kind::CutOff)
            pointAtCause();
        // The calls that are under way come first, as there may not be room for all.
        for (const Frame& each : std::views::reverse(now_.stack))
            writeBounds(each, true);
        for (const Call& call : run_.calls)
            if (call.lastStep < frame_.step)
                writeBounds(run_.steps[call.lastStep].stack.back(), false);
    }

private:
    std::optional<QRectF> rectOf(const Frame& call) const {
        const std::optional<int> node = frame_.layout.find(run_.calls[call.call].order);
        return node ? std::optional(frame_.rects[*node]) : std::nullopt;
    }

    void writeBounds(const Frame& call, bool isUnderWay) {
        const std::optional<QRectF> node = rectOf(call);
        // With one pawn left there is nothing to cut off, so those bounds matter only while they travel.
        if (!node || std::ssize(run_.calls[call.call].order) + (isUnderWay ? 0 : 1) >=
                         gameResults(frame_.model).game->pawnCount())
            return;
        const QString text = boundsText(call);
        const QFont font = fontOf(size_, isUnderWay);
        QRectF box(0, 0, QFontMetricsF(font).horizontalAdvance(text) + size_ * 0.4, size_ * 1.2);
        for (const double top : {node->top() - box.height() - 1, node->bottom() + 1}) {
            box.moveTo(std::max(frame_.area.left(), node->center().x() - box.width() / 2), top);
            // Below, it could be taken for that of the next node, unless it is lit.
            if ((top > node->top() && &call != &now_.stack.back()) || !frame_.area.contains(box) ||
                std::ranges::any_of(taken_, [&box](const QRectF& each) { return each.intersects(box); }))
                continue;
            const bool isCurrent = &call == &now_.stack.back();
            const bool hasMet = call.alpha && call.beta && *call.alpha >= *call.beta && run_.calls[call.call].cutOff;
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(isCurrent ? (hasMet ? frame_.theme.bad : frame_.theme.open) : frame_.theme.panel);
            painter_.drawRoundedRect(box, 3, 3);
            painter_.setPen(isCurrent && hasMet ? frame_.theme.panel
                            : hasMet            ? frame_.theme.bad
                            : isUnderWay        ? frame_.theme.text
                                                : frame_.theme.faintText);
            painter_.setFont(font);
            painter_.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
            taken_.push_back(box);
            return;
        }
    }

    /// Round the outside, as the way between the two is an edge already.
    void pointAtCause() {
        const std::optional<QRectF> from = rectOf(now_.stack.back());
        const std::optional<QRectF> to = rectOf(now_.stack[causeOfCutOff(run_, now_)]);
        if (!from || !to)
            return;
        const double width = size_ * 0.17;
        painter_.setPen(QPen(frame_.theme.bad, width));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(to->adjusted(-3, -3, 3, 3), to->height() / 2, to->height() / 2);
        const QPointF start(from->left() + size_, from->bottom() + 1);
        const QPointF end(to->center().x(), to->bottom() + 4);
        const double low = std::max(start.y(), end.y()) + size_ * 2.2;
        QPainterPath path(start);
        path.cubicTo({start.x() - size_, low}, {end.x(), low}, end + QPointF(0, size_ * 0.6));
        painter_.strokePath(path, QPen(frame_.theme.bad, width, Qt::DashLine, Qt::FlatCap));
        drawArrow(painter_, end + QPointF(0, size_ * 0.8), end, {frame_.theme.bad, width * 1.3});
    }

    QPainter& painter_;
    const TreeFrame& frame_;
    const Evaluation& run_;
    const EvaluationStep& now_;
    double size_;
    std::vector<QRectF> taken_;
};

} // namespace

void paintBounds(QPainter& painter, const TreeFrame& frame) {
    BoundsPainter(painter, frame).paint();
}

} // namespace knightline::ui
