#include "ui/files/export_commands.h"

#include "ui/controls/copying.h"
#include "ui/controls/data_table.h"
#include "ui/export/export.h"
#include "ui/formats/link.h"
#include "ui/platform/host.h"
#include "ui/text/words.h"
#include "ui/widgets/dialogs.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

Picture pictureOf(const Session& session, const BoardWidget& board, QSize size) {
    const bool zoomed = board.isVisible() && !board.viewport().showsAll();
    return {session.model(), session.playback().step(), size, theme().name,
            zoomed ? std::optional(board.viewport().shownSquares()) : std::nullopt};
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

void addCopyCommands(Commands& commands, QMenu* menu, Session& session, const BoardWidget& board) {
    commands
        .add(menu, "copyPicture", Tr::tr("This step as a picture"),
             [&session, &board] {
                 copyImage(renderImage(pictureOf(session, board, {1920, 1080})), announceCopy(session));
             })
        .keys({QKeySequence::Copy});
    commands.add(menu, "copyLink", Tr::tr("A link to this step"), [&session] { copyLink(session); })
        .enabledIf(notFollowing(session));
    commands.add(menu, "copyTable", Tr::tr("The table as text"),
                 [&session, &board] { copyTable(session, *board.window()); });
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

void exportInBackground(Session& session, Job& job, std::function<QString(const Progress&)> write) {
    if (job.isRunning()) {
        session.fail(Tr::tr("Another export is still running. Wait for it, or cancel it."));
        return;
    }
    job.start(
        std::move(write), [&session](const QString& news) { session.announce(news); },
        [&session](const std::exception_ptr& error) { session.fail(describe(error)); });
}

void addExportCommands(Commands& commands, QMenu* fileMenu, QMenu* editMenu, Session& session, Files& files,
                       const BoardWidget& board) {
    Job& job = files.exportJob();
    QWidget* window = fileMenu->parentWidget()->window();
    const auto solved = [&session] { return session.model().isSolved(); };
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
             [&session, &board, exportAs] {
                 exportAs(pictureOf(session, board, {1920, 1080}), "step", stillFilters(), kUsualFrames);
             })
        .keys({QKeySequence("Ctrl+E")});
    commands.add(exports, "exportBoard", Tr::tr("The board alone…"), [&session, &board, exportAs] {
        const bool isSquare = session.model().viewRow->makeCanvas == nullptr && !session.model().showsRace();
        const QSizeF shape = isSquare ? board.viewport().shownRect().size() : QSizeF(16, 9);
        Picture picture =
            pictureOf(session, board, shape.scaled(1920, 1080, Qt::KeepAspectRatio).toSize().expandedTo({360, 360}));
        picture.isBoardAlone = true;
        exportAs(picture, "board", stillFilters(), kUsualFrames);
    });
    commands
        .add(exports, "exportAnimation", Tr::tr("An animation…"),
             [&session, &board, exportAs, window] {
                 Picture picture = pictureOf(session, board, {1280, 720});
                 picture.step = session.playback().length();
                 QSpinBox* frames = numberField("frames", 2, kMostFrames, kUsualFrames);
                 askFor(window, Tr::tr("Export an animation"),
                        {{Tr::tr("Sample a long run to this many frames"), frames}}, [exportAs, picture, frames] {
                            exportAs(picture, "animation", {Tr::tr("Animated GIF (*.gif)")}, frames->value());
                        });
             })
        .enabledIf(solved);

    QMenu* copies = editMenu->addMenu(Tr::tr("Copy"));
    addCopyCommands(commands, copies, session, board);
    for (const Subject& subject : subjects())
        subject.addExports(commands, exports, copies, session, files);
}

} // namespace knightline::ui
