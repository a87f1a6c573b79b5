#include "app/window/options.h"
#include "ui/board/viewport.h"
#include "ui/platform/console/console.h"
#include "ui/platform/console/interruption.h"
#include "ui/platform/files.h"
#include "ui/teaching/lesson.h"
#include "ui/text/words.h"

#include <QEventLoop>
#include <QFileInfo>

#include <iostream>

namespace knightline::ui {
namespace {

Setup setupToExport(const Options& options) {
    if (options.file.isEmpty())
        return openingExample(options.flags.mode.value_or(Mode::Path));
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
    if (model.isPath() && !model.path)
        throw Error(Cause::NoTarget);

    const int length = session.playback().length();
    const bool toTheEnd = options.flags.step == Playback::kEnd ||
                          (!options.stepGiven && options.exportPath.endsWith(".gif", Qt::CaseInsensitive));
    if (!toTheEnd && options.flags.step > length)
        throw UsageError(QStringLiteral("--step %1 is past the last step, %2.").arg(options.flags.step).arg(length));
    const Interruption interruption;
    std::cerr << exportTo(options.exportPath,
                          {model, toTheEnd ? length : options.flags.step, options.size, ThemeName::Light,
                           squaresAroundPieces(model.scenario())},
                          options.frames, Interruption::cancelling())
                     .toStdString()
              << '\n';
}

void requireDistinctFiles(const Options& options) {
    const QStringList files{options.file, options.lesson, options.worksheetPath, options.exportPath};
    for (qsizetype output = 2; output < files.size(); ++output)
        for (const QString& earlier : files.first(output))
            if (!earlier.isEmpty() &&
                (QFileInfo(earlier).absoluteFilePath() == QFileInfo(files[output]).absoluteFilePath() ||
                 isSameFile(earlier.toStdU16String(), files[output].toStdU16String())))
                throw UsageError("Writing " + files[output] + " would replace " + earlier + ". Give it another name.");
}

} // namespace

void runHeadless(const Options& options) {
    requireDistinctFiles(options);
    useLanguage(options.language.value_or(Language::System));
    if (options.listLessons)
        for (const Lesson& lesson : shippedLessons())
            std::cout << (lesson.id.leftJustified(22) + ' ' + lesson.worded(lesson.title)).toStdString() << '\n';
    flushStandardOutput();
    if (!options.worksheetPath.isEmpty()) {
        const Interruption interruption;
        writeWorksheet(options.worksheetPath, options.worksheet, Interruption::cancelling());
    }
    try {
        if (!options.exportPath.isEmpty())
            exportPicture(options);
    } catch (const Error& error) {
        if (error.problem().cause == Cause::OutOfMemory || options.file.isEmpty())
            throw;
        throw UsageError(options.file + ": " + error.what());
    }
}

} // namespace knightline::ui
