#include "ui/window/scrubber.h"

#include "ui/look/look.h"
#include "ui/text/words.h"

#include <QtWidgets>

namespace knightline::ui {

Scrubber::Scrubber(Session& session) : QSlider(Qt::Horizontal), session_(session) {
    setObjectName("scrubber");
    setAccessibleName(Tr::tr("Step"));
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(scaled(32));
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

void Scrubber::paintBackdrop(QPainter& painter) const {
    const ViewModel& model = session_.model();
    const QRectF area = track();
    painter.setRenderHint(QPainter::Antialiasing);
    if (model.isSolved() && maximum() > 0 && !area.isEmpty())
        model.subject->plotTimeline(painter, area, model, maximum());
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
            qRound(std::clamp((event->position().x() - track().left()) / std::max(1.0, track().width()), 0.0, 1.0) *
                   maximum()));
}

} // namespace knightline::ui
