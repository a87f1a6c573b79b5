// The class's commonest mistakes, as a lesson to project.
#include "ui/judge/advice.h"
#include "ui/judge/wording.h"
#include "ui/marking/feedback.h"
#include "ui/text/tr.h"

#include <QRegularExpression>

namespace knightline::ui {

namespace {

constexpr std::size_t kMostMistakesShown = 8;

struct SharedMistake {
    std::size_t task;
    QString title;
    const Candidate* example;
    int count = 0;
};

QString mistakeTitleOf(const Judgement& judgement) {
    if (!judgement.checked)
        return Tr::tr(qUtf8Printable(judgement.slip));
    const check::Report& report = judgement.checked->report;
    return report.diagnosis ? adviceOn(report).title : nameOf(report.verdict);
}

/// Nothing that a student's program has printed, as that may hold a name.
QString explanationOf(const Judgement& judgement) {
    if (!judgement.checked)
        return Tr::tr("For example: %1").arg(judgement.feedback);
    const check::Report& report = judgement.checked->report;
    const QString numbers =
        report.got && report.expected
            ? Tr::tr("Here one program says %1, and %2 is right.").arg(*report.got).arg(*report.expected)
            : QString();
    return (numbers + "\n\n" + adviceOn(report).text).trimmed();
}

} // namespace

Lesson commonMistakes(const Gradebook& book, const Progress& progress) {
    const std::vector<SetTask>& tasks = book.assignment.tasks;
    std::vector<SharedMistake> mistakes;
    std::vector<int> tried(tasks.size());
    for (const MarkRow& row : rowsOf(book)) {
        for (std::size_t task = 0; task < tasks.size(); ++task) {
            const TaskMark& mark = row.marks[task];
            tried[task] +=
                static_cast<int>(mark.kind == TaskMark::Kind::Judged || mark.kind == TaskMark::Kind::Unfinished);
            if (mark.kind != TaskMark::Kind::Judged || mark.isAccepted())
                continue;
            const QString title = mistakeTitleOf(*mark.work->judgement);
            const auto same = std::ranges::find_if(
                mistakes, [&](const SharedMistake& each) { return each.task == task && each.title == title; });
            ++(same != mistakes.end() ? *same : mistakes.emplace_back(SharedMistake{task, title, mark.work})).count;
        }
    }
    std::ranges::stable_sort(mistakes, std::greater(), &SharedMistake::count);
    if (mistakes.size() > kMostMistakesShown)
        mistakes.erase(mistakes.begin() + kMostMistakesShown, mistakes.end());
    if (mistakes.empty())
        return {};

    static const QRegularExpression sign(QStringLiteral("([\\\\`*_\\[\\]|$<>])"));
    const auto cell = [](const QString& text) { return text.left(40).replace(sign, "\\\\1"); };
    Lesson lesson{.title = Tr::tr("The commonest mistakes")};
    QString table =
        QStringLiteral("| %1 | %2 | %3 |\n|--:|---|---|\n").arg(Tr::tr("Students"), Tr::tr("Mistake"), Tr::tr("Task"));
    for (const auto& [task, title, example, count] : mistakes) {
        const QString share = Tr::tr("%1 of %2").arg(count).arg(tried[task]);
        table += QStringLiteral("| **%1** | %2 | %3 |\n").arg(share, cell(title), cell(tasks[task].title));
        const std::optional<Slide> picture = pictureOfMistake(tasks[task], *example, progress);
        const QString explanation = explanationOf(*example->judgement);
        if (!picture && explanation.isEmpty()) // Its row says all that there is.
            continue;
        Slide slide = picture.value_or(Slide{.isWordsOnly = true});
        slide.title = title;
        slide.text = (Tr::tr("%1: %2 students.").arg(tasks[task].title, share) + "\n\n" + explanation).trimmed();
        lesson.slides.push_back(std::move(slide));
    }
    lesson.slides.insert(lesson.slides.begin(),
                         {.text = table, .title = lesson.title, .isMarkdown = true, .isWordsOnly = true});
    return lesson;
}

} // namespace knightline::ui
