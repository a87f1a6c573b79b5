// The tasks of a lesson.
#pragma once

#include "core/io/json.h"
#include "ui/formats/lesson.h"

#include <nlohmann/json_fwd.hpp>

namespace knightline::ui {

inline constexpr int kMostPoints = 1000;

/// Gives the slide the task that its members describe, if they do. Throws Error or Failure.
void readTask(const JsonValue& json, Slide& slide);
void writeTask(const Task& task, nlohmann::json& slide);
/// Gives the slide this task, with what follows from that: the task's subject, and the piece of a map.
void setTask(Slide& slide, Task task);
/// Why the slide's position cannot have its task. Empty if it can, or has none.
QString faultOfTask(const Slide& slide);

struct SetTask {
    Task task;
    Setup setup;
    int slide = 0;
    QString title{};
    /// Names it in a hand-in. It follows from what is asked, so the words, the points and the order may still change.
    QString key{};

    /// Of the student's own position; empty if all have the same.
    std::optional<std::uint64_t> seedFor(const QString& number) const;
};

std::vector<SetTask> tasksOf(const Lesson& lesson);
/// The same for all lessons with these tasks.
QString homeworkKeyOf(const std::vector<SetTask>& tasks);
/// Tells homeworks apart that have the same tasks, but in another order or for other points.
QString editionOf(const std::vector<SetTask>& tasks);
QString titleOf(const Task& task);
/// Without the differences that typing and spreadsheets make: spaces, dashes, case, width and leading zeros.
QString plainNumber(const QString& number);

/// Its share of the lesson's points.
QString worthText(const Lesson& lesson, const Task& task);

} // namespace knightline::ui
