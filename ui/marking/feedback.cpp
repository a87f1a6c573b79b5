#include "ui/marking/feedback.h"

#include "ui/check/checker.h"
#include "ui/check/shown_run.h"
#include "ui/check/subject_checking.h"
#include "ui/export/export.h"
#include "ui/judge/toolbox.h"
#include "ui/judge/wording.h"
#include "ui/look/look.h"
#include "ui/marking/zip.h"
#include "ui/platform/files.h"
#include "ui/teaching/exercises.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

#include <QBuffer>
#include <QFile>
#include <QRegularExpression>

namespace knightline::ui {

namespace {

constexpr int kPictureHeight = 310; // Two fit on the first page, below the marks.

void drawMistake(WorksheetPages& pages, const Slide& slide, const Progress& progress) {
    ViewModel model = solvedModelOf(slide.setup, slide.view, subjects(), progress);
    model.marks = slide.marks;
    const int step = std::min(slide.step, model.timeline().value_or(Timeline{}).length());
    const QSize size(model.viewRow->makeCanvas != nullptr ? qRound(WorksheetPages::kWidth) : kPictureHeight,
                     kPictureHeight);
    pages.drawPicture(size.height(), [&](QPainter& painter, const QRectF& rect) {
        painter.translate(rect.topLeft());
        painter.setClipRect(QRect({0, 0}, size));
        paintPicture(painter, {model, step, size, ThemeName::Light, slide.zoom, true}, step);
    });
}

void writeDetails(WorksheetPages& pages, const QString& heading, const SetTask& task, const TaskMark& mark,
                  const Progress& progress) {
    constexpr qsizetype kMostLines = 16;
    QList<WorksheetPages::Passage> passages{{heading, fontOf(16, true)}, {mark.account(), fontOf(13.5)}};
    if (const std::optional<Checked>& checked = mark.work->judgement->checked) {
        const check::Report& report = checked->report;
        if (!report.account.message.empty())
            passages.push_back(
                {QString::fromStdString(report.account.message).section('\n', 0, kMostLines).left(1500), codeFont(11)});
        if (const QString input = QString::fromStdString(inputTextOf(report)).trimmed();
            !input.isEmpty() && input.count('\n') < kMostLines)
            passages.push_back({Tr::tr("The input:") + '\n' + input, codeFont(11)});
        if (report.verdict == check::Verdict::Wrong)
            passages.push_back(
                {Tr::tr("The right way: %1")
                     .arg(workingText(report, report.problem->rightWorking(report.input[report.failing]))),
                 fontOf(12)});
    }
    const std::optional<Slide> slide = pictureOfMistake(task, *mark.work, progress);
    pages.writeTogether(passages, slide ? kPictureHeight : 0);
    if (slide)
        drawMistake(pages, *slide, progress);
}

QByteArray feedbackFor(const MarkRow& row, const Assignment& assignment, const Progress& progress) {
    const auto outOf = [](std::optional<double> points, double most) {
        return (points ? numberText(*points) : "?") + " / " + numberText(most);
    };
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        WorksheetPages pages(file);
        pages.beginPage(row.student.name.left(50),
                        (row.student.id().left(30) + "    " +
                         (assignment.lesson ? assignment.lesson->worded(assignment.lesson->title).left(70) : QString()))
                            .trimmed(),
                        true);
        QList<QStringList> table{{Tr::tr("Task"), Tr::tr("Result"), Tr::tr("Points")}};
        for (std::size_t task = 0; task < row.marks.size(); ++task)
            table.push_back({QStringLiteral("%1. %2").arg(QString::number(task + 1), assignment.tasks[task].title),
                             row.marks[task].verdictText(),
                             outOf(row.marks[task].points, assignment.tasks[task].task.points)});
        table.push_back({Tr::tr("Total"), {}, outOf(row.total, assignment.mostPoints())});
        pages.table(table, {398, 190, 110});
        for (const QString& remark : row.remarks)
            pages.write(remark.left(1000), 12);
        for (std::size_t task = 0; task < row.marks.size(); ++task) {
            const TaskMark& mark = row.marks[task];
            const bool isJudged = mark.kind == TaskMark::Kind::Judged || mark.kind == TaskMark::Kind::Unfinished;
            if (!isJudged || (mark.isAccepted() && (!mark.work->judgement->checked ||
                                                    mark.work->judgement->checked->memoryWarning.isEmpty())))
                continue;
            writeDetails(pages, table[static_cast<qsizetype>(task) + 1].front(), assignment.tasks[task], mark,
                         progress);
        }
    }
    return file.data();
}

QString feedbackNameOf(const Student& student, QSet<QString>& taken) {
    static const QRegularExpression unfit(QStringLiteral("[^\\p{L}\\p{N}]+"));
    for (const Submission* each : student.submissions)
        if (!each->sender.feedbackName.isEmpty())
            return QString(each->sender.feedbackName).replace('\\', '-');
    const QString stem = (student.id() + ' ' + student.name).trimmed().replace(unfit, "-").left(80);
    QString name = stem + ".pdf";
    for (int copy = 2; taken.contains(name.toLower()); ++copy)
        name = stem + QStringLiteral("-%1.pdf").arg(copy);
    taken << name.toLower();
    return name;
}

} // namespace

std::optional<Slide> pictureOfMistake(const SetTask& task, const Candidate& work, const Progress& progress) {
    if (!work.judgement->checked) {
        const std::optional<Attempt::Slip> slip =
            replayed(task, work.number.value_or(QString()), work.replies, progress).firstSlip();
        if (!slip)
            return std::nullopt;
        Slide slide{.setup = slip->place.setup,
                    .view = slip->place.view,
                    .step = slip->place.step,
                    .until = slip->place.step,
                    .marks = slip->marks};
        slide.view.isAsking = false;
        return slide;
    }
    const check::Report& report = work.judgement->checked->report;
    if (report.input.empty())
        return std::nullopt;
    const check::JudgeProblem::Facts& facts = report.problem->facts;
    const check::Case& one = report.input[report.failing];
    Slide slide{.setup = {report.problem->scenarioOf(one), facts.mode, {}, facts.notation},
                .view = {.panel = kNoPanel},
                .step = Playback::kEnd,
                .until = Playback::kEnd,
                .zoom = squaresAround(one, facts.boardSide)};
    checkingFor(report).arrange(slide.view, report, false);
    return slide;
}

void writeFeedback(const QString& path, const Gradebook& book, const Progress& progress) {
    const QTemporaryDir folder;
    requireFolder(folder);
    const std::vector<MarkRow> rows = rowsOf(book);
    std::vector<FileToZip> files;
    QSet<QString> taken;
    for (const MarkRow& row : rows) {
        const double done = static_cast<double>(files.size()) / static_cast<double>(rows.size());
        report(progress, done);
        files.push_back({feedbackNameOf(row.student, taken), folder.filePath(QString::number(files.size()))});
        writeTemporaryFile(files.back().path, feedbackFor(row, book.assignment, stageOf(progress, done, done)));
    }
    QFile zip(folder.filePath("zip"));
    writeZip(zip.fileName(), files);
    if (!zip.open(QIODevice::ReadOnly))
        throw Failure(Tr::tr("The zip could not be made: %1").arg(zip.errorString()));
    writeAtomically(path, [&zip](QIODevice& file) {
        for (QByteArray part; !(part = zip.read(1 << 20)).isEmpty();)
            file.write(part);
    });
}

} // namespace knightline::ui
