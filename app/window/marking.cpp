// knightline --mark
#include "app/window/options.h"
#include "ui/judge/local_runner.h"
#include "ui/marking/feedback.h"
#include "ui/marking/judging.h"
#include "ui/platform/console/console.h"
#include "ui/platform/console/interruption.h"
#include "ui/platform/files.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"

#include <QDir>

#include <iostream>

namespace knightline::ui {

namespace {

/// What goes wrong in reading is bad input.
template <typename Read>
void readInputNamed(const QString& name, const Read& read) {
    try {
        read();
    } catch (const Cancelled&) {
        throw;
    } catch (const std::runtime_error& fault) {
        throw UsageError((name.isEmpty() ? name : name + ": ") + fault.what());
    }
}

} // namespace

void markClass(const Options& options) {
    const QDir out(options.outFolder);
    const QString marksPath = out.filePath("marks.csv");
    const QString feedbackPath = out.filePath("feedback.zip");
    for (const QString& written : {marksPath, feedbackPath})
        for (const QString& read : {options.markPath, options.roster, options.lesson})
            if (isSameFile(written.toStdU16String(), read.toStdU16String()))
                throw UsageError("Writing " + written + " would replace " + read + ". Give --out another folder.");

    const Interruption interruption;
    Gradebook book;
    if (!options.lesson.isEmpty())
        readInputNamed(options.lesson,
                       [&, lesson = lessonNamed(options.lesson)] { book.assignment = Assignment(lesson); });
    if (!options.roster.isEmpty())
        readInputNamed(options.roster, [&] { book.roster = readRoster(readFile(options.roster)); });
    readInputNamed({}, [&] { book.add({options.markPath}, Interruption::cancelling()); });
    if (!out.mkpath("."))
        throw Failure(Tr::tr("The folder %1 could not be made.").arg(options.outFolder));

    QStringList warnings = book.notes;
    if (const QString why = RunnerOptions().whyUnconfined(); !why.isEmpty())
        warnings << why + ' ' + Tr::tr("These programs run with your rights, and can read or delete your files.");
    for (const QString& warning : warnings)
        std::cerr << "knightline: warning: " << warning.toStdString() << '\n';

    try {
        judgeAll(book, *makeLocalRunner({}), options.timeLimit, Interruption::cancelling(),
                 [&book](Gradebook::Place place, const Judgement& judgement) { book.note(place, judgement); });
    } catch (const Cancelled&) {
        writeAtomically(marksPath, classMarksAsCsv(book));
        std::cerr << Tr::tr("Wrote %1.").arg(marksPath).toStdString() << '\n';
        throw;
    }
    writeAtomically(marksPath, classMarksAsCsv(book));
    writeFeedback(feedbackPath, book, Interruption::cancelling());
    std::cerr << Tr::tr("Wrote %1.").arg(marksPath + ", " + feedbackPath).toStdString() << '\n';
}

} // namespace knightline::ui
