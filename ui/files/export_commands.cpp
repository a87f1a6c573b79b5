#include "ui/files/export_commands.h"

#include "ui/controls/copying.h"
#include "ui/controls/data_table.h"
#include "ui/export/export.h"
#include "ui/formats/link.h"
#include "ui/platform/files.h"
#include "ui/platform/host.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

constexpr QSize kStillSize(1920, 1080);

Picture pictureOf(const Session& session, const OnShow& shown, QSize size) {
    const BoardWidget& board = shown.board;
    const bool zoomed = board.isVisible() && !board.viewport().showsAll();
    return {session.model(),
            session.playback().step(),
            size,
            theme().name,
            zoomed ? std::optional(board.viewport().shownSquares()) : std::nullopt,
            false,
            shown.canvasPart(),
            board.isVisible() ? std::optional(smallestText() / board.viewport().cell) : std::nullopt};
}

void copyLink(Session& session) {
    try {
        const QString link = writeLink(Host::pageAddress(), slideOf(session));
        Host::showAddress(link);
        copyText(link, announceCopy(session, Tr::tr("Copied. Open the link, or paste it into any Knightline.")));
    } catch (const Failure&) {
        session.fail(describe(std::current_exception()));
    }
}

void copyTable(Session& session, const QWidget& window) {
    // The last is the panel's, and comes before a list of queries.
    QList<DataTable*> tables = window.findChildren<DataTable*>();
    tables.removeIf([](const DataTable* table) { return !table->isVisible(); });
    if (tables.isEmpty())
        return session.announce(Tr::tr("No table is on show."));
    copyText(tables.back()->asText(), announceCopy(session));
}

void addCopyCommands(Commands& commands, QMenu* menu, Session& session, const OnShow& shown) {
    commands
        .add(menu, "copyPicture", Tr::tr("This step as a picture"),
             [&session, shown] {
                 if (!shown.isWordsAlone())
                     return copyImage(renderImage(pictureOf(session, shown, kStillSize)), announceCopy(session));
                 shown.paintWords(kStillSize, [&session](const Painting& paint) {
                     copyImage(imageOf(kStillSize, paint), announceCopy(session));
                 });
             })
        .keys({QKeySequence::Copy});
    commands.add(menu, "copyLink", Tr::tr("A link to this step"), [&session] { copyLink(session); })
        .enabledIf(notFollowing(session));
    commands.add(menu, "copyTable", Tr::tr("The table as text"),
                 [&session, &board = shown.board] { copyTable(session, *board.window()); });
}

} // namespace

void copyForJudge(Session& session, const std::optional<std::string>& text, int boardSide, const QString& needs) {
    if (!text) {
        session.fail(needs);
        return;
    }
    const QString news =
        boardForGame(session.model().scenario().board) == Board(boardSide, boardSide)
            ? Tr::tr("Copied.")
            : Tr::tr("Copied. The judge's board is %1×%1, so its answer can differ from this one.").arg(boardSide);
    copyText(QString::fromStdString(*text), announceCopy(session, news));
}

void exportInBackground(Session& session, Job& job, std::function<QString(const Progress&)> write,
                        const std::function<void()>& done) {
    if (job.isRunning())
        return session.announce(Tr::tr("Another export is still running. Wait for it, or cancel it."),
                                About::Exporting);
    session.withdraw(About::Exporting);
    job.start(
        std::move(write),
        [&session, done](const QString& news) {
            session.announce(news, About::Exporting);
            if (done)
                done();
        },
        [&session](const std::exception_ptr& error) { session.fail(describe(error), About::Exporting); });
}

namespace {

void exportPainting(Session& session, const QString& path, QSize size, const Painting& paint) {
    try {
        writeStill(path, size, paint, {});
        session.announce(wroteText(path), About::Exporting);
    } catch (const std::exception&) {
        session.fail(describe(std::current_exception()), About::Exporting);
    }
}

} // namespace

void addExportCommands(Commands& commands, QMenu* fileMenu, QMenu* editMenu, Session& session, Files& files,
                       const OnShow& shown) {
    Job& job = files.exportJob();
    QWidget* window = fileMenu->parentWidget()->window();
    const auto hasBoard = [shown] { return !shown.isWordsAlone(); };
    const auto exportAs = [&session, &job, &files](const Picture& picture, const QString& name,
                                                   const QStringList& filters, int frames) {
        files.askForExportName(Tr::tr("Export"), name, filters, [&session, &job, picture, frames](const QString& path) {
            exportInBackground(session, job, [picture, path, frames](const Progress& progress) {
                return exportTo(path, picture, frames, progress);
            });
        });
    };
    fileMenu->addSeparator();
    QMenu* exports = fileMenu->addMenu(Tr::tr("Export"));
    exports->setObjectName("exports");
    commands
        .add(exports, "exportPicture", Tr::tr("This step as a picture…"),
             [&session, &files, shown, exportAs] {
                 if (!shown.isWordsAlone())
                     return exportAs(pictureOf(session, shown, kStillSize), "step", stillFilters(), kUsualFrames);
                 files.askForExportName(Tr::tr("Export"), "slide", stillFilters(),
                                        [&session, shown](const QString& path) {
                                            if (shown.isWordsAlone())
                                                shown.paintWords(kStillSize, [&session, path](const Painting& paint) {
                                                    exportPainting(session, path, kStillSize, paint);
                                                });
                                        });
             })
        .keys({QKeySequence("Ctrl+E")});
    commands
        .add(exports, "exportBoard", Tr::tr("The board alone…"),
             [&session, shown, exportAs] {
                 const bool isSquare = session.model().viewRow->makeCanvas == nullptr && !session.model().showsRace();
                 const QSizeF shape = isSquare ? shown.board.viewport().shownRect().size() : QSizeF(16, 9);
                 Picture picture = pictureOf(
                     session, shown, shape.scaled(1920, 1080, Qt::KeepAspectRatio).toSize().expandedTo({360, 360}));
                 picture.isBoardAlone = true;
                 exportAs(picture, "board", stillFilters(), kUsualFrames);
             })
        .enabledIf(hasBoard);
    commands
        .add(exports, "exportAnimation", Tr::tr("An animation…"),
             [&session, shown, exportAs, window] {
                 Picture picture = pictureOf(session, shown, {1280, 720});
                 picture.canvasPart.reset(); // The frames follow the steps.
                 picture.step = session.playback().length();
                 QSpinBox* frames = numberField("frames", 2, kMostFrames, kUsualFrames);
                 askFor(window, Tr::tr("Export an animation"),
                        {{Tr::tr("Sample a long run to this many frames"), frames}}, [exportAs, picture, frames] {
                            exportAs(picture, "animation", {Tr::tr("Animated GIF (*.gif)")}, frames->value());
                        });
             })
        .enabledIf([&session, hasBoard] { return hasBoard() && session.model().isSolved(); });

    QMenu* copies = editMenu->addMenu(Tr::tr("Copy"));
    addCopyCommands(commands, copies, session, shown);
    for (const Subject& subject : subjects())
        subject.addExports(commands, exports, copies, session, files);
}

} // namespace knightline::ui
