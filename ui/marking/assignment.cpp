#include "ui/marking/assignment.h"

#include "ui/judge/source_text.h"
#include "ui/judge/wording.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <numeric>

namespace knightline::ui {

Assignment::Assignment() {
    for (const check::JudgeProblem* problem : {&check::pathProblem(), &check::gameProblem()})
        tasks.push_back(
            {.task = {.problem = problem}, .setup = {}, .title = titleOf(*problem), .key = textOf(problem->facts.id)});
}

Assignment::Assignment(const Lesson& homework) : lesson(homework), tasks(tasksOf(homework)) {
    if (tasks.empty())
        throw Failure(Tr::tr("This lesson has no tasks."));
}

QString Assignment::columnOf(int task) const {
    return lesson ? QStringLiteral("task %1").arg(task + 1) : tasks[task].key;
}

double Assignment::mostPoints() const {
    return std::accumulate(tasks.begin(), tasks.end(), 0.0,
                           [](double sum, const SetTask& each) { return sum + each.task.points; });
}

} // namespace knightline::ui
