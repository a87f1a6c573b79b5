#include "ui/game/table_painter.h"

#include "ui/board/clip.h"
#include "ui/board/label_space.h"
#include "ui/check/shown_run.h"
#include "ui/game/model.h"
#include "ui/game/words.h"
#include "ui/judge/watch_wording.h"
#include "ui/look/brushes.h"

#include <cmath>

namespace knightline::ui {
namespace {

class TablePainter {
public:
    TablePainter(QPainter& painter, const TableFrame& frame)
        : painter_(painter), frame_(frame), layout_(frame.layout), theme_(frame.theme),
          isRecorded_(shownFill(frame.model) != nullptr), fill_(*gameResults(frame.model).table),
          step_(qCeil(frame.position)), cell_(fill_.cellAt(step_)), isReadingBack_(step_ > fill_.writes()),
          em_(layout_.textSize()), shown_(layout_.viewport.shownRect()) {}

    void paint() {
        drawHeadings();
        const Clip clip(painter_, shown_.adjusted(-2, -2, 2, 2).toRect());
        em_ > 0 ? drawCells() : drawMap();
        painter_.setRenderHint(QPainter::Antialiasing);
        if (isAsked())
            light(cell_, theme_.openEdge, 1.8);
        else if (isReadingBack_)
            drawBestLine();
        else if (step_ > fill_.distanceSteps())
            drawReads();
        if (em_ > 0)
            drawNumbers();
        if (em_ > 0 && !isReadingBack_ && !isAsked() && step_ > fill_.distanceSteps() && growth() < 1)
            drawTravellingValues();
        if (const watch::FirstWrong* wrong = wrongAt(frame_.model, step_);
            wrong != nullptr && wrong->step && growth() == 1)
            markWrongCell(*wrong);
    }

private:
    bool isAsked() const { return frame_.model.view.isAsking; }
    double growth() const { return 1 - (step_ - frame_.position); }
    bool mayWriteIn(const QRectF& rect) const { return shown_.adjusted(-1.5, -1.5, 1.5, 1.5).contains(rect); }
    /// Large enough to be seen on a map.
    QRectF markOf(GameState cell) const {
        const QRectF rect = layout_.rectOf(cell);
        return em_ > 0 ? rect.adjusted(1, 1, -1, -1) : rect | squareAround(rect.center(), frame_.smallestText * 0.6);
    }

    template <typename Visit>
    void forEachShownCell(const Visit& visit) const {
        for (const PawnSet mask : layout_.shownMasks())
            for (int position = mask == 0 ? kStart : 0; position < layout_.pawns(); ++position)
                if (const GameState cell{position, mask};
                    (isCell(cell) || (isRecorded_ && fill_.turnOf(cell) <= fill_.lastTurnAt(step_))) &&
                    shown_.intersects(layout_.rectOf(cell)))
                    visit(cell, layout_.rectOf(cell));
    }

    void drawHeadings() {
        const double size = std::clamp(em_, frame_.smallestText, frame_.smallestText * 1.25);
        const QRectF line(shown_.left(), shown_.top() - frame_.smallestText * 1.7, shown_.width(),
                          frame_.smallestText * 1.6);
        painter_.setFont(fontOf(size, em_ > 0));
        const auto write = [&](const QRectF& column, const QString& text, const QColor& colour) {
            const QRectF box(column.left(), line.top(), column.width(), line.height());
            painter_.setPen(colour);
            if (box.left() >= line.left() - 1 && box.right() <= line.right() + 1 &&
                painter_.fontMetrics().horizontalAdvance(text) <= box.width())
                painter_.drawText(box, Qt::AlignCenter, text);
        };
        if (em_ == 0)
            return write(line, Tr::tr("Masks run down each strip; stronger is more moves."), theme_.faintText);
        const std::vector<PawnSet> masks = layout_.shownMasks();
        for (const PawnSet mask : masks) {
            if (mask % layout_.rowsPerStrip() != masks.front() % layout_.rowsPerStrip())
                continue;
            write(layout_.labelRectOf(mask), "mask", theme_.faintText);
            for (int pawn = 0; pawn < layout_.pawns(); ++pawn)
                write(layout_.rectOf({pawn, mask}), pawnLabel(pawn),
                      pawn == cell_.position && step_ > fill_.distanceSteps() ? theme_.text : theme_.faintText);
        }
    }

    void drawMap() {
        if (!frame_.map)
            frame_.map.emplace(layout_, frame_.model, theme_, frame_.isMoving);
        const QImage& image = frame_.map->imageAt(fill_.lastTurnAt(step_));
        painter_.drawImage(frame_.map->rect(), isRaster(painter_) ? image : image.copy());
    }

    void drawCells() {
        const std::uint64_t lastTurn = fill_.lastTurnAt(step_);
        const std::array fills{cellColour(Player::Alice, 0.2, theme_), cellColour(Player::Bob, 0.2, theme_)};
        const QColor waiting = blend(theme_.panel, theme_.faintText, 0.1);
        forEachShownCell([&](GameState cell, const QRectF& rect) {
            painter_.fillRect(rect.adjusted(1, 1, -1, -1).toRect(), fill_.turnOf(cell) <= lastTurn
                                                                        ? fills[static_cast<std::size_t>(cell.toMove())]
                                                                        : waiting);
        });
    }

    void light(GameState cell, const QColor& colour, double weight) {
        painter_.setPen(QPen(colour, std::max(1.5, frame_.smallestText * 0.11) * weight));
        painter_.setBrush(blend(theme_.panel, colour, em_ > 0 ? 0.3 : 0.8));
        painter_.drawRoundedRect(markOf(cell), 3, 3);
        lit_[cell] = painter_.brush().color();
    }

    /// Beside the numbers, which stand in the middle of their cells.
    void join(GameState from, GameState to, const QColor& colour, double weight) {
        const QRectF first = markOf(from);
        const QRectF second = markOf(to);
        const double width = std::max(1.5, frame_.smallestText * 0.11) * weight;
        const double aside = em_ > 0 ? layout_.viewport.cell * 0.66 : 0;
        // Each end lies on the side that faces the other. The start's cell faces every column.
        const auto endOn = [&](GameState cell, const QRectF& rect, GameState other, const QRectF& facing) {
            const bool facesLeft = other.position != kStart && facing.center().x() < rect.center().x() - 1;
            return cell.position == kStart ? QPointF(facing.center().x() + aside, rect.bottom() - width)
                                           : rect.center() + QPointF(facesLeft ? -aside : aside, 0);
        };
        arrows_.emplace_back(endOn(from, first, to, second), endOn(to, second, from, first));
        drawArrow(painter_, arrows_.back().p1(), arrows_.back().p2(), {colour, width});
    }

    void drawReads() {
        const int best = optionTakenAt(fill_, step_).value_or(Option{.pawn = kStart}).pawn;
        const std::vector<Option> options = fill_.optionsAt(step_);
        for (const Option& option : options)
            light(cell_.after(option.pawn), theme_.shortest, option.pawn == best ? 1.5 : 1);
        light(cell_, theme_.openEdge, 1.8);
        for (const Option& option : options)
            join(cell_.after(option.pawn), cell_, theme_.shortest, option.pawn == best ? 1.7 : 0.8);
    }

    void markWrongCell(const watch::FirstWrong& wrong) {
        const QRectF cell = markOf(cell_);
        painter_.setPen(QPen(theme_.bad, frame_.smallestText * 0.3));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(cell, 3, 3);
        const QString text = correctionText(wrong);
        const double size = std::clamp(em_, frame_.smallestText, frame_.smallestText * 1.3);
        LabelSpace space(shown_);
        space.reserve(cell);
        for (const Option& option : fill_.optionsAt(step_))
            space.reserve(markOf(cell_.after(option.pawn)));
        if (const std::optional<QRectF> place = space.placeBeside(cell, pillRect({}, text, size).size()))
            drawPill(painter_, place->center(), text, {theme_.bad, theme_.panel, size});
    }

    void drawBestLine() {
        GameState state;
        light(state, theme_.route, 1.5);
        for (const int pawn : std::span(fill_.bestLine()).first(step_ - fill_.writes())) {
            const double weight = state == cell_ ? 1.9 : 1.1;
            light(state.after(pawn), theme_.route, weight);
            join(state, state.after(pawn), theme_.route, weight);
            state = state.after(pawn);
        }
    }

    /// An arrow passes under a number.
    void clearBehind(GameState cell, const QRectF& rect, const QString& value) {
        QRectF box(0, 0, em_ * (0.66 * static_cast<double>(value.size()) + 0.25),
                   std::min(em_ * 1.05, rect.height() - 4));
        box.moveCenter(rect.center());
        const QRectF near = box.adjusted(-3, -3, 3, 3);
        const auto crosses = [&near](const QLineF& arrow) {
            return arrow.intersects({near.topLeft(), near.bottomRight()}) == QLineF::BoundedIntersection ||
                   arrow.intersects({near.topRight(), near.bottomLeft()}) == QLineF::BoundedIntersection;
        };
        if (std::ranges::any_of(arrows_, crosses))
            painter_.fillRect(box, lit_.contains(cell) ? lit_[cell] : cellColour(cell.toMove(), 0.2, theme_));
    }

    void drawNumbers() {
        const std::uint64_t lastTurn = fill_.lastTurnAt(step_);
        painter_.setFont(codeFont(em_));
        for (const PawnSet mask : layout_.shownMasks()) {
            painter_.setPen(mask == cell_.captured ? theme_.text : theme_.faintText);
            if (const QRectF rect = layout_.labelRectOf(mask); mayWriteIn(rect))
                painter_.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, maskText(mask, layout_.pawns()));
        }
        LabelBatch numbers(painter_, fontOf(em_, true), theme_.text);
        forEachShownCell([&](GameState cell, const QRectF& rect) {
            const bool isWritten =
                fill_.turnOf(cell) <= lastTurn && (cell != cell_ || isReadingBack_ || isAsked() || growth() == 1);
            const QString value = cell == cell_ && isAsked() ? QStringLiteral("?")
                                  : isWritten                ? QString::number(fill_.valueAt(cell, step_))
                                                             : QString();
            if (!mayWriteIn(rect))
                return;
            if (cell.position == kStart) {
                painter_.setFont(fontOf(em_, isWritten));
                painter_.setPen(isWritten ? theme_.text : theme_.faintText);
                painter_.drawText(rect, Qt::AlignCenter | Qt::TextDontClip,
                                  isWritten && layout_.pawns() == 1 ? value
                                  : isWritten                       ? Tr::tr("%1: %2").arg(pawnLabel(kStart), value)
                                                                    : pawnLabel(kStart));
            } else if (isWritten && static_cast<double>(value.size()) * em_ * 0.66 <= rect.width()) {
                clearBehind(cell, rect, value);
                numbers.add(rect.center(), value);
            }
        });
    }

    void drawTravellingValues() {
        for (const Option& option : fill_.optionsAt(step_)) {
            const QLineF way(markOf(cell_.after(option.pawn)).center(), markOf(cell_).center());
            drawPill(painter_, way.pointAt(growth()), QStringLiteral("%1+%2").arg(option.moves).arg(option.rest),
                     {theme_.shortest, theme_.panel, em_});
        }
    }

    QPainter& painter_;
    const TableFrame& frame_;
    const TableLayout& layout_;
    const Theme& theme_;
    bool isRecorded_;
    const TableFill& fill_;
    int step_;
    GameState cell_;
    bool isReadingBack_;
    double em_;
    QRectF shown_;
    std::map<GameState, QColor> lit_;
    std::vector<QLineF> arrows_;
};

} // namespace

QColor cellColour(Player mover, double strength, const Theme& theme) {
    return blend(theme.panel, theme.of(mover), strength);
}

void paintTable(QPainter& painter, const TableFrame& frame) {
    painter.save();
    if (frame.layout.pawns() > 0)
        TablePainter(painter, frame).paint();
    painter.restore();
}

void paintWholeTable(QPainter& painter, const CanvasSheet& sheet, const ViewModel& model, int step) {
    TableLayout layout(gameResults(model).game->pawnCount(), sheet.rect, sheet.smallestText);
    if (sheet.part) {
        const GameState centre{qRound(sheet.part->centre.x()), static_cast<PawnSet>(sheet.part->centre.y())};
        layout.viewport.zoom(sheet.part->zoom * layout.legibleRow() / layout.viewport.cell, {});
        layout.viewport.pan(layout.viewport.area.center() - layout.rectOf(centre).center());
    }
    std::optional<TableMap> map;
    paintTable(painter, {model, static_cast<double>(step), layout, sheet.theme, sheet.smallestText, map});
}

} // namespace knightline::ui
