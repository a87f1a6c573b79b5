// The layout of an exported picture.
#include "ui/board/legend.h"
#include "ui/export/export.h"
#include "ui/session/caption.h"

#include <QTextLayout>
#include <cmath>

namespace knightline::ui {
namespace {

QString factsOf(const ViewModel& model, double position) {
    const Board& board = model.scenario().board;
    QStringList facts{QStringLiteral("%1×%2").arg(board.width()).arg(board.height())};
    if (model.isSolved())
        facts << model.subject->facts(model, position);
    return facts.join('\n');
}

/// Wrapped plain text, which is measured before it is drawn.
class TextBlock {
public:
    TextBlock(const QPainter& painter, const QString& text, const QFont& font, double width,
              Qt::Alignment alignment = Qt::AlignLeft)
        : layout_(QString(text).replace('\n', QChar::LineSeparator), font, painter.device()) {
        QTextOption option(alignment);
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout_.setTextOption(option);
        layout_.setCacheEnabled(true);
        layout_.beginLayout();
        for (QTextLine line = layout_.createLine(); line.isValid(); line = layout_.createLine()) {
            line.setLineWidth(width);
            line.setPosition({0, height_});
            height_ += line.height();
        }
        layout_.endLayout();
    }

    double height() const { return height_; }
    void draw(QPainter& painter, QPointF corner) const { layout_.draw(&painter, corner); }

private:
    QTextLayout layout_;
    double height_ = 0;
};

/// Type has a floor. What has no room at that size is left out: first the facts, then the legend, then the caption.
class PicturePainter {
public:
    PicturePainter(QPainter& painter, const Picture& picture, double position)
        : painter_(painter), picture_(picture), model_(picture.model), theme_(themeNamed(picture.theme)),
          position_(position), step_(qCeil(position)),
          unit_(std::min(picture.size.width() / (picture.isBoardAlone ? 720.0 : 900.0), picture.size.height() / 720.0)),
          smallest_(std::max<double>(kSmallestText, std::round(18 * unit_))),
          hasCanvas_(model_.viewRow->paintCanvas != nullptr && model_.isSolved()) {}

    void paint() {
        const QRectF page({0, 0}, picture_.size);
        painter_.fillRect(page, theme_.panel);
        const QRectF whole = page.adjusted(14 * unit_, 12 * unit_, -14 * unit_, -8 * unit_);
        const QRectF area = picture_.isBoardAlone ? whole : paintWords(whole);
        if (hasCanvas_)
            return model_.viewRow->paintCanvas(painter_, {area, smallest_, theme_, picture_.canvasPart}, model_, step_);
        model_.showsRace() ? paintRace(area) : paintOneBoard(area, false);
    }

private:
    QFont typeOf(double size, bool bold = false) const { return fontOf(std::max(smallest_, size * unit_), bold); }

    /// Returns the height that it took, which is 0 if it has no room.
    double write(const QRectF& room, const QString& text, const QFont& font, Qt::Alignment alignment = Qt::AlignLeft) {
        const TextBlock block(painter_, text, font, room.width(), alignment);
        if (block.height() > room.height())
            return 0;
        painter_.setPen(theme_.text);
        block.draw(painter_, room.topLeft());
        return block.height();
    }

    /// Returns what they leave for the board.
    QRectF paintWords(const QRectF& whole) {
        const Board& board = model_.scenario().board;
        const double boardWidth =
            hasCanvas_ ? 830 * unit_ : whole.height() * board.width() / board.height() + 20 * unit_;
        const double gap = 28 * unit_;
        const double width = std::min(whole.width() - boardWidth - gap, 500 * unit_);
        if (model_.showsRace() || width < 20 * smallest_)
            return paintWordsBelow(whole);
        const QRectF area(whole.center().x() - (boardWidth + gap + width) / 2, whole.top(), boardWidth, whole.height());
        paintWordsBeside({area.right() + gap, area.top(), width, area.height() - 22 * unit_});
        return area;
    }

    void paintWordsBeside(QRectF room) {
        const double gap = 16 * unit_;
        const QString caption = captionFor(model_, step_);
        room.setTop(room.top() + write(room, Tr::tr(model_.subject->title), typeOf(34, true)) + gap);
        const double least = TextBlock(painter_, caption, typeOf(0), room.width()).height();
        if (const double legend = legendHeight(model_, theme_, room.width(), smallest_);
            least + legend + gap <= room.height()) {
            paintLegend(painter_, {room.left(), room.bottom() - legend, room.width(), legend}, model_, theme_,
                        smallest_);
            room.setBottom(room.bottom() - legend - gap);
        }
        // The caption stands still from frame to frame, unless it needs the facts' room.
        const double facts = write(room.adjusted(0, 0, 0, -least - gap), factsOf(model_, position_), typeOf(21));
        room.setTop(room.top() + std::clamp(room.height() - least, 0.0, std::max(facts + gap, 176 * unit_)));
        if (write(room, caption, typeOf(26)) == 0)
            write(room.adjusted(0, 0, 0, 1), caption, typeOf(0));
    }

    QRectF paintWordsBelow(QRectF whole) {
        const QString caption = captionFor(model_, step_);
        const auto heightOf = [&](const QString& text) {
            return TextBlock(painter_, text, typeOf(21), whole.width()).height();
        };
        // With room for a long one, so that an animation's board keeps its size.
        const double words = std::max(heightOf(caption), heightOf(QStringLiteral("a word ").repeated(26)));
        const double legend = legendHeight(model_, theme_, whole.width(), smallest_);
        const double most = whole.height() * 0.4;
        if (words > most)
            return whole;
        write({whole.left(), whole.bottom() - words, whole.width(), words + 1}, caption, typeOf(21));
        whole.setBottom(whole.bottom() - words - 4 * unit_);
        if (words + legend > most)
            return whole;
        paintLegend(painter_, {whole.left(), whole.bottom() - legend, whole.width(), legend}, model_, theme_,
                    smallest_);
        return whole.adjusted(0, 0, 0, -legend);
    }

    void paintRace(const QRectF& area) {
        const QRectF half(area.topLeft(), QSizeF(area.width() / 2, area.height()));
        double headings = 0;
        for (const bool rival : {false, true})
            headings = std::max(headings, write({half.topLeft() + QPointF(rival ? half.width() : 0, 0),
                                                 QSizeF(half.width(), half.height() / 3)},
                                                model_.viewRow->boardTitle(model_, rival) + '\n' +
                                                    model_.viewRow->boardCount(model_, rival, step_),
                                                typeOf(20, true), Qt::AlignHCenter));
        for (const bool rival : {false, true})
            paintOneBoard(half.translated(rival ? half.width() : 0, 0).adjusted(0, headings, 0, 0), rival);
    }

    void paintOneBoard(const QRectF& rect, bool rival) {
        const Board& board = model_.scenario().board;
        const QSize size(board.width(), board.height());
        const auto viewportFor = [&](double text) {
            return Viewport::showing(size, picture_.squares, squaresArea(rect, size, text / kSmallestText));
        };
        const double likeTheScreen = picture_.textPerSquare
                                         ? std::floor(*picture_.textPerSquare * viewportFor(smallest_).cell)
                                         : std::floor(1.1 * kSmallestText * unit_);
        const double text = std::clamp<double>(likeTheScreen, kSmallestText, smallest_);
        paintBoard(painter_, {model_, position_, viewportFor(text), theme_, text / kSmallestText, rival});
    }

    QPainter& painter_;
    const Picture& picture_;
    const ViewModel& model_;
    const Theme& theme_;
    double position_;
    int step_;
    double unit_; ///< A pixel of a picture that is 720 high.
    double smallest_;
    bool hasCanvas_;
};

} // namespace

void paintPicture(QPainter& painter, const Picture& picture, double position) {
    PicturePainter(painter, picture, position).paint();
}

} // namespace knightline::ui
