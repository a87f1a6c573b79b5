#include "ui/game/game_painter.h"

#include "ui/board/ground_painter.h"
#include "ui/check/shown_run.h"
#include "ui/game/model.h"
#include "ui/game/panels.h"
#include "ui/game/words.h"
#include "ui/judge/watch_wording.h"

#include <cmath>

namespace knightline::ui {
namespace {

/// Past this many captures, a sketch of all of them is a tangle.
constexpr std::size_t kMostCapturesSketched = 5;

/// One frame of a game. The capture in progress, or else the last one, is strong.
class GamePainter {
public:
    GamePainter(QPainter& painter, const BoardFrame& frame)
        : painter_(painter), frame_(frame), model_(frame.model), theme_(frame.theme),
          moment_(gameMoment(model_, frame.position)), state_(moment_.state()), order_(moment_.made),
          space_(frame.labelSpace()),
          textSize_(std::max(frame.smallestText(), std::round(frame.viewport.cell * 0.21))) {
        if (moment_.next)
            order_.push_back(*moment_.next);
        if (!order_.empty()) {
            route_ = routeOf(order_, order_.size() - 1);
            hops_ = static_cast<double>(route_.size() - 1) * (moment_.next ? moment_.along : 1);
        }
    }

    void paint() {
        paintGround(painter_, frame_, Ground(frame_));
        if (const std::optional<Square> target = model_.scenario().target; target && model_.showsGhosts)
            drawPiece(painter_, "target", squareAround(centreOf(*target), frame_.pieceSide() * 0.6), 0.3);
        if (gameResults(model_).game && !gameResults(model_).table) // A state does not know how it was reached.
            drawRoutes();
        const std::optional<QRectF> distanceEnd = drawSeenDistance();
        const QRectF knight = drawPieces();
        // From here on, by rank.
        markUnreachablePawn();
        if (distanceEnd)
            labelSeenDistance(*distanceEnd);
        if (!order_.empty() && !model_.stepsThroughCode())
            countMoves(knight);
        namePawns();
        namePointedPawn();
        if (!order_.empty() && !model_.stepsThroughCode())
            gameOptions(model_.view).wholeLine ? numberCaptures() : numberHops();
    }

private:
    QPointF centreOf(Square square) const { return frame_.viewport.centreOf(square); }
    QRectF pieceRect(Square square) const {
        return frame_.keptWhole(squareAround(centreOf(square), frame_.pieceSide()));
    }
    /// What the drawing fills of that.
    QRectF pawnRect(int pawn) const {
        const double side = frame_.pieceSide();
        return pieceRect(model_.scenario().pawns[pawn]).adjusted(side * 0.24, side * 0.08, -side * 0.24, -side * 0.08);
    }
    QRectF ringRect(int pawn) const {
        return squareAround(centreOf(model_.scenario().pawns[pawn]), frame_.pieceSide() * 0.38);
    }
    PillStyle styleOf(Player player) const {
        return {theme_.of(player), theme_.panel, textSize_, theme_.panel, player == Player::Bob};
    }

    /// Before the routes have arrived, and in a stepped evaluation, a capture is one straight stroke.
    Route routeOf(const CaptureOrder& order, std::size_t capture) const {
        if (gameResults(model_).routes && !model_.stepsThroughCode())
            return (*gameResults(model_).routes)[capture].route;
        return {gameResults(model_).game->squareOf(capture == 0 ? kStart : order[capture - 1]),
                gameResults(model_).game->squareOf(order[capture])};
    }

    void drawRoutes() {
        const auto drawFaint = [this](const CaptureOrder& order, std::size_t capture, double strength) {
            const Route route = routeOf(order, capture);
            drawRoute(painter_, frame_, route, static_cast<double>(route.size() - 1),
                      {blend(theme_.lightSquare, theme_.of(captorOf(capture)), strength), 0.55,
                       captorOf(capture) == Player::Bob});
        };
        if (model_.preview && !model_.view.hideAnswers && !gameResults(model_).evaluation) {
            const std::size_t all = gameResults(model_).order.size();
            for (std::size_t capture = 0;
                 capture < (all <= kMostCapturesSketched || gameOptions(model_.view).wholeLine ? all : 1); ++capture)
                drawFaint(gameResults(model_).order, capture, 0.55);
        }
        if (order_.empty())
            return;
        const std::size_t latest = order_.size() - 1;
        const bool all = gameOptions(model_.view).wholeLine || gameResults(model_).evaluation;
        for (std::size_t capture = all || latest == 0 ? 0 : latest - 1; capture < latest; ++capture)
            drawFaint(order_, capture, all ? 0.6 : 0.28);
        const QColor colour = theme_.of(captorOf(latest));
        drawRoute(painter_, frame_, route_, hops_, {colour, 1.1, captorOf(latest) == Player::Bob, 0.2});
        // A dot for each landing, where they can be told apart.
        painter_.setPen(QPen(theme_.panel, 1));
        painter_.setBrush(colour);
        for (int hop = 1; hop <= hops_ && frame_.viewport.cell >= 6 && frame_.viewport.cell < 16; ++hop)
            painter_.drawEllipse(squareAround(centreOf(route_[hop]), 7 * frame_.textScale));
    }

    /// Of a program that is working out its distances. Returns where it ends.
    std::optional<QRectF> drawSeenDistance() {
        const SeenDistance* seen = seenDistance();
        if (seen == nullptr)
            return std::nullopt;
        const GameSolution& game = *gameResults(model_).game;
        const watch::FirstWrong* wrong = wrongDistance();
        const Route route = wrong != nullptr ? wrong->route : Route{game.squareOf(seen->from), game.squareOf(seen->to)};
        drawRoute(painter_, frame_, route, static_cast<double>(route.size() - 1),
                  {wrong != nullptr ? theme_.good : theme_.accent, 1, wrong == nullptr, 0.2}, &space_);
        return pieceRect(route.back());
    }

    void labelSeenDistance(const QRectF& end) {
        const watch::FirstWrong* wrong = wrongDistance();
        const QString own = QString::number(seenDistance()->moves);
        label(end, wrong != nullptr ? correctionText(*wrong) : own,
              {wrong != nullptr ? theme_.bad : theme_.accent, theme_.panel, textSize_});
    }

    const SeenDistance* seenDistance() const {
        return shownFill(model_) != nullptr ? shownFill(model_)->distanceAt(qCeil(frame_.position)) : nullptr;
    }
    const watch::FirstWrong* wrongDistance() const {
        const watch::FirstWrong* wrong = wrongAt(model_, qCeil(frame_.position));
        return wrong != nullptr && wrong->fault == watch::Fault::WrongDistance ? wrong : nullptr;
    }

    /// Returns where the knight is.
    QRectF drawPieces() {
        const Scenario& scenario = model_.scenario();
        if (!gameResults(model_).table &&
            (order_.size() == 1 || (!order_.empty() && gameOptions(model_.view).wholeLine)))
            drawPiece(painter_, "knight", pieceRect(scenario.knight), 0.25);
        for (std::size_t capture = 0; capture < moment_.made.size(); ++capture) {
            const bool recedes = !gameOptions(model_.view).wholeLine && capture + 2 < order_.size();
            painter_.setPen(QPen(gameResults(model_).table
                                     ? theme_.faintText
                                     : blend(theme_.lightSquare, theme_.of(captorOf(capture)), recedes ? 0.5 : 1),
                                 std::max(2.0, frame_.viewport.cell * 0.05)));
            painter_.setBrush(theme_.lightSquare);
            const QRectF ring = ringRect(order_[capture]);
            captorOf(capture) == Player::Alice || gameResults(model_).table ? painter_.drawEllipse(ring)
                                                                            : painter_.drawRect(ring);
        }
        for (int pawn = 0; pawn < std::ssize(scenario.pawns); ++pawn) {
            if (state_.isCaptured(pawn))
                continue;
            drawPiece(painter_, "pawn", pieceRect(scenario.pawns[pawn]));
            space_.reserve(pawnRect(pawn));
        }
        // With the disc that it stands on among tiny squares.
        const QPointF at = order_.empty() ? centreOf(scenario.knight) : knightAlong(frame_.viewport, route_, hops_);
        const QRectF knight =
            squareAround(frame_
                             .keptWhole(squareAround(at, frame_.pieceSide() *
                                                             (frame_.pieceSide() > frame_.viewport.cell ? 1.25 : 1)))
                             .center(),
                         frame_.pieceSide());
        drawKnight(
            painter_, frame_, knight,
            theme_.of(gameResults(model_).table ? state_.toMove() : captorOf(order_.empty() ? 0 : order_.size() - 1)));
        const QRectF taken =
            squareAround(knight.center(), knight.width() * (frame_.pieceSide() > frame_.viewport.cell ? 1.15 : 0.8));
        space_.reserve(taken);
        return taken;
    }

    bool label(const QRectF& beside, const QString& text, const PillStyle& style) {
        const std::optional<QRectF> place = space_.placeBeside(beside, pillRect({}, text, style.textSize).size());
        if (place)
            drawPill(painter_, place->center(), text, style);
        return place.has_value();
    }

    void markUnreachablePawn() {
        if (const std::optional<Square> stranded = unreachablePawn(model_)) {
            painter_.setPen(QPen(theme_.bad, 3));
            painter_.setBrush(Qt::NoBrush);
            painter_.drawEllipse(pieceRect(*stranded));
            label(pieceRect(*stranded), Tr::tr("unreachable"), {theme_.bad, theme_.panel, textSize_});
        }
    }

    void countMoves(const QRectF& knight) {
        const Player player = captorOf(order_.size() - 1);
        const int captures = static_cast<int>(order_.size());
        const int all = movesAfter(model_, captures) - movesAfter(model_, captures - 1);
        const QString moves =
            movesText(moment_.next ? std::max(1, static_cast<int>(std::ceil(all * moment_.along))) : all);
        // Off the route, if that can be.
        LabelSpace clear = space_;
        for (std::size_t hop = 1; hop < route_.size(); ++hop)
            clear.reserve(QLineF(centreOf(route_[hop - 1]), centreOf(route_[hop])), 4);
        const QString text = Tr::tr("%1: %2").arg(nameOf(player), moves);
        if (const std::optional<QRectF> place = clear.placeBeside(knight, pillRect({}, text, textSize_).size())) {
            drawPill(painter_, place->center(), text, styleOf(player));
            space_.reserve(*place);
        } else if (!label(knight, text, styleOf(player))) {
            label(knight, moves, styleOf(player));
        }
    }

    void namePawns() {
        const bool showsValues =
            gameResults(model_).game && !moment_.next && !model_.view.hideAnswers && model_.view.view == kBoardView &&
            (model_.view.panel == kWhyPanel ||
             (gameOptions(model_.view).players.includePerson() && moment_.made == gameResults(model_).order));
        std::vector<int> left;
        for (int pawn = 0; pawn < std::ssize(model_.scenario().pawns); ++pawn)
            if (!state_.isCaptured(pawn))
                left.push_back(pawn);
        for (const int pawn : left)
            if (label(pawnRect(pawn), pawnLabel(pawn), {theme_.panel, theme_.text, textSize_, theme_.border}))
                named_.insert(pawn);
        if (!showsValues)
            return;
        const auto worth = [this](int pawn) {
            return gameResults(model_).game->distance(state_.position, pawn) +
                   gameResults(model_).game->value(state_.after(pawn));
        };
        const auto isBest = [&](int pawn) { return worth(pawn) == gameResults(model_).game->value(state_); };
        std::ranges::stable_partition(left, isBest);
        const int played = movesAfter(model_, state_.captures());
        const QColor colour = theme_.of(state_.toMove());
        for (const int pawn : left) {
            const bool best = isBest(pawn);
            const PillStyle style{best ? colour : theme_.panel, best ? theme_.panel : colour, textSize_, colour};
            const QString star = best ? QStringLiteral("★") : QString();
            const QString sum = QStringLiteral("%1%2+%3=")
                                    .arg(played > 0 ? QString::number(played) + '+' : QString())
                                    .arg(gameResults(model_).game->distance(state_.position, pawn))
                                    .arg(gameResults(model_).game->value(state_.after(pawn)));
            const QString total = QString::number(played + worth(pawn));
            if (!(frame_.hasTiles() && label(pawnRect(pawn), star + sum + total, style)) && (best || frame_.hasTiles()))
                label(pawnRect(pawn), star + total, style);
        }
    }

    /// Over all else, as a crowd of pawns may have left it no room.
    void namePointedPawn() {
        const std::vector<Square>& pawns = model_.scenario().pawns;
        const auto pawn = static_cast<int>(std::ranges::find(pawns, frame_.pointed) - pawns.begin());
        if (pawn < std::ssize(pawns) && !named_.contains(pawn))
            drawPill(painter_, frame_.keptWhole(pillRect(pawnRect(pawn).center(), pawnLabel(pawn), textSize_)).center(),
                     pawnLabel(pawn), {theme_.text, theme_.panel, textSize_});
    }

    void numberHops() {
        const PillStyle style = styleOf(captorOf(order_.size() - 1));
        for (int hop = 1; hop <= hops_ && frame_.viewport.cell >= 1.3 * textSize_ && gameResults(model_).routes; ++hop)
            if (const auto place = space_.placeAt(pillRect(centreOf(route_[hop]), QString::number(hop), textSize_)))
                drawPill(painter_, place->center(), QString::number(hop), style);
    }

    /// At the pawns, with a sign and in outline, so that they do not read as lengths.
    void numberCaptures() {
        for (std::size_t capture = 0; capture + 1 < order_.size(); ++capture) {
            const QColor colour = theme_.of(captorOf(capture));
            label(ringRect(order_[capture]), Tr::tr("#%1").arg(capture + 1),
                  {theme_.panel, colour, textSize_, colour, captorOf(capture) == Player::Bob});
        }
    }

    QPainter& painter_;
    const BoardFrame& frame_;
    const ViewModel& model_;
    const Theme& theme_;
    GameMoment moment_;
    GameState state_;
    CaptureOrder order_; ///< With the capture in progress.
    Route route_;        ///< Of the last of those.
    double hops_ = 0;    ///< Along it.
    LabelSpace space_;
    double textSize_;
    std::set<int> named_;
};

} // namespace

void paintGame(QPainter& painter, const BoardFrame& frame) {
    GamePainter(painter, frame).paint();
}

Square gameFocus(const ViewModel& model, double position, bool /*rival*/) {
    const GameMoment moment = gameMoment(model, position);
    if (!moment.next || !gameResults(model).routes)
        return gameResults(model).game->squareOf(moment.state().position);
    const Route& route = (*gameResults(model).routes)[moment.made.size()].route;
    return route[std::lround(moment.along * static_cast<double>(route.size() - 1))];
}

} // namespace knightline::ui
