// Rings and arrows with a word beside them.
#include "ui/check/shown_run.h"
#include "ui/judge/watch_wording.h"
#include "ui/look/brushes.h"
#include "ui/path/model.h"
#include "ui/path/painters.h"
#include "ui/path/words.h"

namespace knightline::ui {
namespace {

void drawWord(QPainter& painter, const BoardFrame& frame, QPointF centre, const QString& word, const QColor& colour,
              LabelSpace& space) {
    // Fine steps put a word of their own on the board.
    if (const std::optional<QRectF> pill = frame.labelSpace().placeAt(pillRect(centre, word, frame.smallestText()));
        pill && !word.isEmpty() && !searchOptions(frame.model.view).fineSteps) {
        drawPill(painter, pill->center(), word, {colour, frame.theme.panel, frame.smallestText()});
        space.reserve(*pill);
    }
}

void drawRing(QPainter& painter, const BoardFrame& frame, Square square, const QString& word, const QColor& colour,
              LabelSpace& space) {
    const QRectF ring = squareAround(frame.viewport.centreOf(square), std::max(frame.viewport.cell, 16.0));
    painter.setPen(QPen(colour, std::max(3.0, ring.width() * 0.07)));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(ring, ring.width() * 0.1, ring.width() * 0.1);
    if (ring.intersects(frame.viewport.shownRect()))
        drawWord(painter, frame, {ring.center().x(), ring.top() - frame.smallestText() * 0.26}, word, colour, space);
}

/// In the lab: before the search, the steepest for this target; later, the one that is to blame for a reopening.
std::optional<SteepMove> steepMoveToShow(const SearchFrame& scene) {
    const ViewModel& model = scene.frame.model;
    if (model.viewRow->id != kLabView || !searchResults(model).overlay || model.view.hideAnswers)
        return std::nullopt;
    const auto reopened = std::ranges::find(scene.visits, Outcome::Reopened, &SearchTrace::Visit::outcome);
    if (reopened == scene.visits.end())
        return scene.moment.tick == 0 ? searchResults(model).overlay->steepMove : std::nullopt;
    const SearchTrace& trace = scene.search->trace;
    const Route route = trace.routeTo(reopened->square, scene.moment.tick);
    for (std::size_t i = route.size() - 1; i > 0; --i) {
        const SteepMove move{route[i - 1],
                             route[i],
                             *model.scenario().target,
                             trace.node(route[i - 1], scene.moment.tick).h,
                             trace.node(route[i], scene.moment.tick).h,
                             trace.rules().costOf(route[i - 1], route[i])};
        if (move.excess() > 0)
            return move;
    }
    return std::nullopt;
}

void drawSteepMove(QPainter& painter, const SearchFrame& scene, const SteepMove& move, LabelSpace& space) {
    const BoardFrame& frame = scene.frame;
    drawRoute(painter, frame, {move.from, move.to}, 1, {frame.theme.bad, 1.3, false, 0.3}, &space);
    const QPointF from = frame.viewport.centreOf(move.from);
    const QPointF to = frame.viewport.centreOf(move.to);
    // Beyond the upper end, or the lower where the board has no room above.
    const double aside = std::max(frame.viewport.cell * 0.5, frame.smallestText() * 1.2);
    const double above = std::min(from.y(), to.y()) - aside;
    const QPointF place((from.x() + to.x()) / 2, above - frame.smallestText() > frame.viewport.shownRect().top()
                                                     ? above
                                                     : std::max(from.y(), to.y()) + aside);
    if (frame.viewport.shownRect().contains(from))
        drawWord(painter, frame, place,
                 Tr::tr("h: %1 → %2, cost %3").arg(costText(move.hBefore), costText(move.hAfter), costText(move.cost)),
                 frame.theme.bad, space);
}

void drawOwnRoute(QPainter& painter, const SearchFrame& scene, const Watched& run, LabelSpace& space) {
    const Route route = scene.search->trace.routeTo(run.watchedCase().goals.front(), scene.moment.tick);
    if (route.size() > 1)
        drawRoute(painter, scene.frame, route, static_cast<double>(route.size() - 1),
                  {run.isRight() ? scene.frame.theme.route : scene.frame.theme.bad, 0.9, false, scene.arrowMargin(),
                   scene.frame.hasTiles()},
                  &space);
}

/// There is no room beyond the board, so the edge that the move crosses is lit.
void drawMoveOffBoard(QPainter& painter, const BoardFrame& frame, const watch::FirstWrong& wrong, LabelSpace& space) {
    const Board& board = frame.model.scenario().board;
    const QRectF shown = frame.viewport.shownRect();
    const QRectF near = (frame.viewport.rectOf(wrong.from) | frame.viewport.rectOf(wrong.square)) & shown;
    const double width = std::max(8.0, frame.viewport.cell * 0.14);
    if (wrong.square.x < 0 || wrong.square.x >= board.width())
        painter.fillRect(
            QRectF(wrong.square.x < 0 ? shown.left() : shown.right() - width, near.top(), width, near.height()),
            frame.theme.bad);
    if (wrong.square.y < 0 || wrong.square.y >= board.height())
        painter.fillRect(
            QRectF(near.left(), wrong.square.y < 0 ? shown.bottom() - width : shown.top(), near.width(), width),
            frame.theme.bad);
    const QString word = Tr::tr("%1, off the board").arg(nameOf(wrong.square, frame.model.notation()));
    QRectF pill = pillRect({}, word, frame.smallestText());
    pill.moveCenter({near.center().x(), near.top() - pill.height() * 0.6});
    pill.moveTo(std::max(shown.left(), std::min(pill.left(), shown.right() - pill.width())),
                std::max(pill.top(), shown.top()));
    drawPill(painter, pill.center(), word, {frame.theme.bad, frame.theme.panel, frame.smallestText()});
    space.reserve(pill);
}

void drawFirstWrong(QPainter& painter, const BoardFrame& frame, const watch::FirstWrong& wrong, LabelSpace& space) {
    using watch::Fault;
    const auto ring = [&](Square square, const QString& word, const QColor& colour) {
        drawRing(painter, frame, square, word, colour, space);
    };
    const auto arrow = [&](bool isDashed) {
        drawRoute(painter, frame, {wrong.from, wrong.square}, 1, {frame.theme.bad, 1.3, isDashed, 0.45}, &space);
    };

    if (wrong.route.size() > 1)
        drawRoute(painter, frame, wrong.route, static_cast<double>(wrong.route.size() - 1),
                  {frame.theme.good, 1, true, 0.4}, &space);
    if (!frame.model.scenario().board.contains(wrong.square))
        return wrong.square != wrong.from ? drawMoveOffBoard(painter, frame, wrong, space) : void();
    const QString key = wrong.key + QStringLiteral(" = ");
    if (wrong.square != wrong.from &&
        (wrong.fault == Fault::NotAMove || wrong.fault == Fault::NeighbourMissed || wrong.fault == Fault::WrongG))
        arrow(wrong.fault == Fault::NeighbourMissed);
    switch (wrong.fault) {
    case Fault::NotAMove: return ring(wrong.square, Tr::tr("no knight's move"), frame.theme.bad);
    case Fault::NeighbourMissed:
        return ring(wrong.square, wrong.own ? "g = " + correctionText(wrong) : Tr::tr("never opened"), frame.theme.bad);
    case Fault::WrongG: return ring(wrong.square, "g = " + correctionText(wrong), frame.theme.bad);
    case Fault::Overestimate:
        return ring(wrong.square, QStringLiteral("h = %1 > %2").arg(ownValueText(wrong.own), ownValueText(wrong.right)),
                    frame.theme.bad);
    case Fault::NotLowest:
        ring(wrong.square, Tr::tr("waits: %1").arg(key + ownValueText(wrong.right)), frame.theme.good);
        return ring(wrong.from, Tr::tr("taken: %1").arg(key + ownValueText(wrong.own)), frame.theme.bad);
    case Fault::StoppedEarly: return ring(wrong.from, Tr::tr("stops too soon"), frame.theme.bad);
    default:
        return ring(wrong.square,
                    Tr::tr("finds %1, answers %2").arg(ownValueText(wrong.right), ownValueText(wrong.own)),
                    frame.theme.bad);
    }
}

void drawFault(QPainter& painter, const BoardFrame& frame, const check::StepsReport& steps, LabelSpace& space) {
    constexpr std::size_t kMostWords = 12;
    const std::optional<Square> chosen = steps.logged ? std::optional(steps.logged->square) : std::nullopt;
    if (chosen && frame.model.scenario().board.contains(*chosen))
        drawRing(painter, frame, *chosen, "✗", frame.theme.bad, space);
    for (const Square square : steps.allowed)
        if (square != chosen && frame.viewport.shows(square))
            drawRing(painter, frame, square, steps.allowed.size() <= kMostWords ? Tr::tr("allowed") : QString(),
                     frame.theme.good, space);
}

} // namespace

void paintRemarks(QPainter& painter, const SearchFrame& scene, LabelSpace& space) {
    const BoardFrame& frame = scene.frame;
    const std::optional<Detour>& detour = scene.search->detour;
    if (const watch::FirstWrong* wrong = wrongAt(frame.model, qCeil(frame.position)))
        drawFirstWrong(painter, frame, *wrong, space);
    else if (const Watched* run = shownRun(frame.model); run != nullptr && scene.moment.finished)
        drawOwnRoute(painter, scene, *run, space);
    else if (showsFault(frame.model) && scene.moment.finished && !frame.rival)
        drawFault(painter, frame, *followedSteps(frame.model), space);
    else if (const std::optional<SteepMove> move = steepMoveToShow(scene))
        drawSteepMove(painter, scene, *move, space);
    else if (detour && detour->passedOver && !frame.model.view.isAsking && detour->step == scene.step())
        drawRing(painter, frame, *detour->passedOver, Tr::tr("overlooked"), frame.theme.bad, space);
    if (const auto meeting = scene.search->trace.bestMeetingAt(scene.moment.tick); meeting && scene.moment.hops == 0)
        drawRing(painter, frame, meeting->square, Tr::tr("best %1").arg(costText(meeting->cost)), frame.theme.route,
                 space);
}

} // namespace knightline::ui
