#pragma once

#include "ui/formats/set_tasks.h"
#include "ui/session/task.h"

namespace knightline::ui {

/// One way through a task. The window follows it as the replies come, and marking follows it again from a hand-in.
class Attempt {
public:
    struct Slip {
        const char* title; ///< Not yet translated.
        QString feedback;
        TaskPlace place;
        std::vector<Mark> marks;
        qsizetype reply; ///< Its place among the replies.
    };

    Attempt(const TaskKind& kind, const Asking& asking, TaskPlace place)
        : kind_(&kind), asking_(asking), place_(std::move(place)) {}
    /// A whole task on this position.
    Attempt(const TaskKind& kind, const Setup& setup, int beat);

    const TaskPlace& place() const { return place_; }
    const QStringList& replies() const { return replies_; }
    int asked() const { return asking_.number; }
    int right() const { return right_; }
    const std::optional<Slip>& firstSlip() const { return firstSlip_; }
    /// Whether a wrong reply is only a try, after which the question stays.
    bool takesTries() const { return kind_->usualBeat != nullptr; }

    /// `model` must be that of place(), and solved.
    std::optional<Question> ask(const ViewModel& model) const;
    /// Empty for what is no reply. It throws as Question::mark does, and is safe on any thread.
    static std::optional<Marking> mark(const Question& question, const Reply& reply, const Progress& progress);
    void record(const Reply& reply, const Marking& marking);

    /// Takes replies on the caller's thread. Those that are none, or come after the end, are passed over.
    void replay(const QStringList& replies, const Progress& progress = {});
    int questionsLeft(const Progress& progress = {}) const;

private:
    const TaskKind* kind_;
    Asking asking_;
    TaskPlace place_;
    QStringList replies_;
    int right_ = 0;
    std::optional<Slip> firstSlip_;
};

/// The way of the student with this number through a task by hand.
Attempt replayed(const SetTask& task, const QString& number, const QStringList& replies, const Progress& progress);

} // namespace knightline::ui
