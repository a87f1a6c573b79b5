#include "ui/panels/scrubber.h"

#include "ui/look/look.h"
#include "ui/text/words.h"

#include <QtWidgets>

namespace knightline::ui {

Scrubber::Scrubber(Session& session) : QSlider(Qt::Horizontal), session_(session) {
    setObjectName("scrubber");
    setAccessibleName(Tr::tr("Step"));
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(scaled(34));
    connect(this, &QSlider::valueChanged, this, [this](int step) { session_.playback().seek(step); });
    connect(&session.playback(), &Playback::moved, this, &Scrubber::follow);
    connect(&session, &Session::changed, this, [this] {
        backdrop_ = {};
        follow();
    });
    follow();
}

void Scrubber::follow() {
    const QSignalBlocker quiet(this);
    setRange(0, session_.playback().length());
    setValue(session_.playback().step());
    update();
}

QRectF Scrubber::track() const {
    return QRectF(rect()).adjusted(8, 1, -8, -8);
}

void Scrubber::plotOpenSet(QPainter& painter, const PathResult& result, const QColor& fill, const QColor& line) const {
    const Scene& scene = session_.scene();
    const QRectF area = track();
    const int peak = std::max(scene.path->trace.peakOpenCount(), scene.rival ? scene.rival->trace.peakOpenCount() : 0);
    const int samples = std::min(maximum(), qCeil(area.width()));
    QPolygonF curve{area.bottomLeft()};
    for (int sample = 0; sample <= samples; ++sample) {
        const double along = static_cast<double>(sample) / samples;
        const PathMoment moment = scene.pathMoment(result, std::round(along * maximum()));
        curve << area.bottomLeft() + QPointF(along * area.width(),
                                             -area.height() * result.trace.openCountAfter(stepOf(moment.tick)) / peak);
        if (moment.finished)
            break;
    }
    curve << QPointF(curve.back().x(), area.bottom());
    painter.setPen(QPen(line, 1));
    painter.setBrush(fill);
    painter.drawPolygon(curve);
}

void Scrubber::paintBackdrop(QPainter& painter) const {
    const Scene& scene = session_.scene();
    const QRectF area = track();
    painter.setRenderHint(QPainter::Antialiasing);
    if (scene.path && !scene.view.hideAnswers && maximum() > 0) {
        plotOpenSet(painter, *scene.path, theme().open, theme().openEdge);
        if (scene.rival)
            plotOpenSet(painter, *scene.rival, Qt::transparent, theme().shortest);
        painter.setPen(theme().faintText);
        painter.setFont(fontOf(scaled(11)));
        painter.setBackground(theme().panel);
        painter.setBackgroundMode(Qt::OpaqueMode);
        painter.drawText(area, Qt::AlignTop | (scene.rival ? Qt::AlignRight : Qt::AlignLeft),
                         scene.rival ? Tr::tr("open set: left filled, right outlined")
                                     : Tr::tr("open set, peak %1").arg(countText(scene.path->trace.peakOpenCount())));
    }
    for (int capture = 0; scene.game && !scene.evaluation && capture < maximum(); ++capture) {
        const double width = area.width() / maximum();
        painter.fillRect(QRectF(area.left() + capture * width + 1, area.bottom() - 9, width - 2, 6),
                         blend(theme().panel, theme().of(capture % 2 == 0 ? Player::Alice : Player::Bob), 0.65));
    }
    painter.fillRect(QRectF(area.left(), area.bottom() - 1, area.width(), 4), theme().border);
}

void Scrubber::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.size() != size() * devicePixelRatioF()) {
        backdrop_ = QPixmap(size() * devicePixelRatioF());
        backdrop_.setDevicePixelRatio(devicePixelRatioF());
        backdrop_.fill(theme().panel);
        QPainter onBackdrop(&backdrop_);
        paintBackdrop(onBackdrop);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, backdrop_);
    const QRectF area = track();
    const double done = maximum() > 0 ? area.width() * session_.playback().position() / maximum() : 0;
    painter.fillRect(QRectF(area.left(), area.bottom() - 1, done, 4), theme().accent);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme().text, 1.5) : QPen(Qt::NoPen));
    painter.setBrush(isEnabled() ? theme().accent : theme().border);
    painter.drawEllipse(QPointF(area.left() + done, area.bottom() + 1), 6.5, 6.5);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        session_.playback().seek(
            qRound(std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0) * maximum()));
}

} // namespace knightline::ui
