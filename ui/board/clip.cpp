#include "ui/board/clip.h"

#include <QtGui>

namespace knightline::ui {
namespace {

void leaveMark(QPainter& painter, const QString& words) {
    if (painter.paintEngine()->type() != QPaintEngine::SVG)
        return;
    painter.save();
    painter.setPen(Qt::black);
    painter.setFont(QFont());
    painter.drawText(QPointF(), "knightline-clip " + words);
    painter.restore();
}

} // namespace

Clip::Clip(QPainter& painter, const QRect& rect) : painter_(painter) {
    const QRect onPage = painter.transform().mapRect(rect);
    leaveMark(painter, QString::asprintf("%d %d %d %d", onPage.x(), onPage.y(), onPage.width(), onPage.height()));
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
}

Clip::~Clip() {
    painter_.restore();
    leaveMark(painter_, QStringLiteral("end"));
}

// The generator writes a flat list of groups, and a mark has one to itself.
QString withClipPaths(QString svg) {
    static const QRegularExpression start(R"(<text[^<>]*>knightline-clip (-?\d+) (-?\d+) (\d+) (\d+)</text>)");
    static const QRegularExpression end("<text[^<>]*>knightline-clip end</text>");
    return svg
        .replace(start, R"svg(</g><clipPath id="clip_\1_\2"><rect x="\1" y="\2" width="\3" height="\4"/></clipPath>)svg"
                        R"svg(<g clip-path="url(#clip_\1_\2)"><g>)svg")
        .replace(end, "</g></g><g>");
}

} // namespace knightline::ui
