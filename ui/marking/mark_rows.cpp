#include "ui/marking/mark_rows.h"

#include "ui/judge/marks.h"
#include "ui/judge/wording.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

#include <cmath>

namespace knightline::ui {

namespace {

using MarkKind = TaskMark::Kind;

double inHundredths(double points) {
    return std::round(points * 100) / 100;
}

QString csvPoints(std::optional<double> points) {
    return points ? QString::number(*points, 'g', 10) : QString();
}

TaskMark markFor(const Candidate& work, const Student& student, double points) {
    const std::optional<Judgement>& judgement = work.judgement;
    if (work.number && !student.owns(*work.number))
        return {.kind = MarkKind::Flagged, .work = &work};
    if (!judgement || (judgement->checked && judgement->checked->lacksTool))
        return {.kind = judgement ? MarkKind::NotRun : MarkKind::NotMarked, .points = std::nullopt, .work = &work};
    const bool isWhole = judgement->right == judgement->questions;
    return {.kind =
                judgement->checked || isWhole || !judgement->slip.isEmpty() ? MarkKind::Judged : MarkKind::Unfinished,
            .verdict = judgement->checked ? judgement->checked->report.verdict
                       : isWhole          ? check::Verdict::Accepted
                                          : check::Verdict::Wrong,
            .points = inHundredths(points * judgement->share()),
            .work = &work};
}

/// Work that has not been run may be better than any but accepted work.
auto rankOf(const TaskMark& mark) {
    const std::optional<Judgement>& judgement = mark.work->judgement;
    return std::tuple(mark.kind != MarkKind::Flagged, mark.isAccepted(), !mark.points, mark.points,
                      judgement && judgement->checked ? judgement->checked->report.rightAnswers : 0,
                      mark.verdict != check::Verdict::NotCompiled);
}

void addMark(MarkRow& row, const Gradebook& book, int task) {
    const SetTask& set = book.assignment.tasks[task];
    const auto remark = [&](const QString& text) {
        row.remarks << (book.assignment.lesson ? Tr::tr("Task %1").arg(task + 1) : set.title) + ": " + text;
    };
    std::vector<TaskMark> copies;
    TaskMark& mark = row.marks.emplace_back();
    for (const Submission* submission : row.student.submissions) {
        mark.kind = submission->hasOtherHomework && book.assignment.lesson ? MarkKind::Flagged : mark.kind;
        for (const Candidate& work : submission->candidates)
            if ((work.judgement ? work.judgement->task : work.task) == task)
                copies.push_back(markFor(work, row.student, set.task.points));
    }
    if (!copies.empty())
        mark = std::ranges::max(copies, {}, rankOf);
    if (const auto own =
            std::ranges::count_if(copies, [](const TaskMark& each) { return each.kind != MarkKind::Flagged; });
        own > 1 && mark.points)
        remark(Tr::tr("There are %1 copies. The best counts: %2.").arg(QString::number(own), mark.work->file));
    if (mark.kind == MarkKind::NotRun || (mark.kind == MarkKind::Judged && mark.verdict == check::Verdict::NotCompiled))
        remark(QString::fromStdString(mark.work->judgement->checked->report.account.reason));
    for (const QString& key : row.student.keys) {
        if (const auto own = book.overruled.find({key, set.key}); own != book.overruled.end()) {
            remark(mark.points ? Tr::tr("The lecturer has changed the mark from %1.").arg(numberText(*mark.points))
                               : Tr::tr("The lecturer has given the mark."));
            mark.points = *own;
            mark.isOverruled = true;
            break;
        }
    }
    row.total = row.total && mark.points ? std::optional(inHundredths(*row.total + *mark.points)) : std::nullopt;
}

MarkRow rowFor(const Student& student, const Gradebook& book) {
    MarkRow row{.student = student, .remarks = student.remarks};
    if (student.submissions.empty())
        row.remarks << Tr::tr("Nothing was handed in.");
    for (const Submission* submission : student.submissions) {
        if (submission->sender.isLate)
            row.remarks << Tr::tr("Handed in late.");
        for (const HomeworkAnswers& handIn : submission->handIns) {
            if (!student.owns(handIn.number))
                row.remarks << (student.isNumberDoubted
                                    ? Tr::tr("A hand-in was made with the number %1 (%2), which another student uses "
                                             "too. It does not count.")
                                    : Tr::tr("A hand-in was made with another number, %1 (%2). It does not count."))
                                   .arg(handIn.number, handIn.name);
            else if (nameKeyOf(handIn.name) != nameKeyOf(student.name))
                row.remarks << Tr::tr("The hand-in has the name %1.").arg(handIn.name);
        }
        row.remarks << submission->remarks;
    }
    for (int task = 0; task < std::ssize(book.assignment.tasks); ++task)
        addMark(row, book, task);
    row.remarks.removeDuplicates();
    return row;
}

} // namespace

QString TaskMark::verdictId() const {
    constexpr Names<Kind, 5> kIds{{{Kind::Missing, "missing"},
                                   {Kind::Flagged, "flagged"},
                                   {Kind::Unfinished, "unfinished"},
                                   {Kind::NotRun, "not-run"},
                                   {Kind::NotMarked, "not-marked"}}};
    return QString::fromStdString(kind == Kind::Judged ? nameIn(check::kVerdictNames, verdict) : nameIn(kIds, kind));
}

QString TaskMark::verdictText() const {
    switch (kind) {
    case Kind::Missing: return Tr::tr("Missing");
    case Kind::Flagged: return Tr::tr("Flagged");
    case Kind::Unfinished: return Tr::tr("Unfinished");
    case Kind::NotRun: return Tr::tr("Not run here");
    case Kind::NotMarked: return Tr::tr("Not marked yet");
    case Kind::Judged: break;
    }
    return work->judgement->checked ? nameOf(verdict) : isAccepted() ? Tr::tr("All right") : Tr::tr("With slips");
}

QString TaskMark::account() const {
    if (work == nullptr || !work->judgement)
        return {};
    const Judgement& judgement = *work->judgement;
    if (judgement.checked)
        return summaryOf(*judgement.checked);
    return ((judgement.questions > 1 || kind == Kind::Unfinished
                 ? Tr::tr("%1 of %2 answers are right.").arg(judgement.right).arg(judgement.questions) + ' '
                 : QString()) +
            (judgement.slip.isEmpty() ? QString() : Tr::tr("The first slip: %1").arg(judgement.feedback)))
        .trimmed();
}

std::vector<MarkRow> rowsOf(const Gradebook& book) {
    std::vector<MarkRow> rows;
    for (const Student& student : studentsIn(book))
        rows.push_back(rowFor(student, book));
    return rows;
}

std::string classMarksAsCsv(const Gradebook& book) {
    QStringList header{"id", "name", "total"};
    for (int task = 0; task < std::ssize(book.assignment.tasks); ++task)
        header << book.assignment.columnOf(task) << book.assignment.columnOf(task) + " verdict";
    // Without the byte-order mark, Excel misreads Chinese names.
    QString text = QChar(QChar::ByteOrderMark) + header.join(',') + ",remarks\r\n";
    for (const MarkRow& row : rowsOf(book)) {
        QStringList fields{csvText(row.student.id()), csvText(row.student.name), csvPoints(row.total)};
        for (const TaskMark& mark : row.marks)
            fields << csvPoints(mark.points) << mark.verdictId();
        text += (fields << csvText(row.remarks.join(' '))).join(',') + "\r\n";
    }
    return text.toStdString();
}

} // namespace knightline::ui
