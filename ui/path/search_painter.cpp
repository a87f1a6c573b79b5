// A search's frame, layer by layer.
#include "ui/path/painters.h"
#include "ui/path/words.h"

namespace knightline::ui {
namespace {

/// Arrows stop at the edge of a tile.
constexpr double kTileMargin = 0.51;

void drawRoutes(QPainter& painter, const SearchFrame& scene, LabelSpace& space) {
    const BoardFrame& frame = scene.frame;
    const PathResult& search = *scene.search;
    const PathMoment& moment = scene.moment;
    const auto draw = [&](const Route& route, double part, const RouteStyle& style) {
        drawRoute(painter, frame, route, (static_cast<double>(route.size()) - 1) * part, style, &space);
    };
    if (frame.pointed && !(moment.finished && frame.pointed == frame.model.scenario().target))
        draw(search.trace.routeTo(*frame.pointed, moment.tick), 1, {frame.theme.text, 0.4, false, kTileMargin});
    if (!moment.finished && (!frame.model.preview || frame.model.view.hideAnswers))
        return;
    const double margin = moment.finished ? kTileMargin : 0.3;
    if (search.detour)
        draw(search.detour->shortest, 1, {frame.theme.shortest, 0.75, true, margin});
    const bool grows = moment.finished && moment.previousTick < moment.tick;
    draw(search.trace.route(), grows ? moment.growth : 1,
         {frame.theme.route, moment.finished ? 1.15 : 0.7, false, margin});
}

void markOverlooked(QPainter& painter, const SearchFrame& scene, LabelSpace& space) {
    const BoardFrame& frame = scene.frame;
    const std::optional<Detour>& detour = scene.search->detour;
    if (!detour || !detour->passedOver || frame.model.view.hideAnswers || detour->step != stepOf(scene.moment.tick))
        return;
    const QRectF ring = squareAround(frame.viewport.centreOf(*detour->passedOver), std::max(frame.viewport.cell, 16.0));
    painter.setPen(QPen(frame.theme.bad, std::max(3.0, ring.width() * 0.07)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(ring, ring.width() * 0.1, ring.width() * 0.1);
    const QString word = Tr::tr("overlooked");
    const QSizeF size = pillRect({}, word, frame.smallestText()).size();
    const QRectF above({ring.center().x() - size.width() / 2, ring.top() - size.height() * 0.7}, size);
    if (const std::optional<QRectF> pill = LabelSpace(frame.labelBounds()).placeAt(above);
        pill && !frame.model.view.fineSteps) {
        drawPill(painter, pill->center(), word, {frame.theme.bad, frame.theme.panel, frame.smallestText()});
        space.reserve(*pill);
    }
}

void drawSearchPieces(QPainter& painter, const SearchFrame& scene, LabelSpace& space) {
    const BoardFrame& frame = scene.frame;
    const Viewport& viewport = frame.viewport;
    const Scenario& scenario = frame.model.scenario();
    // Pawns play no part here, but they still keep walls and the knight off their squares.
    for (const Square pawn : scenario.pawns)
        if (frame.model.showsGhosts)
            drawPiece(painter, "pawn", squareAround(viewport.centreOf(pawn), frame.pieceSide() * 0.7), 0.35);
    // A piece makes room for the numbers of its square.
    const auto restingRect = [&](Square square) {
        const bool labelled =
            scene.hasSecondLabels() && (scene.nodeAt(square).state != SquareState::Unseen || frame.model.overlay);
        return squareAround(viewport.centreOf(square) - QPointF(0, labelled ? viewport.cell * 0.135 : 0),
                            frame.pieceSide() * (labelled ? 0.66 : 1));
    };
    if (scenario.target)
        drawPiece(painter, "target", restingRect(*scenario.target));
    if (scene.moment.hops == 0)
        return drawKnight(painter, frame, restingRect(scenario.knight), frame.theme.current);
    drawPiece(painter, "knight", restingRect(scenario.knight), 0.3);
    const QRectF knight =
        squareAround(knightAlong(viewport, scene.search->trace.route(), scene.moment.hops), frame.pieceSide());
    drawKnight(painter, frame, knight, frame.theme.route);
    space.reserve(knight);
}

} // namespace

SearchFrame::SearchFrame(const BoardFrame& board)
    : frame(board), search((board.rival ? board.model.rival : board.model.path).get()),
      bands((board.rival ? board.model.rivalBands : board.model.bands).get()) {
    if (search == nullptr)
        return;
    moment = frame.model.pathMoment(*search, frame.position);
    showsRoute = moment.finished && !search->trace.route().empty();
    if (moment.tick == 0)
        return;
    current = search->trace.expandedAt(stepOf(moment.tick));
    visits = search->trace.visitsOf(stepOf(moment.tick));
    visits.resize(std::min<std::size_t>(visits.size(), neighboursVisited(moment.tick)));
}

void paintSearch(QPainter& painter, const BoardFrame& frame) {
    const SearchFrame scene(frame);
    const std::vector<Tile> tiles = frame.hasTiles() ? shownTiles(scene) : std::vector<Tile>();
    frame.hasTiles() ? paintTiles(painter, scene, tiles) : paintSearchGround(painter, scene);
    LabelSpace space = frame.labelSpace();
    if (scene.search != nullptr) {
        drawRoutes(painter, scene, space);
        paintRays(painter, scene, space);
        markOverlooked(painter, scene, space);
    }
    if (scene.current && !frame.hasTiles()) {
        painter.setPen(QPen(frame.theme.panel, 1.5));
        painter.setBrush(frame.theme.current);
        painter.drawRect(squareAround(frame.viewport.centreOf(*scene.current), std::max(frame.viewport.cell, 9.0)));
    }
    drawSearchPieces(painter, scene, space);
    paintTileLabels(painter, scene, tiles, space);
}

} // namespace knightline::ui
