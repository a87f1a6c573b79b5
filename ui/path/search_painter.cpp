// What stands on a search's squares: its routes, its pieces, and the neighbours of a fine step.
#include "ui/path/painters.h"
#include "ui/path/words.h"

#include <cmath>

namespace knightline::ui {
namespace {

/// In a fine step, each neighbour so far carries what became of it.
void drawNeighbours(QPainter& painter, const BoardFrame& frame, const SearchTrace& trace, Tick tick) {
    const Viewport& viewport = frame.viewport;
    const std::vector<SearchTrace::Visit> visits = trace.visitsOf(stepOf(tick));
    const QPointF centre = viewport.centreOf(trace.expandedAt(stepOf(tick)));
    const double size = std::clamp(viewport.cell * 0.19, 10.0, 18.0);
    for (int move = 0; move < neighboursVisited(tick); ++move) {
        const auto [neighbour, outcome] = visits.at(move);
        const bool latest = move + 1 == neighboursVisited(tick);
        if (!latest && outcome == Outcome::OffBoard)
            continue;
        const QColor colour = opens(outcome) ? frame.theme.good : frame.theme.faintText;
        const QRectF inside = viewport.shownRect();
        const auto within = [](QPointF point, const QRectF& rect) {
            return QPointF(std::max(rect.left(), std::min(point.x(), rect.right())),
                           std::max(rect.top(), std::min(point.y(), rect.bottom())));
        };
        const QPointF end = viewport.centreOf(neighbour);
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
    // First, so that it cannot cover the answer's numbers.
    if (frame.pointed && !(moment.finished && frame.pointed == frame.model.scenario().target))
        drawWhole(search.trace.routeTo(*frame.pointed, moment.tick), theme.faintText, false, false);
    if (moment.finished || (frame.model.preview && !frame.model.view.hideAnswers)) {
        if (search.detour)
            drawWhole(search.detour->shortest, theme.shortest, true, false);
        const bool growing = moment.finished && moment.previousTick < moment.tick;
        drawRoute(painter, frame, route, (static_cast<double>(route.size()) - 1) * (growing ? moment.growth : 1),
                  theme.route, false, moment.finished);
    }
}

} // namespace

void paintSearch(QPainter& painter, const BoardFrame& frame) {
    frame.hasTiles() ? paintTiles(painter, frame) : paintSearchGround(painter, frame);
    const Viewport& viewport = frame.viewport;
    const Scenario& scenario = frame.model.scenario();
    const PathResult* search = searchOf(frame);
    const PathMoment moment = search != nullptr ? frame.model.pathMoment(*search, frame.position) : PathMoment{};
    const auto isUnseen = [&](Square square) {
        return search == nullptr || search->trace.node(square, moment.tick).state == SquareState::Unseen;
    };
    // Pawns play no part here, but they still keep walls and the knight off their squares.
    for (const Square pawn : scenario.pawns)
        if (frame.model.preview && frame.model.overlay == nullptr && isUnseen(pawn))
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
        const bool labelled = frame.hasLabels() && (!isUnseen(square) || frame.model.overlay);
        return squareAround(viewport.centreOf(square) - QPointF(0, labelled ? viewport.cell * 0.12 : 0),
                            frame.pieceSide() * (labelled ? 0.74 : 1));
    };
    if (scenario.target)
        drawPiece(painter, "target", restingRect(*scenario.target));
    drawPiece(painter, "knight", restingRect(scenario.knight), moment.hops > 0 ? 0.3 : 1);
    if (moment.hops > 0)
        drawPiece(painter, "knight",
                  squareAround(knightAlong(viewport, search->trace.route(), moment.hops), frame.pieceSide()));
    if (search != nullptr && search->detour && search->detour->passedOver && !frame.model.view.hideAnswers &&
        search->detour->step == stepOf(moment.tick)) {
        const QRectF ring = squareAround(viewport.centreOf(*search->detour->passedOver), frame.pieceSide() * 1.04);
        painter.setPen(QPen(frame.theme.shortest, 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(ring);
        drawPill(painter, {ring.center().x(), ring.top()}, Tr::tr("passed over"),
                 {frame.theme.shortest, frame.theme.panel, 13 * frame.textScale});
    }
    if (frame.model.view.fineSteps && moment.tick > 0 && moment.hops == 0)
        drawNeighbours(painter, frame, search->trace, moment.tick);
}

} // namespace knightline::ui
