#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include <limits>
#include <optional>
#include <vector>

namespace knightline::ui {

/// What there is to play: steps in which the knight stands still, then steps in which it hops.
struct Timeline {
    int stillSteps = 0;
    std::vector<int> hops{};  ///< For each later step.
    std::vector<int> stops{}; ///< Steps at which play pauses by itself, in order.

    int length() const { return stillSteps + static_cast<int>(hops.size()); }
    friend bool operator==(const Timeline&, const Timeline&) = default;
};

/// The one owner of the position in time. Between k - 1 and k, step k is being animated.
class Playback : public QObject {
    Q_OBJECT

public:
    static constexpr int kEnd = std::numeric_limits<int>::max();
    static constexpr int kFastest = 100;

    Playback();

    /// Empty while the answer is being computed. A seek or a play() made meanwhile is carried out afterwards.
    void setTimeline(std::optional<Timeline> timeline);
    int length() const { return timeline_ ? timeline_->length() : 0; }

    double position() const;
    int step() const;
    /// The step to come back to. While the result is still worked out, step() is 0, and this is the one that will show.
    int stepToKeep() const;
    bool atEnd() const { return timeline_ && position_ >= length(); }
    bool isPlaying() const { return playing_; }
    bool isMoving() const { return timer_.isActive(); }

    /// Starts again from the beginning if at the end.
    void play(int until = kEnd);
    void pause();
    void togglePlay();
    void seek(int step);
    void stepForward();
    void stepBack();

    /// 0 is a step in two seconds, kFastest the whole timeline in about three.
    void setSpeed(int speed) { speed_ = speed; }
    int speed() const { return speed_; }
    /// How long a step, counted from 1, lasts at the current speed.
    double secondsFor(int step) const;
    /// Shows whole steps only.
    void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }
    bool hasReducedMotion() const { return reducedMotion_; }

    /// Moves on as the timer does.
    void advance(double seconds);

Q_SIGNALS:
    void moved();
    void stepChanged();
    void playingChanged();

private:
    void setMotion(bool playing, int goal);
    void moveTo(double position);
    void runTimerIfMoving();

    std::optional<Timeline> timeline_;
    int totalHops_ = 0;
    double position_ = 0;
    int goal_ = 0;
    bool playing_ = false;
    int speed_ = kFastest / 2;
    bool reducedMotion_ = false;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace knightline::ui
