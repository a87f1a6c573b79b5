#include "app/window/options.h"
#include "ui/board/viewport.h"
#include "ui/formats/lesson.h"
#include "ui/look/look.h"
#include "ui/platform/console/console.h"
#include "ui/platform/console/interruption.h"
#include "ui/platform/files.h"
#include "ui/text/words.h"
#include "ui/window/slide_export.h"
#include "ui/window/window_size.h"

#include <QEventLoop>
#include <QFileInfo>

#include <iostream>

namespace knightline::ui {
namespace {

Setup setupToExport(const Options& options) {
    if (options.file.isEmpty())
        return openingExample(options.flags.mode);
    const Input input = readInput(readFile(options.file), [&options](const std::string& map) {
        const std::filesystem::path folder = QFileInfo(options.file).path().toStdU16String();
        if (isSameFile(folder / pathOf(map), options.exportPath.toStdU16String()))
            throw UsageError("Writing " + options.exportPath + " would replace the map. Give it another name.");
        return mapsIn(folder)(map);
    });
    for (const Problem& warning : input.warnings)
        std::cerr << "knightline: warning: " << options.file.toStdString() << ": " << Error(warning).what() << '\n';
    if (input.queries.size() > 1)
        std::cerr << "knightline: warning: exporting the first of " << input.queries.size() << " queries.\n";
    if (input.kind == InputKind::MovingAiMap)
        std::cerr << "knightline: warning: a map has no pieces, so a knight and a target were placed at random.\n";
    if (options.flags.mode == Mode::Game && input.mode == Mode::Path && input.kind != InputKind::Scenario)
        throw Error(Cause::NoPawnsInFile);
    return setupFrom(input, 0, watchableSettings());
}

void applyLookFor(QSize screen) {
    applyLook(ThemeName::Light, textScaleFor(screen, true, 100));
    applyStyleSheet();
}

/// Runs the event loop until `start`'s work is done, and throws what went wrong with it.
void await(const std::function<void(const std::function<void(std::exception_ptr)>& done)>& start) {
    QEventLoop loop;
    std::exception_ptr failure;
    start([&](const std::exception_ptr& error) {
        failure = error;
        loop.quit();
    });
    loop.exec();
    if (failure)
        std::rethrow_exception(failure);
}

void exportLesson(const Options& options, const Lesson& lesson) {
    for (const QString& warning : lesson.warnings)
        std::cerr << "knightline: warning: " << warning.toStdString() << '\n';
    applyLookFor(options.size);
    SlideExport work(lesson, options.exportPath, options.size, options.pages);
    await([&work](const auto& done) {
        QObject::connect(&work, &SlideExport::failed, done);
        QObject::connect(&work, &SlideExport::finished, [done](const QStringList& crowded) {
            if (!crowded.isEmpty())
                std::cerr << "knightline: warning: "
                          << Tr::tr("These slides do not fit their pages: %1.").arg(crowded.join(", ")).toStdString()
                          << '\n';
            done(nullptr);
        });
    });
    std::cerr << Tr::tr("Wrote %1.").arg(options.exportPath).toStdString() << '\n';
}

void exportPicture(const Options& options) {
    Session session(options.flags.appliedTo(setupToExport(options)), subjects());
    session.solveAnyway();
    QEventLoop solving;
    QObject::connect(&session, &Session::progressed, &solving, &QEventLoop::quit);
    while (session.progress())
        solving.exec();
    const ViewModel& model = session.model();
    if (model.error)
        std::rethrow_exception(model.error);
    if (!model.isSolved())
        throw Error(Cause::NoTarget);

    const int length = session.playback().length();
    const bool toTheEnd = options.flags.step == Playback::kEnd ||
                          (!options.stepGiven && options.exportPath.endsWith(".gif", Qt::CaseInsensitive));
    if (!toTheEnd && options.flags.step > length)
        throw UsageError(QStringLiteral("--step %1 is past the last step, %2.").arg(options.flags.step).arg(length));
    const Picture picture{model,
                          toTheEnd ? length : options.flags.step,
                          options.size,
                          ThemeName::Light,
                          squaresAroundPieces(model.scenario()),
                          options.layout == Options::Layout::Board};
    if (options.layout == Options::Layout::Panel) {
        applyLookFor(options.size);
        SlideSheet sheet(options.size);
        await([&](const auto& done) { exportWithPanel(sheet, picture, options.exportPath, done); });
        std::cerr << Tr::tr("Wrote %1.").arg(options.exportPath).toStdString() << '\n';
        return;
    }
    const Interruption interruption;
    std::cerr << exportTo(options.exportPath, picture, options.frames, Interruption::cancelling()).toStdString()
              << '\n';
}

void exportWorksheet(const Options& options) {
    Worksheet sheet = options.worksheet;
    if (options.worksheetFromPosition)
        sheet.position = options.flags.appliedTo(setupToExport(options));
    try {
        makeExercises(sheet); // What this refuses is bad usage, unlike a file that cannot be written.
    } catch (const Failure& unsuitable) {
        throw UsageError(unsuitable.what());
    }
    const Interruption interruption;
    writeWorksheet(options.worksheetPath, options.keyPath, sheet, Interruption::cancelling());
}

void requireDistinctFiles(const Options& options) {
    const QStringList files{options.file, options.lesson, options.worksheetPath, options.keyPath, options.exportPath};
    for (qsizetype output = 2; output < files.size(); ++output)
        for (const QString& earlier : files.first(output))
            if (!earlier.isEmpty() && !files[output].isEmpty() &&
                (QFileInfo(earlier).absoluteFilePath() == QFileInfo(files[output]).absoluteFilePath() ||
                 isSameFile(earlier.toStdU16String(), files[output].toStdU16String())))
                throw UsageError("Writing " + files[output] + " would replace " + earlier + ". Give it another name.");
}

} // namespace

void runHeadless(const Options& options) {
    requireDistinctFiles(options);
    useLanguage(options.language.value_or(kSystemLanguage));
    if (options.listLessons)
        for (const Lesson& lesson : shippedLessons())
            std::cout << (lesson.id.leftJustified(22) + ' ' + lesson.worded(lesson.title)).toStdString() << '\n';
    flushStandardOutput();
    if (!options.worksheetPath.isEmpty())
        exportWorksheet(options);
    if (!options.markPath.isEmpty())
        return markClass(options);
    if (!options.lesson.isEmpty() && !options.exportPath.isEmpty())
        return exportLesson(options, lessonNamed(options.lesson));
    try {
        if (!options.exportPath.isEmpty())
            exportPicture(options);
    } catch (const Error& error) {
        if (error.problem().cause == Cause::OutOfMemory || options.file.isEmpty())
            throw;
        throw UsageError(options.file + ": " + error.what());
    }
}

Lesson lessonNamed(const QString& name) {
    try {
        return shippedLesson(name) != nullptr ? *shippedLesson(name) : readLesson(readFile(name));
    } catch (const std::runtime_error& fault) {
        throw UsageError(name + ": " + fault.what());
    }
}

} // namespace knightline::ui
