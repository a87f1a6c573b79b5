#include "ui/files/export_commands.h"

#include "core/io/posthoc.h"
#include "core/io/writers.h"
#include "ui/controls/copying.h"
#include "ui/controls/data_table.h"
#include "ui/controls/dialogs.h"
#include "ui/export/export.h"
#include "ui/platform/files.h"
#include "ui/platform/host.h"
#include "ui/teaching/link.h"
#include "ui/text/words.h"

#include <QtWidgets>

#include <ostream>

namespace knightline::ui {
namespace {

/// Lets core's stream writers fill a device.
class DeviceBuffer : public std::streambuf {
public:
    explicit DeviceBuffer(QIODevice& device) : device_(device) {}

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override { return device_.write(bytes, count); }
    int_type overflow(int_type byte) override {
        return device_.putChar(static_cast<char>(byte)) ? byte : traits_type::eof();
    }

    QIODevice& device_;
};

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
        Q_EMIT session.failed(describe(std::current_exception()));
    }
}

/// `text` is empty where the position does not fit the judge's input; `needs` then says why.
void copyForJudge(Session& session, const std::optional<std::string>& text, int side, const QString& needs) {
    if (!text) {
        Q_EMIT session.failed(needs);
        return;
    }
    const QString news =
        boardForGame(session.model().scenario().board) == Board(side, side)
            ? Tr::tr("Copied.")
            : Tr::tr("Copied. The judge's board is %1×%1, so its answer can differ from this one.").arg(side);
    copyText(QString::fromStdString(*text), announceCopy(session, news));
}

void copyTable(Session& session, const QWidget& window) {
    // The last is the side's, and comes before a list of queries.
    QList<DataTable*> tables = window.findChildren<DataTable*>();
    tables.removeIf([](const DataTable* table) { return !table->isVisible(); });
    if (tables.isEmpty())
        return Q_EMIT session.announced(Tr::tr("No table is on show."));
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
    commands.add(menu, "copyKamaCoder", Tr::tr("As KamaCoder input"), [&session] {
        copyForJudge(
            session, writeKamaCoder(session.model().scenario()), kKamaCoderSide,
            Tr::tr(
                "KamaCoder's input needs a knight, a target, no walls or terrain, and both pieces within 1000×1000."));
    });
    commands.add(menu, "copyLeetCode", Tr::tr("As LeetCode input"), [&session] {
        copyForJudge(session, writeLeetCode(session.model().scenario()), kLeetCodeSide,
                     Tr::tr("LeetCode's input needs 1 to 15 pawns, no walls, and all pieces within 50×50."));
    });
}

} // namespace

void exportInBackground(Session& session, Job& job, std::function<QString(const Progress&)> write) {
    if (job.isRunning()) {
        Q_EMIT session.failed(Tr::tr("Another export is still running. Wait for it, or cancel it."));
        return;
    }
    job.start(
        std::move(write), [&session](const QString& news) { Q_EMIT session.announced(news); },
        [&session](const std::exception_ptr& error) { Q_EMIT session.failed(describe(error)); });
}

void addExportCommands(Commands& commands, QMenu* fileMenu, QMenu* editMenu, Session& session, Files& files,
                       const BoardWidget& board) {
    Job& job = files.exportJob();
    QWidget* window = fileMenu->parentWidget()->window();
    const auto solved = [&session] { return session.model().path || session.model().game; };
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
        const bool isSquare = session.model().viewRow->makeCanvas == nullptr && !session.model().rival;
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
    commands
        .add(exports, "exportTrace", Tr::tr("A Posthoc trace…"),
             [&session, &job, &files] {
                 files.askForExportName(
                     Tr::tr("Export"), "search.trace.json", {Tr::tr("Posthoc trace (*.trace.json)")},
                     [&session, &job, search = session.model().path](const QString& path) {
                         exportInBackground(session, job, [search, path](const Progress& progress) {
                             writeAtomically(path, [&](QIODevice& file) {
                                 DeviceBuffer buffer(file);
                                 std::ostream stream(&buffer);
                                 writePosthocTrace(stream, search->trace, progress);
                             });
                             return (path.toStdString().ends_with(kPosthocEnding)
                                         ? Tr::tr("Wrote %1.")
                                         : Tr::tr("Wrote %1. Posthoc opens only names that end in .trace.json."))
                                 .arg(path);
                         });
                     });
             })
        .enabledIf([&session] { return session.model().path != nullptr; });

    addCopyCommands(commands, editMenu->addMenu(Tr::tr("Copy")), session, board);
}

} // namespace knightline::ui
