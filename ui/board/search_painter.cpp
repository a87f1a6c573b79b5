// The search on squares that are large enough to read, then its routes and pieces.
#include "ui/board/board_painter.h"

#include "ui/text/words.h"

#include <cmath>

namespace knightline::ui {
namespace {

bool holdsPiece(const BoardFrame& frame, Square square) {
    return square == frame.scene.scenario().knight || square == frame.scene.scenario().target;
}

struct Label {
    Square square;
    QString large;
    QString small;
    bool onCurrent = false;
};

QString partsText(const Node& node, Algorithm algorithm) {
    if (algorithm == Algorithm::AStar)
        return costText(node.g) + '+' + costText(node.h);
    return algorithm == Algorithm::Greedy ? 'g' + costText(node.g) : QString();
}

/// All labels share one size: the largest at which the longest fits.
void drawLabels(QPainter& painter, const BoardFrame& frame, const std::vector<Label>& labels) {
    const double cell = frame.viewport.cell;
    const auto sizeFor = [&](QString Label::* text, double share, double digitWidth) {
        qsizetype longest = 1;
        for (const Label& label : labels)
            longest = std::max(longest, (label.*text).size());
        return std::floor(std::min(cell * share, cell * 0.88 / (static_cast<double>(longest) * digitWidth)));
    };
    const double large = sizeFor(&Label::large, 0.27, 0.66);
    const double small = sizeFor(&Label::small, 0.2, 0.62);
    constexpr double kSmallestLegible = 8;
    for (const bool onCurrent : {false, true}) {
        const QColor ink = onCurrent ? frame.theme.onCurrent : frame.theme.text;
        LabelBatch largeLabels(painter, fontOf(large, true), ink);
        LabelBatch smallLabels(painter, fontOf(small), ink);
        for (const Label& label : labels) {
            if (label.onCurrent != onCurrent)
                continue;
            const QPointF centre = frame.viewport.centreOf(label.square);
            const bool underPiece = holdsPiece(frame, label.square);
            if (large >= kSmallestLegible && !underPiece)
                largeLabels.add(centre + QPointF(0, small >= kSmallestLegible ? 0.02 : 0.1) * cell, label.large);
            if (small >= kSmallestLegible)
                smallLabels.add(centre + QPointF(0, cell * 0.31),
                                underPiece && label.small.isEmpty() ? label.large : label.small);
        }
    }
}

/// In a fine step, each neighbour so far carries what became of it.
void drawNeighbours(QPainter& painter, const BoardFrame& frame, const SearchTrace& trace, Tick tick) {
    const Viewport& viewport = frame.viewport;
    const Expansion expansion = trace.expansion(stepOf(tick));
    const QPointF centre = viewport.centreOf(expansion.square);
    const double size = std::clamp(viewport.cell * 0.19, 10.0, 18.0);
    for (int move = 0; move < neighboursVisited(tick); ++move) {
        const Outcome outcome = expansion.outcomes->at(move);
        const bool latest = move + 1 == neighboursVisited(tick);
        if (!latest && outcome == Outcome::OffBoard)
            continue;
        const QColor colour = outcome >= Outcome::Improved ? frame.theme.good : frame.theme.faintText;
        const QRectF inside = viewport.shownRect();
        const auto within = [](QPointF point, const QRectF& rect) {
            return QPointF(std::max(rect.left(), std::min(point.x(), rect.right())),
                           std::max(rect.top(), std::min(point.y(), rect.bottom())));
        };
        const QPointF end = viewport.centreOf(expansion.square + kKnightMoves[move]);
        if (latest)
            drawArrow(painter, centre, end,
                      {frame.theme.current, std::max(2.0, viewport.cell * 0.05), false, viewport.cell * 0.38});
        const QRectF pill = pillRect({}, nameOf(outcome), size);
        if (latest || frame.hasLabels())
            drawPill(painter,
                     within(end - QPointF(0, viewport.cell * 0.42), inside.adjusted(pill.right(), 0, pill.left(), 0)),
                     nameOf(outcome), {colour, frame.theme.panel, size});
    }
}

/// The chosen square's own route is sketched in while the search runs, and the answer's afterwards.
void drawRoutes(QPainter& painter, const BoardFrame& frame, const PathResult& search, const PathMoment& moment) {
    const Theme& theme = frame.theme;
    const Route& route = search.trace.route();
    const auto drawWhole = [&](const Route& squares, const QColor& colour, bool dashed, bool numbered) {
        drawRoute(painter, frame, squares, static_cast<double>(squares.size()) - 1, colour, dashed, numbered);
    };
    if (moment.finished || (frame.scene.preview && !frame.scene.view.hideAnswers)) {
        if (search.detour)
            drawWhole(search.detour->shortest, theme.shortest, true, false);
        const bool growing = moment.finished && moment.previousTick < moment.tick;
        drawRoute(painter, frame, route, (static_cast<double>(route.size()) - 1) * (growing ? moment.growth : 1),
                  theme.route, false, moment.finished);
    }
    if (frame.pointed && !(moment.finished && frame.pointed == frame.scene.scenario().target))
        drawWhole(search.trace.routeTo(*frame.pointed, moment.tick), theme.faintText, false, false);
}

} // namespace

void drawTile(QPainter& painter, const QRectF& rect, const Theme& theme, SquareState state,
              std::optional<Square> toParent, bool current, bool filled) {
    const double side = rect.width();
    const bool open = state == SquareState::Open;
    const double rim = std::max(1.5, side * 0.035);
    const double inset = side * 0.03 + (open || !filled ? rim / 2 : 0);
    painter.setPen(open ? QPen(theme.openEdge, rim) : filled ? QPen(Qt::NoPen) : QPen(theme.current, rim, Qt::DotLine));
    painter.setBrush(current ? QBrush(theme.current) : !filled ? QBrush() : QBrush(open ? theme.open : theme.closed));
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), side * 0.1, side * 0.1);
    if (!toParent)
        return;
    const bool labelled = side >= 36;
    const QPointF middle = rect.center() - QPointF(0, labelled ? side * 0.27 : 0);
    const QPointF half = QPointF(toParent->x, -toParent->y) * side * (labelled ? 0.062 : 0.12);
    drawArrow(painter, middle - half, middle + half,
              {current ? theme.onCurrent : theme.faintText, std::max(1.3, side * 0.03)});
}

void paintSearchSquares(QPainter& painter, const BoardFrame& frame) {
    if (!frame.hasTiles())
        return;
    const Viewport& viewport = frame.viewport;
    const PathResult* search = frame.search();
    const OverlayField* overlay = frame.scene.overlay.get();
    const PathMoment moment = search != nullptr ? frame.scene.pathMoment(*search, frame.position) : PathMoment{};
    const std::optional<Square> current =
        moment.tick > 0 ? std::optional(search->trace.expandedAt(stepOf(moment.tick))) : std::nullopt;
    const QRect shown = viewport.shownSquares();
    const double side = std::floor(viewport.cell);
    std::vector<Label> labels;
    for (int y = shown.top(); y <= shown.bottom(); ++y) {
        for (int x = shown.left(); x <= shown.right(); ++x) {
            const Square square{x, y};
            const Node node = search != nullptr ? search->trace.node(square, moment.tick) : Node{square};
            const float value =
                overlay != nullptr ? overlay->values[frame.scene.scenario().board.indexOf(square)] : NAN;
            if (!std::isnan(value)) // The plus sign marks an overestimate without relying on colour.
                labels.push_back({square,
                                  (overlay->overlay == Overlay::Excess && value > 0 ? "+" : "") + numberText(value),
                                  {},
                                  square == current});
            if (node.state == SquareState::Unseen)
                continue;
            const auto toParent =
                node.parent && !holdsPiece(frame, square) ? std::optional(*node.parent - square) : std::nullopt;
            const auto draw = [&](QPainter& target, const QRectF& rect) {
                drawTile(target, rect, frame.theme, node.state, toParent, square == current, overlay == nullptr);
            };
            if (moment.growth < 1 && search->trace.node(square, moment.previousTick).state == SquareState::Unseen) {
                const double grown = std::min(1.0, 0.3 + moment.growth * 1.8);
                draw(painter, squareAround(viewport.centreOf(square), side * grown));
                if (grown < 0.8)
                    continue;
            } else {
                const Square arrow = toParent.value_or(Square{});
                const QString key = QString() + QChar('a' + arrow.x) + QChar('a' + arrow.y) +
                                    QChar('0' + static_cast<int>(node.state)) +
                                    QChar('0' + static_cast<int>(frame.theme.name)) + (square == current ? 'c' : '-') +
                                    (overlay != nullptr ? 'o' : '-');
                stamp(painter, {viewport.rectOf(square).topLeft(), QSizeF(side, side)}, key, draw);
            }
            if (overlay == nullptr && frame.hasLabels())
                labels.push_back(
                    {square, costText(node.f), partsText(node, search->trace.settings().algorithm), square == current});
        }
    }
    drawLabels(painter, frame, labels);
}

void paintPathPieces(QPainter& painter, const BoardFrame& frame) {
    const Viewport& viewport = frame.viewport;
    const Scenario& scenario = frame.scene.scenario();
    const PathResult* search = frame.search();
    const PathMoment moment = search != nullptr ? frame.scene.pathMoment(*search, frame.position) : PathMoment{};
    const auto isUnseen = [&](Square square) {
        return search == nullptr || search->trace.node(square, moment.tick).state == SquareState::Unseen;
    };
    // Pawns play no part here, but they still keep walls and the knight off their squares.
    for (const Square pawn : scenario.pawns)
        if (frame.scene.preview && frame.scene.overlay == nullptr && isUnseen(pawn))
            drawPiece(painter, "pawn", squareAround(viewport.centreOf(pawn), frame.pieceSide() * 0.7), 0.22);

    if (search != nullptr) {
        drawRoutes(painter, frame, *search, moment);
        if (moment.tick > 0 && !frame.hasTiles()) {
            painter.setPen(QPen(frame.theme.panel, 1.5));
            painter.setBrush(frame.theme.current);
            painter.drawRect(squareAround(viewport.centreOf(search->trace.expandedAt(stepOf(moment.tick))),
                                          std::max(viewport.cell, 9.0)));
        }
    }
    // A piece makes room for the numbers of its square.
    const auto restingRect = [&](Square square) {
        const bool labelled = frame.hasLabels() && (!isUnseen(square) || frame.scene.overlay);
        return squareAround(viewport.centreOf(square) - QPointF(0, labelled ? viewport.cell * 0.12 : 0),
                            frame.pieceSide() * (labelled ? 0.74 : 1));
    };
    if (scenario.target)
        drawPiece(painter, "target", restingRect(*scenario.target));
    drawPiece(painter, "knight", restingRect(scenario.knight), moment.hops > 0 ? 0.3 : 1);
    if (moment.hops > 0)
        drawPiece(painter, "knight",
                  squareAround(knightAlong(viewport, search->trace.route(), moment.hops), frame.pieceSide()));
    if (frame.scene.view.fineSteps && moment.tick > 0 && moment.hops == 0)
        drawNeighbours(painter, frame, search->trace, moment.tick);
}

} // namespace knightline::ui
