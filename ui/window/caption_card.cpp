#include "ui/window/caption_card.h"

#include "ui/controls/paragraph.h"
#include "ui/platform/speech.h"
#include "ui/session/caption.h"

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
        setLayout(row({{bar, 1}, pushButton("cancel", Tr::tr("Cancel"), [&session] { session.cancelWork(); })}));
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
                setVisible(fraction && running_.hasExpired(120) && !window()->testAttribute(Qt::WA_DontShowOnScreen));
            },
            Qt::QueuedConnection);
    }

private:
    QElapsedTimer running_;
};

class CaptionCard : public SessionPanel {
public:
    explicit CaptionCard(Session& session) : SessionPanel(session) {
        setProperty("role", "caption");
        connect(&session.playback(), &Playback::playingChanged, this, &CaptionCard::refreshIfVisible);
        setLayout(column({new WorkIndicator(session), caption_}, 2));
    }

private:
    void refresh() override {
        const int size = scaled(isCompact()                ? (session().isPresenting() ? kSmallestText : 14)
                                : session().isPresenting() ? 15
                                                           : 16);
        caption_->setType(fontOf(size));
        layout()->setContentsMargins(size / 2, size / 4, size / 3, size / 4);
        const QString caption = captionFor(model(), step());
        // A screen reader hears each step, but is not flooded while they rush by.
        const Playback& playback = session().playback();
        if (!session().isInTask() && !window()->testAttribute(Qt::WA_DontShowOnScreen) &&
            (!playback.isPlaying() || playback.atEnd()) && std::exchange(spoken_, caption) != caption)
            speak(*caption_, caption);
        caption_->display(caption, model().error ? theme().bad : theme().text);
        if (std::exchange(heldFor_, model().setup.get()) != model().setup.get() || step() == 0)
            caption_->holdHeight(2);
    }

    Paragraph* caption_ = new Paragraph("caption", font(), 2, Qt::AlignVCenter);
    const Setup* heldFor_ = nullptr; ///< Only compared.
    QString spoken_;
};

} // namespace

SessionPanel* makeCaptionCard(Session& session) {
    return new CaptionCard(session);
}

} // namespace knightline::ui
