#include "ui/session/job.h"

#include <utility>

using namespace std::chrono_literals;

namespace knightline::ui {

Job::Job(QObject* parent) : QObject(parent) {
    poll_.setInterval(10ms);
    connect(&poll_, &QTimer::timeout, this, [this] {
        deliver(0ms);
        Q_EMIT progressed();
    });
}

Job::~Job() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
        ++number_;
    }
    wake_.notify_all();
    if (worker_.joinable())
        worker_.join();
}

void Job::cancel() {
    {
        const std::scoped_lock lock(mutex_);
        ++number_;
        task_ = nullptr;
        delivery_ = nullptr;
    }
    if (isRunning()) {
        poll_.stop();
        Q_EMIT progressed();
    }
}

void Job::launch(Task task) {
    {
        const std::scoped_lock lock(mutex_);
        ++number_;
        task_ = std::move(task);
        delivery_ = nullptr;
        progress_ = 0;
    }
    if (!worker_.joinable())
        worker_ = std::thread(&Job::serve, this);
    wake_.notify_all();
    poll_.start();
    deliver(8ms);
    Q_EMIT progressed();
}

void Job::deliver(std::chrono::milliseconds patience) {
    std::unique_lock lock(mutex_);
    if (!wake_.wait_for(lock, patience, [this] { return delivery_ != nullptr; }))
        return;
    const Delivery delivery = std::exchange(delivery_, nullptr);
    lock.unlock();
    poll_.stop();
    delivery();
}

void Job::serve() {
    while (true) {
        std::unique_lock lock(mutex_);
        wake_.wait(lock, [this] { return closing_ || task_; });
        if (closing_)
            return;
        const int number = number_;
        Task task = std::exchange(task_, nullptr);
        lock.unlock();

        Delivery delivery = task([this, number](double fraction) {
            if (number != number_)
                return false;
            progress_ = fraction;
            return true;
        });
        task = nullptr;

        lock.lock();
        if (number == number_)
            delivery_.swap(delivery);
        lock.unlock(); // A late result is freed outside the lock.
        wake_.notify_all();
    }
}

} // namespace knightline::ui
