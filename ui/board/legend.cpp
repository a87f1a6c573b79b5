#include "ui/board/legend.h"

#include "ui/text/words.h"

namespace knightline::ui {
namespace {

struct Entry {
    QString text;
    Drawing drawSample{};
    double sampleWidth = 1; ///< In heights.
};

Entry arrowEntry(const QString& text, const QColor& colour, bool dashed) {
    return {text,
            [=](QPainter& painter, const QRectF& rect) {
                drawArrow(painter, {rect.left(), rect.center().y()}, {rect.right(), rect.center().y()},
                          {colour, rect.height() / 6, dashed});
            },
            1.5};
}

std::vector<Entry> gameEntries(const Scene& scene, const Theme& theme) {
    std::vector<Entry> entries{arrowEntry(Tr::tr("Alice maximises"), theme.alice, false),
                               arrowEntry(Tr::tr("Bob minimises"), theme.bob, true)};
    if (!scene.view.hideAnswers && (scene.view.panel == SidePanel::Why || scene.view.players.includePerson()))
        entries.push_back({Tr::tr("so far + distance + rest = total, ★ best")});
    else
        entries.push_back({Tr::tr("numbers give the order of the captures")});
    return entries;
}

std::vector<Entry> pathEntries(const Scene& scene, const Theme& theme) {
    const bool filled = !scene.overlay;
    const auto tile = [&](const QString& text, SquareState state, bool current) {
        return Entry{text, [=, &theme](QPainter& painter, const QRectF& rect) {
                         drawTile(painter, rect, theme, state, {}, current, filled);
                     }};
    };
    std::vector<Entry> entries{
        tile(Tr::tr("open"), SquareState::Open, false), tile(Tr::tr("closed"), SquareState::Closed, false),
        tile(Tr::tr("current"), SquareState::Closed, true), arrowEntry(Tr::tr("route"), theme.route, false)};
    if (!scene.view.hideAnswers && ((scene.path && scene.path->detour) || (scene.rival && scene.rival->detour)))
        entries.push_back(arrowEntry(Tr::tr("shortest"), theme.shortest, true));
    if (const OverlayField* field = scene.overlay.get()) {
        const double cost = scene.setup->settings.moveCost;
        const QString name = field->overlay == Overlay::Excess && cost != 1 ? Tr::tr("h − %1 × true distance").arg(cost)
                                                                            : nameOf(field->overlay);
        entries.push_back({name + ": " + numberText(field->low)});
        entries.push_back({(field->overlay == Overlay::Excess ? "+" : "") + numberText(field->high),
                           [overlay = field->overlay, &theme](QPainter& painter, const QRectF& rect) {
                               constexpr int kBands = 15;
                               for (int band = 0; band < kBands; ++band)
                                   painter.fillRect(rect.adjusted(rect.width() * band / kBands, 0, 0, 0),
                                                    overlayColour(overlay, 254 * band / (kBands - 1), theme));
                           },
                           5});
        return entries;
    }
    entries.push_back({Tr::tr("to parent"), [&theme](QPainter& painter, const QRectF& rect) {
                           drawArrow(painter, rect.topRight() + QPointF(0, rect.height() / 4),
                                     rect.bottomLeft() - QPointF(0, rect.height() / 4), {theme.faintText, 1.6});
                       }});
    const Algorithm algorithm = scene.setup->settings.algorithm;
    entries.push_back({algorithm == Algorithm::AStar || scene.rival ? Tr::tr("f in bold, g+h below")
                       : algorithm == Algorithm::Bfs                ? "f = g"
                                                                    : "f = h"});
    return entries;
}

} // namespace

void paintLegend(QPainter& painter, const QRectF& rect, const Scene& scene, const Theme& theme, double textScale) {
    const std::vector<Entry> entries = scene.isPath() ? pathEntries(scene, theme) : gameEntries(scene, theme);
    const bool stacked = rect.height() > rect.width() / 4;
    double size = 13 * textScale;
    const auto sampleWidth = [&](const Entry& entry) {
        return entry.drawSample ? size * (1.25 * entry.sampleWidth + 0.4) : 0;
    };
    const auto widthOf = [&](const Entry& entry) {
        return sampleWidth(entry) + QFontMetricsF(fontOf(size)).horizontalAdvance(entry.text) + size;
    };
    const auto wholeWidth = [&] {
        double width = 0;
        for (const Entry& entry : entries)
            width = stacked ? std::max(width, widthOf(entry)) : width + widthOf(entry);
        return width;
    };
    while (size > 8 && wholeWidth() > rect.width())
        size -= 1;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(size));
    QPointF at = stacked ? rect.topLeft() + QPointF(0, size) : rect.center() - QPointF((wholeWidth() - size) / 2, 0);
    for (const Entry& entry : entries) {
        if (entry.drawSample)
            entry.drawSample(painter,
                             QRectF(at.x(), at.y() - size * 0.625, size * 1.25 * entry.sampleWidth, size * 1.25));
        painter.setPen(theme.faintText);
        painter.drawText(QRectF(at.x() + sampleWidth(entry), at.y() - size, rect.width(), 2 * size), Qt::AlignVCenter,
                         entry.text);
        at += stacked ? QPointF(0, size * 1.8) : QPointF(widthOf(entry), 0);
    }
    painter.restore();
}

} // namespace knightline::ui
