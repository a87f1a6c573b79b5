#include "ui/platform/job.h"

#include <QCoreApplication>
#include <QPointer>

namespace knightline::ui {
namespace {

/// How long a repaint waits for a job that has just been started.
constexpr std::chrono::milliseconds kSameFrame(8);

QList<Job*> justStarted;

} // namespace

Job::Job(QObject* parent) : QObject(parent) {
    poll_.setInterval(runner_->rhythm().pause);
    connect(&poll_, &QTimer::timeout, this, [this] { deliver(runner_->rhythm().patience); });
}

Job::~Job() {
    justStarted.removeAll(this);
}

void Job::cancel() {
    justStarted.removeAll(this);
    runner_->replaceTask(nullptr);
    if (isRunning()) {
        poll_.stop();
        Q_EMIT progressed();
    }
}

void Job::launch(Runner::Task task) {
    runner_->replaceTask(std::move(task));
    poll_.start();
    if (!justStarted.contains(this))
        justStarted << this;
    // Repaints are posted with a low priority, so this comes first.
    QCoreApplication::postEvent(this, new QEvent(QEvent::User), Qt::HighEventPriority);
    Q_EMIT progressed();
}

// Serves every job, also those that a result starts: an event posted from in here would come after the repaint.
void Job::customEvent(QEvent* /*event*/) {
    while (!justStarted.isEmpty())
        justStarted.takeFirst()->deliver(kSameFrame);
}

void Job::deliver(std::chrono::milliseconds patience) {
    const QPointer<Job> alive(this);
    if (const Runner::Delivery delivery = runner_->collect(patience)) {
        justStarted.removeAll(this);
        poll_.stop();
        delivery();
    }
    if (!alive)
        return;
    if (poll_.intervalAsDuration() != runner_->rhythm().pause)
        poll_.setInterval(runner_->rhythm().pause);
    Q_EMIT progressed();
}

} // namespace knightline::ui
