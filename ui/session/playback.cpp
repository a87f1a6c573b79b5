#include "ui/session/playback.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace knightline::ui {
namespace {

constexpr double kSlowestSeconds = 2;
constexpr double kHopSeconds = 0.2;

/// Geometric between the three stops, so that each notch of the slider feels like the same change.
double secondsAt(int speed, double slowest, double usual, double fastest) {
    const double along = 2.0 * speed / Playback::kFastest;
    return along < 1 ? slowest * std::pow(usual / slowest, along) : usual * std::pow(fastest / usual, along - 1);
}

} // namespace

Playback::Playback() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this,
            [this] { advance(std::min(0.25, static_cast<double>(clock_.restart()) / 1000)); });
}

void Playback::setTimeline(std::optional<Timeline> timeline) {
    if (timeline == timeline_)
        return;
    timeline_ = std::move(timeline);
    if (timeline_) {
        totalHops_ = std::reduce(timeline_->hops.begin(), timeline_->hops.end());
        position_ = std::min<double>(position_, length());
    }
    runTimerIfMoving();
}

double Playback::position() const {
    const double position = std::min<double>(position_, length());
    return reducedMotion_ ? std::ceil(position) : position;
}

int Playback::step() const {
    return static_cast<int>(std::ceil(position()));
}

int Playback::stepToKeep() const {
    return static_cast<int>(std::ceil(position_));
}

void Playback::play(int until) {
    if (atEnd())
        moveTo(0);
    setMotion(true, until);
}

void Playback::pause() {
    // A half-made hop is finished, so that the knight never hangs between squares.
    setMotion(false, step());
}

void Playback::togglePlay() {
    playing_ ? pause() : play();
}

void Playback::seek(int step) {
    setMotion(false, 0);
    moveTo(std::clamp(step, 0, timeline_ ? length() : kEnd));
}

void Playback::stepForward() {
    const int next = std::min(step() + 1, length());
    // Starts just inside the step, so that quick key presses each count.
    const double start = next > step() && !reducedMotion_ ? next - 0.999 : next;
    setMotion(false, next);
    moveTo(start);
}

void Playback::stepBack() {
    seek(step() - 1);
}

double Playback::secondsFor(int step) const {
    const int stillSteps = timeline_->stillSteps;
    if (step <= stillSteps)
        return secondsAt(speed_, kSlowestSeconds, std::min(0.6, 20.0 / stillSteps), std::min(0.06, 2.5 / stillSteps));
    // The walk after a search is an afterword; a game is all hops.
    const double usualInAll = stillSteps > 0 ? 4 : 40;
    const int hops = timeline_->hops[step - stillSteps - 1];
    const double usual = std::min(0.3, usualInAll / totalHops_) * hops;
    return secondsAt(speed_, std::max(kSlowestSeconds, 2 * usual), usual,
                     std::min(0.06, usualInAll / 10 / totalHops_) * hops);
}

void Playback::advance(double seconds) {
    if (!timeline_)
        return;
    const auto stop = std::ranges::upper_bound(timeline_->stops, static_cast<int>(position_));
    if (playing_ && stop != timeline_->stops.end())
        goal_ = std::min(goal_, *stop);
    const int goal = std::min(goal_, length());
    double position = position_;
    while (seconds > 0 && position < goal) {
        const int step = static_cast<int>(position) + 1;
        const bool still = step <= timeline_->stillSteps;
        double pace = secondsFor(step);
        if (!playing_)
            pace = still ? kHopSeconds : std::min(1.5, kHopSeconds * timeline_->hops[step - timeline_->stillSteps - 1]);
        const double end = still ? std::min(goal, timeline_->stillSteps) : step;
        const double needed = (end - position) * pace;
        position = needed <= seconds ? end : position + seconds / pace;
        seconds -= needed;
    }
    moveTo(position);
}

void Playback::setMotion(bool playing, int goal) {
    goal_ = goal;
    if (std::exchange(playing_, playing) != playing)
        Q_EMIT playingChanged();
    runTimerIfMoving();
}

void Playback::moveTo(double position) {
    const int before = step();
    position_ = position;
    runTimerIfMoving();
    if (step() != before)
        Q_EMIT stepChanged();
    Q_EMIT moved();
}

void Playback::runTimerIfMoving() {
    if (timeline_ && position_ < std::min(goal_, length())) {
        if (!timer_.isActive()) {
            clock_.start();
            timer_.start();
        }
        return;
    }
    timer_.stop();
    if (timeline_ && std::exchange(playing_, false)) {
        goal_ = 0;
        Q_EMIT playingChanged();
    }
}

} // namespace knightline::ui
