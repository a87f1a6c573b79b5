#include "ui/window/transport_bar.h"

#include "ui/controls/fit_label.h"
#include "ui/controls/session_panel.h"
#include "ui/platform/speech.h"
#include "ui/session/caption.h"
#include "ui/window/scrubber.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

/// Appears only for work that lasts, so that it does not flicker during a drag.
class WorkIndicator : public QFrame {
public:
    explicit WorkIndicator(Session& session) {
        auto* bar = new QProgressBar;
        bar->setObjectName("progress");
        bar->setAccessibleName(Tr::tr("Progress"));
        bar->setFixedWidth(scaled(150));
        setLayout(row({bar, pushButton("cancel", Tr::tr("Cancel"), [&session] { session.cancelWork(); })}));
        hide();
        // Queued: a progress bar repaints the window on the spot, which must not happen halfway through a change.
        connect(
            &session, &Session::progressed, this,
            [this, bar, &session] {
                const std::optional<double> fraction = session.progress();
                if (!fraction)
                    running_.invalidate();
                else if (!running_.isValid())
                    running_.start();
                bar->setValue(qRound(100 * fraction.value_or(0)));
                setVisible(fraction && running_.hasExpired(120));
            },
            Qt::QueuedConnection);
    }

private:
    QElapsedTimer running_;
};

class TransportBar : public SessionPanel {
public:
    TransportBar(Session& session, const Commands& commands) : SessionPanel(session), scrubber_(new Scrubber(session)) {
        Playback& playback = session.playback();
        setProperty("role", "card");
        play_->setObjectName("play");
        play_->setProperty("role", "primary");
        play_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        play_->setFont(fontOf(scaled(14), true));
        play_->setIconSize({scaled(20), scaled(20)});
        play_->setFixedWidth(scaled(100));
        play_->setFocusPolicy(Qt::TabFocus);
        play_->setToolTip(commands["play"]->toolTip());
        connect(play_, &QToolButton::clicked, commands["play"], &QAction::trigger);
        connect(&playback, &Playback::playingChanged, this, &TransportBar::showPlayState);
        showPlayState();

        auto* speed = new QSlider(Qt::Horizontal);
        speed->setObjectName("speed");
        speed->setAccessibleName(Tr::tr("Speed"));
        speed->setRange(0, Playback::kFastest);
        speed->setSingleStep(5);
        speed->setValue(playback.speed());
        speed->setFixedWidth(110);
        speed->setFocusPolicy(Qt::TabFocus);
        connect(speed, &QSlider::valueChanged, &playback, &Playback::setSpeed);

        counter_->setFixedWidth(scaled(130));
        counter_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        QFrame* controls = framed(row({toolButton(commands["first"]),
                                       toolButton(commands["back"]),
                                       play_,
                                       toolButton(commands["forward"]),
                                       toolButton(commands["last"]),
                                       {scrubber_, 1},
                                       counter_,
                                       plainLabel(Tr::tr("Speed")),
                                       speed},
                                      4));
        setLayout(column({row({{caption_, 1}, new WorkIndicator(session)}), controls}, 0));
        layout()->setContentsMargins(12, 4, 12, 5);
        controls->setVisible(!session.isPresenting());
    }

private:
    void showPlayState() {
        const bool playing = session().playback().isPlaying();
        play_->setText(playing ? Tr::tr("Pause") : Tr::tr("Play"));
        play_->setIcon(icon(playing ? "pause" : "play", theme().onAccent));
    }

    void refresh() override {
        const bool predicting = session().interaction() == Interaction::Predict;
        play_->setEnabled(!predicting);
        scrubber_->setEnabled(!predicting);
        const QString caption = captionFor(model(), step());
        // A screen reader hears each step, but is not flooded while they rush by.
        if (caption != caption_->shown()) {
            caption_->display(caption, model().error ? theme().bad : theme().text);
            if (!predicting && (!session().playback().isPlaying() || session().playback().atEnd()))
                speak(*caption_, caption);
        }
        const int steps = model().path ? model().searchSteps() : session().playback().length();
        if (step() > steps)
            counter_->display(Tr::tr("move %1 / %2")
                                  .arg(countText(step() - steps), countText(session().playback().length() - steps)));
        else
            counter_->display(countText(step()) + " / " +
                              (model().view.hideAnswers && step() < steps ? "?" : countText(steps)));
    }

    Scrubber* scrubber_;
    QToolButton* play_ = new QToolButton;
    FitLabel* caption_ = new FitLabel("caption", fontOf(scaled(16)), session().isPresenting() ? 2.2 : 1.8);
    FitLabel* counter_ = new FitLabel("counter", fontOf(scaled(13)), 1.2, Qt::AlignCenter);
};

} // namespace

QWidget* makeTransportBar(Session& session, const Commands& commands) {
    return new TransportBar(session, commands);
}

} // namespace knightline::ui
