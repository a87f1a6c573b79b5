// The layout of an exported picture.
#include "ui/board/legend.h"
#include "ui/controls/fit_label.h"
#include "ui/export/export.h"
#include "ui/text/captions.h"
#include "ui/tree/tree_painter.h"

#include <cmath>

namespace knightline::ui {
namespace {

void paintOneBoard(QPainter& painter, const Picture& picture, double position, const QRectF& rect, double textScale,
                   bool rival) {
    const Board& board = picture.scene.scenario().board;
    const QSize size(board.width(), board.height());
    Viewport viewport = Viewport::fitting(size, squaresArea(rect, size, textScale));
    if (picture.squares)
        viewport.focusOn(*picture.squares);
    paintBoard(painter, {picture.scene, position, viewport, themeNamed(picture.theme), textScale, rival});
}

/// All of a small tree; of a larger one, the way to the current node.
void paintWholeTree(QPainter& painter, const Picture& picture, int step, const QRectF& rect) {
    const Scene& scene = picture.scene;
    const CaptureOrder way = scene.gameMoment(step).made;
    const TreeLayout layout(scene.game->pawnCount(), scene.view.folded, [&](const CaptureOrder& key) {
        return scene.game->pawnCount() <= kMostPawnsOpenAtFirst ||
               (key.size() <= way.size() &&
                key == TreeLayout::keyOf({way.begin(), way.begin() + std::ssize(key)}, scene.view.folded));
    });
    const QSizeF size = sizeOf(layout);
    const double scale = std::min({rect.width() / size.width(), rect.height() / size.height(), rect.height() / 300});
    painter.save();
    painter.translate(rect.center());
    painter.scale(scale, scale);
    painter.translate(-size.width() / 2, -size.height() / 2);
    paintTree(painter, layout, scene, step, QRectF({}, size), themeNamed(picture.theme));
    painter.restore();
}

QString headingOf(const Scene& scene) {
    return scene.isPath() ? Tr::tr("Shortest path") : Tr::tr("Capture game");
}

QString factsOf(const Scene& scene, double position) {
    const Board& board = scene.scenario().board;
    QStringList facts{QStringLiteral("%1×%2").arg(board.width()).arg(board.height())};
    if (scene.path) {
        const int step = stepOf(scene.pathMoment(*scene.path, position).tick);
        facts << summaryOf(scene.setup->settings) << Tr::tr("Expansions: %1").arg(countText(step))
              << Tr::tr("Open squares: %1").arg(countText(scene.path->trace.openCountAfter(step)));
    } else if (scene.game) {
        facts << Tr::tr("Moves so far: %1")
                     .arg(countText(scene.movesAfter(scene.gameMoment(position).state().captures())));
    }
    return facts.join('\n');
}

} // namespace

void paintPicture(QPainter& painter, const Picture& picture, double position) {
    const Scene& scene = picture.scene;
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
          captionFor(scene, step), 21);

    if (scene.view.view == View::Tree && scene.game) {
        paintWholeTree(painter, picture, step, stage);
        return;
    }
    const double textScale = 1.25 * unit;
    const Board& board = scene.scenario().board;
    const double boardWidth = stage.height() * board.width() / board.height() + 30 * unit;
    constexpr double kColumnWidth = 400;
    if (!scene.rival && boardWidth + kColumnWidth * unit <= stage.width()) {
        // The room beside the board takes a heading and the legend.
        stage = {stage.center().x() - (boardWidth + kColumnWidth * unit) / 2, stage.top(), boardWidth, stage.height()};
        const auto inColumn = [&](double top, double height) {
            return QRectF(stage.topRight() + QPointF(24, top) * unit, QSizeF(kColumnWidth - 24, height) * unit);
        };
        write(inColumn(14, 48), Qt::AlignLeft, headingOf(scene), 34, true);
        write(inColumn(68, 150), Qt::AlignLeft, factsOf(scene, position), 22);
        paintLegend(painter, inColumn(240, 340), scene, theme, 1.55 * unit);
    } else {
        stage.adjust(0, 0, 0, -30 * unit);
        paintLegend(painter, {stage.bottomLeft(), QSizeF(stage.width(), 30 * unit)}, scene, theme, textScale);
    }
    if (!scene.rival) {
        paintOneBoard(painter, picture, position, stage, textScale, false);
        return;
    }
    for (const bool rival : {false, true}) {
        const QRectF half(rival ? stage.center().x() : stage.left(), stage.top(), stage.width() / 2, stage.height());
        write({half.topLeft(), QSizeF(half.width(), 30 * unit)}, Qt::AlignCenter,
              summaryOf(rival ? scene.view.rival : scene.setup->settings), 20, true);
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
