// The layout of an exported picture.
#include "ui/board/legend.h"
#include "ui/controls/fit_label.h"
#include "ui/export/export.h"
#include "ui/session/caption.h"

#include <cmath>

namespace knightline::ui {
namespace {

void paintOneBoard(QPainter& painter, const Picture& picture, double position, const QRectF& rect, double textScale,
                   bool rival) {
    const Board& board = picture.model.scenario().board;
    const QSize size(board.width(), board.height());
    Viewport viewport = Viewport::fitting(size, squaresArea(rect, size, textScale));
    if (picture.squares) {
        viewport.focusOn(*picture.squares);
        viewport.trimToWholeSquares();
    }
    paintBoard(painter, {picture.model, position, viewport, themeNamed(picture.theme), textScale, rival});
}

QString factsOf(const ViewModel& model, double position) {
    const Board& board = model.scenario().board;
    QStringList facts{QStringLiteral("%1×%2").arg(board.width()).arg(board.height())};
    if (model.isSolved())
        facts << model.subject->facts(model, position);
    return facts.join('\n');
}

} // namespace

void paintPicture(QPainter& painter, const Picture& picture, double position) {
    const ViewModel& model = picture.model;
    const Theme& theme = themeNamed(picture.theme);
    const QRectF page({0, 0}, picture.size);
    const double unit = std::min(page.width() / 900, page.height() / 720);
    const int step = static_cast<int>(std::ceil(position));
    const auto write = [&](const QRectF& rect, Qt::Alignment alignment, const QString& text, double size,
                           bool bold = false) {
        painter.setPen(theme.text);
        drawFittedText(painter, rect, alignment, text, fontOf(size * unit, bold));
    };
    painter.fillRect(page, theme.panel);
    QRectF stage = page.adjusted(16 * unit, 10 * unit, -16 * unit, -76 * unit);
    write({stage.bottomLeft() + QPointF(14, 4) * unit, QSizeF(stage.width() - 28 * unit, 62 * unit)}, Qt::AlignCenter,
          captionFor(model, step), 21);

    if (model.viewRow->paintCanvas != nullptr && model.isSolved()) {
        model.viewRow->paintCanvas(painter, stage, model, step, theme);
        return;
    }
    const double textScale = 1.25 * unit;
    const Board& board = model.scenario().board;
    const double boardWidth = stage.height() * board.width() / board.height() + 30 * unit;
    constexpr double kColumnWidth = 400;
    if (!model.rival && boardWidth + kColumnWidth * unit <= stage.width()) {
        // The room beside the board takes a heading and the legend.
        stage = {stage.center().x() - (boardWidth + kColumnWidth * unit) / 2, stage.top(), boardWidth, stage.height()};
        const auto inColumn = [&](double top, double height) {
            return QRectF(stage.topRight() + QPointF(24, top) * unit, QSizeF(kColumnWidth - 24, height) * unit);
        };
        write(inColumn(14, 48), Qt::AlignLeft, Tr::tr(model.subject->title), 34, true);
        write(inColumn(68, 150), Qt::AlignLeft, factsOf(model, position), 22);
        paintLegend(painter, inColumn(240, 340), model, theme, 1.55 * unit);
    } else {
        stage.adjust(0, 0, 0, -30 * unit);
        paintLegend(painter, {stage.bottomLeft(), QSizeF(stage.width(), 30 * unit)}, model, theme, textScale);
    }
    if (!model.rival) {
        paintOneBoard(painter, picture, position, stage, textScale, false);
        return;
    }
    for (const bool rival : {false, true}) {
        const QRectF half(rival ? stage.center().x() : stage.left(), stage.top(), stage.width() / 2, stage.height());
        write({half.topLeft(), QSizeF(half.width(), 30 * unit)}, Qt::AlignCenter,
              model.viewRow->boardTitle(model, rival), 20, true);
        paintOneBoard(painter, picture, position, half.adjusted(0, 26 * unit, 0, 0), textScale, rival);
    }
}

QImage renderImage(const Picture& picture, std::optional<double> position) {
    QImage image(picture.size, QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    QPainter painter(&image);
    paintPicture(painter, picture, position.value_or(picture.step));
    painter.end();
    return image;
}

} // namespace knightline::ui
