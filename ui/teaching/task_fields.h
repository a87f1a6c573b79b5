#pragma once

#include "ui/formats/lesson.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFrame>
#include <QSpinBox>

namespace knightline::ui {

/// The part of the lesson editor that makes a slide a task.
class TaskFields : public QFrame {
public:
    /// `edited` gets the user's changes. A count to beat is 0 until one has been worked out.
    explicit TaskFields(std::function<void(const std::optional<Task>&)> edited);
    void display(const std::optional<Task>& task);

private:
    void tell();

    std::function<void(const std::optional<Task>&)> edited_;
    std::vector<Task> choices_; ///< After "None".
    QComboBox* kind_;
    QDoubleSpinBox* points_;
    QSpinBox* beat_;
    QCheckBox* personal_;
};

} // namespace knightline::ui
