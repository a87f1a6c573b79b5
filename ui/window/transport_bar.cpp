#include "ui/window/transport_bar.h"

#include "ui/controls/paragraph.h"
#include "ui/controls/session_panel.h"
#include "ui/window/scrubber.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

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
        speed->setFixedWidth(scaled(90));
        speed->setFocusPolicy(Qt::TabFocus);
        connect(speed, &QSlider::valueChanged, &playback, &Playback::setSpeed);

        counter_->setFixedWidth(scaled(124));
        counter_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        zoom_ = framed(
            row({toolButton(commands["zoomOut"]), toolButton(commands["zoomIn"]), toolButton(commands["fit"])}, 0));
        for (QToolButton* button : zoom_->findChildren<QToolButton*>())
            button->setIconSize({scaled(15), scaled(15)});
        dispensable_ = {toolButton(commands["first"]), toolButton(commands["last"]), plainLabel(Tr::tr("Speed"))};
        setLayout(row({dispensable_[0],
                       toolButton(commands["back"]),
                       play_,
                       toolButton(commands["forward"]),
                       dispensable_[1],
                       {scrubber_, 1},
                       counter_,
                       dispensable_[2],
                       speed,
                       zoom_},
                      4));
        layout()->setContentsMargins(8, 3, 8, 3);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

private:
    void showPlayState() {
        const bool playing = session().playback().isPlaying();
        play_->setText(playing ? Tr::tr("Pause") : Tr::tr("Play"));
        play_->setIcon(icon(playing ? "pause" : "play", theme().onAccent));
    }

    void resizeEvent(QResizeEvent* /*event*/) override {
        for (QWidget* widget : dispensable_)
            widget->setVisible(width() >= scaled(760));
    }

    void refresh() override {
        zoom_->setVisible(model().scenario().board.area() > 100 || model().viewRow->makeCanvas != nullptr);

        const auto stepsBeforeMoves = model().subject->stepsBeforeMoves;
        const int steps = stepsBeforeMoves != nullptr && model().isSolved() ? stepsBeforeMoves(model())
                                                                            : session().playback().length();
        if (step() > steps)
            counter_->display(Tr::tr("move %1 / %2")
                                  .arg(countText(step() - steps), countText(session().playback().length() - steps)));
        else
            counter_->display(countText(step()) + " / " +
                              (model().view.hideAnswers && step() < steps ? "?" : countText(steps)));
    }

    Scrubber* scrubber_;
    QToolButton* play_ = new QToolButton;
    QFrame* zoom_;
    std::array<QWidget*, 3> dispensable_;
    Paragraph* counter_ = new Paragraph("counter", fontOf(smallestText()), 1, Qt::AlignCenter);
};

} // namespace

QWidget* makeTransportBar(Session& session, const Commands& commands) {
    return new TransportBar(session, commands);
}

} // namespace knightline::ui
