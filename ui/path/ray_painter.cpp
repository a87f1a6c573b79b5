// What an expansion did to each neighbour. The kinds differ in shape, and not only in colour.
#include "ui/path/model.h"
#include "ui/path/painters.h"
#include "ui/path/words.h"

#include <cmath>

namespace knightline::ui {
namespace {

Ray rayFor(Outcome outcome) {
    return outcome == Outcome::New ? Ray::New : opens(outcome) ? Ray::Improved : Ray::PassedOver;
}

QColor colourOf(Ray ray, const Theme& theme) {
    return ray == Ray::New ? theme.current : ray == Ray::Improved ? theme.shortest : theme.faintText;
}

} // namespace

void drawRay(QPainter& painter, const QLineF& line, Ray ray, double width, const Theme& theme) {
    const QColor colour = colourOf(ray, theme);
    const QPointF along = (line.p2() - line.p1()) / line.length();
    if (ray == Ray::PassedOver) {
        const QPointF bar = QPointF(-along.y(), along.x()) * width * 1.7;
        QPen pen(colour, width * 0.55, Qt::SolidLine, Qt::FlatCap);
        pen.setDashPattern({2.5, 2});
        painter.setPen(pen);
        painter.drawLine(line.p2(), line.p1());
        painter.setPen(QPen(colour, width * 0.8, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(line.p2() - bar, line.p2() + bar);
        return;
    }
    drawArrow(painter, line.p1(), line.p2(), {colour, width});
    if (ray == Ray::Improved)
        drawArrow(painter, line.p1(), line.p2() - along * width * 2.4, {colour, width * 1.2});
}

void paintRays(QPainter& painter, const SearchFrame& scene, LabelSpace& space) {
    const BoardFrame& frame = scene.frame;
    const Viewport& viewport = frame.viewport;
    const bool isFine = searchOptions(frame.model.view).fineSteps;
    constexpr double kSmallestCellForRays = 6;
    if (viewport.cell < kSmallestCellForRays || scene.showsRoute)
        return;
    const double width = std::clamp(viewport.cell * 0.055, 1.8, 5 * frame.textScale);
    for (const SearchTrace::Visit& visit : scene.visits) {
        const bool isLatest = &visit == &scene.visits.back();
        // A ray back along IDA*'s path would hide the path.
        if (((visit.outcome == Outcome::OffBoard || visit.outcome == Outcome::OnPath) && !(isFine && isLatest)) ||
            visit.square == *scene.current)
            continue;
        // From the edge of one tile to the edge of the other.
        const Square move = visit.square - *scene.current;
        const double inset =
            (frame.hasTiles() ? scene.arrowMargin() - 0.04 : 0.3) / std::max(std::abs(move.x), std::abs(move.y));
        const QLineF whole(viewport.centreOf(*scene.current), viewport.centreOf(visit.square));
        double reach = 1 - inset;
        while (reach > 2 * inset && visit.outcome == Outcome::OffBoard &&
               !viewport.shownRect().contains(whole.pointAt(reach)))
            reach -= 0.02;
        const double grown = isFine && !isLatest ? 1 : std::clamp(scene.moment.growth * 2, 0.2, 1.0);
        const QLineF line(whole.pointAt(inset), whole.pointAt(inset + (reach - inset) * grown));
        if (visit.outcome != Outcome::OffBoard || viewport.shownRect().contains(line.p2())) {
            if (frame.model.scenario().board.wallCount() > 0 || frame.showsTerrain() ||
                scene.movesToNeighbours()) { // Or it would be lost on a dark square.
                painter.setPen(QPen(frame.theme.lightSquare, width * 1.6, Qt::SolidLine, Qt::RoundCap));
                painter.drawLine(line);
            }
            drawRay(painter, line, rayFor(visit.outcome), width, frame.theme);
            space.reserve(line, width);
        }
        if (!isFine || !isLatest)
            continue;
        const QString word =
            scene.isDepthFirst() && visit.outcome == Outcome::New ? Tr::tr("within the bound") : nameOf(visit.outcome);
        const QPointF end = visit.outcome == Outcome::OffBoard ? line.p2()
                            : scene.movesToNeighbours()
                                ? whole.p2() + QPointF(0, viewport.cell * (move.y < 0 ? 0.56 : -0.56))
                                : whole.pointAt(0.5);
        QRectF pill = pillRect(end, word, frame.smallestText());
        pill = LabelSpace(frame.labelBounds()).placeAt(pill).value_or(QRectF());
        if (!pill.isEmpty()) {
            drawPill(painter, pill.center(), word,
                     {colourOf(rayFor(visit.outcome), frame.theme), frame.theme.panel, frame.smallestText()});
            space.reserve(pill);
        }
    }
}

} // namespace knightline::ui
