#pragma once

#include <knightline/error.h>

#include <QTimer>

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace knightline::ui {

/// Runs one piece of work at a time, on a thread of its own. Starting another cancels the one before, drops its
/// result, and begins only when it has let go of its memory.
class Job : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(std::exception_ptr)>;

    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// `work(progress)` runs in the background and must capture by value. Then `done(result)` or `failed` runs on
    /// this thread: before start() returns if the work is quick, so that the answer to an edit is in the same frame.
    template <typename Work, typename Done>
    void start(Work work, Done done, const Failed& failed) {
        launch([work = std::move(work), done = std::move(done), failed](const Progress& progress) mutable -> Delivery {
            try {
                return [done, result = work(progress)]() mutable { done(std::move(result)); };
            } catch (...) {
                return [failed, error = std::current_exception()] { failed(error); };
            }
        });
    }

    void cancel();
    bool isRunning() const { return poll_.isActive(); }
    double progress() const { return progress_; }

Q_SIGNALS:
    /// When slow work starts, moves on, and ends.
    void progressed();

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery(const Progress&)>;

    void launch(Task task);
    void deliver(std::chrono::milliseconds patience);
    void serve();

    // The worker touches nothing of Qt's. This thread looks for the result on a timer.
    QTimer poll_;
    std::mutex mutex_;
    std::condition_variable wake_;
    Task task_;
    Delivery delivery_;
    bool closing_ = false;
    std::atomic<int> number_ = 0; ///< Of the newest task. Any other has been cancelled.
    std::atomic<double> progress_ = 0;
    std::thread worker_;
};

} // namespace knightline::ui
