// A search's frame, layer by layer.
#include "ui/check/shown_run.h"
#include "ui/path/model.h"
#include "ui/path/painters.h"

namespace knightline::ui {
namespace {

void drawRoutes(QPainter& painter, const SearchFrame& scene, LabelSpace& space) {
    const BoardFrame& frame = scene.frame;
    const PathResult& search = *scene.search;
    const PathMoment& moment = scene.moment;
    const auto draw = [&](const Route& route, double part, const RouteStyle& style) {
        drawRoute(painter, frame, route, (static_cast<double>(route.size()) - 1) * part, style, &space);
    };
    if (frame.pointed && !(moment.finished && frame.pointed == frame.model.scenario().target))
        draw(search.trace.routeTo(*frame.pointed, moment.tick), 1,
             {frame.theme.text, 0.4, false, scene.arrowMargin(), frame.hasTiles()});
    if (scene.isDepthFirst() && scene.current && !moment.finished)
        draw(search.trace.routeTo(*scene.current, moment.tick), 1,
             {frame.theme.openEdge, 1, false, scene.arrowMargin(), frame.hasTiles()});
    if (!moment.finished && (!frame.model.preview || frame.model.view.hideAnswers))
        return;
    const double margin = moment.finished ? scene.arrowMargin() : 0.3;
    if (search.detour && scene.movesToNeighbours() && frame.hasTiles()) {
        // Through the tiles, above their numbers, as there is no room for dashes between neighbours.
        const QPointF aside = QPointF(1, -1) * frame.viewport.cell * 0.31;
        painter.translate(aside);
        drawRoute(painter, frame, search.detour->shortest, static_cast<double>(search.detour->shortest.size()),
                  {frame.theme.shortest, 0.75, true, 0});
        painter.translate(-aside);
    } else if (search.detour) {
        draw(search.detour->shortest, 1, {frame.theme.shortest, 0.75, true, margin});
    }
    const bool grows = moment.finished && moment.previousTick < moment.tick;
    draw(search.trace.route(), grows ? moment.growth : 1,
         {moment.finished && frame.hasTiles() ? blend(frame.theme.route, frame.theme.text, 0.8) : frame.theme.route,
          moment.finished ? 1.15 : 0.7, false, margin, moment.finished && frame.hasTiles()});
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
        const bool isReached =
            scene.search != nullptr && scene.search->trace.latestStay(square, scene.moment.tick) != nullptr;
        const bool isOffered = std::ranges::any_of(
            scene.visits, [square](const auto& visit) { return visit.square == square && !isObstacle(visit.outcome); });
        const bool labelled = scene.hasSecondLabels() && (isReached || isOffered || searchResults(frame.model).overlay);
        return frame.keptWhole(
            squareAround(viewport.centreOf(square) - QPointF(0, labelled ? viewport.cell * 0.135 : 0),
                         frame.pieceSide() * (labelled ? 0.66 : 1)));
    };
    if (scenario.target)
        drawPiece(painter, "target", restingRect(*scenario.target));
    if (scene.moment.hops == 0)
        return drawKnight(painter, frame, restingRect(scenario.knight), frame.theme.current);
    drawKnight(painter, frame, restingRect(scenario.knight), {}, 0.3);
    const QRectF knight = frame.keptWhole(
        squareAround(knightAlong(viewport, scene.search->trace.route(), scene.moment.hops), frame.pieceSide()));
    drawKnight(painter, frame, knight, frame.theme.route);
    space.reserve(knight);
}

} // namespace

SearchFrame::SearchFrame(const BoardFrame& board)
    : frame(board), search((board.rival ? searchResults(board.model).rival : searchResults(board.model).path).get()),
      bands((board.rival ? searchResults(board.model).rivalBands : searchResults(board.model).bands).get()) {
    if (search == nullptr)
        return;
    moment = pathMoment(frame.model, *search, frame.position);
    showsRoute = moment.finished && !search->trace.route().empty();
    if (moment.tick == 0)
        return;
    current = search->trace.expandedAt(stepOf(moment.tick));
    visits = search->trace.visitsAt(moment.tick);
}

void paintSearch(QPainter& painter, const BoardFrame& frame) {
    const SearchFrame scene(frame);
    const std::vector<Tile> tiles = frame.hasTiles() ? shownTiles(scene) : std::vector<Tile>();
    frame.hasTiles() ? paintTiles(painter, scene, tiles) : paintSearchGround(painter, scene);
    LabelSpace space = frame.labelSpace();
    if (scene.search != nullptr) {
        drawRoutes(painter, scene, space);
        // Where the wrong square was taken, what it opened is beside the point.
        if (const watch::FirstWrong* wrong = wrongAt(frame.model, qCeil(frame.position));
            wrong == nullptr || wrong->fault != watch::Fault::NotLowest)
            paintRays(painter, scene, space);
        paintRemarks(painter, scene, space);
    }
    if (scene.current && !frame.hasTiles()) {
        painter.setPen(QPen(frame.theme.panel, 1.5));
        painter.setBrush(frontColour(scene.front(), frame.theme));
        painter.drawRect(squareAround(frame.viewport.centreOf(*scene.current), std::max(frame.viewport.cell, 9.0)));
    }
    drawSearchPieces(painter, scene, space);
    paintTerrainMarks(painter, scene, tiles, space);
    paintTileLabels(painter, scene, tiles, space);
}

} // namespace knightline::ui
