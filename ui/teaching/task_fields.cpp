#include "ui/teaching/task_fields.h"

#include "ui/formats/set_tasks.h"
#include "ui/text/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QBoxLayout>

namespace knightline::ui {

TaskFields::TaskFields(std::function<void(const std::optional<Task>&)> edited)
    : edited_(std::move(edited)), points_(new QDoubleSpinBox), beat_(numberField("beat", 0, 100'000, 0)),
      personal_(new QCheckBox(Tr::tr("Personal"))) {
    for (const Subject& subject : subjects())
        for (const TaskKind* kind : subject.tasks)
            choices_.push_back({.kind = kind});
    for (const check::JudgeProblem* problem : {&check::pathProblem(), &check::gameProblem(), &check::mapProblem()})
        choices_.push_back({.problem = problem});
    QStringList titles{Tr::tr("None")};
    for (const Task& choice : choices_)
        titles << (choice.problem == &check::mapProblem() ? Tr::tr("Program: a map, for the slide's piece")
                                                          : titleOf(choice));
    kind_ = comboBox("taskKind", Tr::tr("Task"), titles, [this](int) { tell(); });

    points_->setObjectName("points");
    points_->setAccessibleName(Tr::tr("Points"));
    points_->setPrefix(Tr::tr("Points") + ": ");
    points_->setRange(0, kMostPoints);
    points_->setDecimals(1);
    beat_->setAccessibleName(Tr::tr("Expansions to get under"));
    beat_->setPrefix(Tr::tr("Expansions to get under") + ": ");
    personal_->setObjectName("personal");
    personal_->setToolTip(Tr::tr("Each student's number gives another position, as hard as this one."));
    points_->setKeyboardTracking(false);
    beat_->setKeyboardTracking(false);
    connect(points_, &QDoubleSpinBox::valueChanged, this, &TaskFields::tell);
    connect(beat_, &QSpinBox::valueChanged, this, &TaskFields::tell);
    connect(personal_, &QCheckBox::clicked, this, &TaskFields::tell);
    setLayout(column({kind_, row({{points_, 1}, personal_}), beat_}, 4));
}

void TaskFields::display(const std::optional<Task>& task) {
    const QSignalBlocker quietPoints(points_);
    const QSignalBlocker quietBeat(beat_);
    const Task shown = task.value_or(Task{.isPersonal = true});
    const check::JudgeProblem* problem =
        shown.problem != nullptr && shown.problem->facts.pieceOnMap ? &check::mapProblem() : shown.problem;
    const auto choice = std::ranges::find(choices_, Task{shown.kind, problem});
    kind_->setCurrentIndex(choice != choices_.end() ? static_cast<int>(choice - choices_.begin()) + 1 : 0);
    points_->setValue(shown.points);
    beat_->setValue(shown.beat);
    personal_->setChecked(shown.isPersonal);
    points_->setHidden(!task);
    personal_->setHidden(shown.kind == nullptr);
    beat_->setHidden(shown.kind == nullptr || shown.kind->usualBeat == nullptr);
}

void TaskFields::tell() {
    if (kind_->currentIndex() == 0)
        return edited_(std::nullopt);
    Task task = choices_[kind_->currentIndex() - 1];
    task.points = points_->value();
    task.isPersonal = task.kind != nullptr && personal_->isChecked();
    task.beat = task.kind != nullptr && task.kind->usualBeat != nullptr ? beat_->value() : 0;
    edited_(task);
}

} // namespace knightline::ui
