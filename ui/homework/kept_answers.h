#pragma once

#include "ui/commands/preferences.h"
#include "ui/formats/handin_file.h"
#include "ui/formats/lesson.h"

namespace knightline::ui {

/// Students' work on their tasks, among the preferences, by the student's number and the task's key.
class KeptAnswers {
public:
    explicit KeptAnswers(Preferences& preferences) : preferences_(preferences) {}

    /// Work that is not `lasting`, such as that on a draft, ends with the window.
    void chooseStudent(const QString& number, bool isLasting);

    TaskWork workOn(const QString& taskKey) const;
    void keep(const QString& taskKey, const TaskWork& work);
    bool isDone(const QString& taskKey) const;
    void setDone(const QString& taskKey, bool isDone);
    /// Whether something that should last could not be stored.
    bool hasFailed() const { return hasFailed_; }

    /// The homework that was last worked on.
    bool hasLast() const { return !preferences_.record("homework").isEmpty(); }
    std::optional<Lesson> last() const;
    void noteAsLast(const Lesson& homework);

private:
    QString read(const QString& key) const;
    void write(const QString& key, const QString& text);

    Preferences& preferences_;
    QString prefix_;
    bool isLasting_ = true;
    bool hasFailed_ = false;
    QHash<QString, QString> passing_;
};

} // namespace knightline::ui
