#include "ui/homework/kept_answers.h"

#include "core/tasks/positions.h"
#include "ui/formats/set_tasks.h"

namespace knightline::ui {

void KeptAnswers::chooseStudent(const QString& number, bool isLasting) {
    prefix_ = QString::number(fingerprintOf(plainNumber(number).toStdString()), 36) + '-';
    isLasting_ = isLasting;
}

QString KeptAnswers::read(const QString& key) const {
    return isLasting_ ? preferences_.record(key) : passing_.value(key);
}

void KeptAnswers::write(const QString& key, const QString& text) {
    if (!isLasting_)
        passing_[key] = text;
    else if (!preferences_.setRecord(key, text))
        hasFailed_ = true;
}

TaskWork KeptAnswers::workOn(const QString& taskKey) const {
    try {
        const QString text = read(prefix_ + taskKey);
        return text.isEmpty() ? TaskWork() : readHandIn(text).work.value(taskKey);
    } catch (const std::runtime_error&) {
        return {}; // As with any preference that makes no sense.
    }
}

void KeptAnswers::keep(const QString& taskKey, const TaskWork& work) {
    write(prefix_ + taskKey, QString::fromStdString(writeHandIn({.work = {{taskKey, work}}})));
    setDone(taskKey, false);
}

bool KeptAnswers::isDone(const QString& taskKey) const {
    return !read(prefix_ + taskKey + "-done").isEmpty();
}

void KeptAnswers::setDone(const QString& taskKey, bool isDone) {
    write(prefix_ + taskKey + "-done", isDone ? "yes" : "");
}

std::optional<Lesson> KeptAnswers::last() const {
    const QString kept = preferences_.record("homework");
    try {
        return kept.isEmpty() ? std::nullopt
                              : std::optional(shippedLesson(kept) != nullptr ? *shippedLesson(kept)
                                                                             : readLesson(kept.toStdString()));
    } catch (const std::runtime_error&) {
        return std::nullopt; // A later release has written it.
    }
}

void KeptAnswers::noteAsLast(const Lesson& homework) {
    write("homework", homework.id.isEmpty() ? QString::fromStdString(writeLesson(homework)) : homework.id);
}

} // namespace knightline::ui
