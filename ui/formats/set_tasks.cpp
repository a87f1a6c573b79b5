#include "ui/formats/set_tasks.h"

#include "core/io/writers.h"
#include "core/tasks/positions.h"
#include "ui/formats/slide_json.h"
#include "ui/judge/wording.h"
#include "ui/text/failure.h"
#include "ui/text/words.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace knightline::ui {

namespace {

constexpr std::string_view kProgramTask = "program";

QString keyFrom(const std::string& text) {
    return QString::number(fingerprintOf(text), 36);
}

double pointsAt(const JsonValue& json) {
    const JsonValue* member = memberOf(json, "points", JsonValue::Kind::Number, "2");
    const double points = member != nullptr ? QByteArray::fromStdString(member->text).toDouble() : 1;
    if (points < 0 || points > kMostPoints)
        throw Failure(Tr::tr("'points' must be from 0 to %1.").arg(kMostPoints));
    return points;
}

} // namespace

namespace {

/// 0 for a position that does not suit the task, which faultOfTask() then names. A draft may have one.
int usualBeatOf(const TaskKind& kind, const Setup& setup) {
    try {
        return kind.usualBeat(setup);
    } catch (const std::runtime_error&) {
        return 0;
    }
}

} // namespace

void readTask(const JsonValue& json, Slide& slide) {
    if (json.member("task") == nullptr)
        return;
    std::vector<std::string_view> ids;
    for (const Subject& subject : subjects())
        std::ranges::transform(subject.tasks, std::back_inserter(ids), &TaskKind::id);
    ids.push_back(kProgramTask);
    Task task{.kind = taskKindNamed(ids[findChoice(textAt(json, "task").toStdString(), ids, "task")]),
              .points = pointsAt(json)};
    if (task.kind == nullptr) {
        requireShape(json.member("problem") != nullptr, "problem", "\"path\"");
        task.problem = &check::problemNamed(textAt(json, "problem").toStdString());
    } else {
        task.isPersonal = flagAt(json, "personal");
        const JsonValue* beat = json.member("beat");
        requireShape(beat == nullptr || countIn(*beat) > 0, "beat", "20");
        if (task.kind->usualBeat != nullptr)
            task.beat = beat != nullptr ? countIn(*beat) : usualBeatOf(*task.kind, slide.setup);
    }
    setTask(slide, task);
}

void writeTask(const Task& task, nlohmann::json& slide) {
    slide["task"] = task.kind != nullptr ? task.kind->id : kProgramTask;
    slide["points"] = task.points;
    if (task.problem != nullptr)
        slide["problem"] = (task.problem->facts.pieceOnMap ? check::mapProblem() : *task.problem).facts.id;
    if (task.beat > 0)
        slide["beat"] = task.beat;
    if (task.isPersonal)
        slide["personal"] = true;
}

void setTask(Slide& slide, Task task) {
    if (task.kind != nullptr) {
        slide.setup.mode = subjectOf(*task.kind).mode;
        slide.isWordsOnly = false;
    } else if (task.problem->facts.pieceOnMap) {
        const PathPiece piece = slide.setup.scenario.board.piece();
        task.problem = &check::mapProblem(piece == PathPiece::grid4() ? piece : PathPiece());
    }
    slide.task = task;
}

QString faultOfTask(const Slide& slide) {
    try {
        if (slide.task && slide.task->kind != nullptr)
            slide.task->kind->requireSuitable(slide.setup, slide.task->beat);
        else if (slide.task && slide.task->problem->facts.pieceOnMap)
            check::mapProblem(slide.setup.scenario.board.piece());
        return {};
    } catch (const std::runtime_error&) {
        return describe(std::current_exception(), notationFor(slide.setup.scenario.board, slide.setup.notation));
    }
}

std::optional<std::uint64_t> SetTask::seedFor(const QString& number) const {
    return task.isPersonal ? std::optional(fingerprintOf((key + '/' + plainNumber(number)).toStdString()))
                           : std::nullopt;
}

std::vector<SetTask> tasksOf(const Lesson& lesson) {
    std::vector<SetTask> tasks;
    std::map<std::string, int> counts;
    for (int index = 0; index < std::ssize(lesson.slides); ++index) {
        const Slide& slide = lesson.slides[index];
        if (!slide.task)
            continue;
        const Task& task = *slide.task;
        const std::string asked =
            task.kind == nullptr
                ? std::string(task.problem->facts.id)
                : std::string(task.kind->id) + (task.isPersonal ? " personal " : " ") + std::to_string(task.beat) +
                      writeScenario({slide.setup.scenario, slide.setup.mode, slide.setup.settings});
        tasks.push_back({task, slide.setup, index, slide.title.isEmpty() ? titleOf(task) : lesson.worded(slide.title),
                         keyFrom(asked + std::to_string(++counts[asked]))});
    }
    return tasks;
}

QString homeworkKeyOf(const std::vector<SetTask>& tasks) {
    QStringList keys;
    std::ranges::transform(tasks, std::back_inserter(keys), &SetTask::key);
    keys.sort();
    return keyFrom(keys.join(' ').toStdString());
}

QString editionOf(const std::vector<SetTask>& tasks) {
    QStringList parts;
    for (const SetTask& each : tasks)
        parts << each.key << QString::number(each.task.points);
    return keyFrom(parts.join(' ').toStdString());
}

QString titleOf(const Task& task) {
    return task.kind != nullptr ? Tr::tr(task.kind->title) : Tr::tr("Program: %1").arg(titleOf(*task.problem));
}

QString plainNumber(const QString& number) {
    static const QRegularExpression apart(QStringLiteral("[^\\p{L}\\p{N}]"));
    static const QRegularExpression zeros(QStringLiteral("^0+(?=.)"));
    return number.normalized(QString::NormalizationForm_KC).toUpper().remove(apart).remove(zeros);
}

QString worthText(const Lesson& lesson, const Task& task) {
    double all = 0;
    for (const Slide& slide : lesson.slides)
        all += slide.task ? slide.task->points : 0;
    return Tr::tr("Worth %1 of the %2 points").arg(numberText(task.points), numberText(all));
}

} // namespace knightline::ui
