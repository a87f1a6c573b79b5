#include "ui/path/exports.h"

#include "core/board/judges.h"
#include "core/io/posthoc.h"
#include "core/io/writers.h"
#include "ui/path/model.h"
#include "ui/platform/files.h"
#include "ui/text/tr.h"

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

} // namespace

void addSearchExports(Commands& commands, QMenu* exportMenu, QMenu* copyMenu, Session& session, Files& files) {
    Job& job = files.exportJob();
    commands
        .add(exportMenu, "exportTrace", Tr::tr("A Posthoc trace…"),
             [&session, &job, &files] {
                 files.askForExportName(
                     Tr::tr("Export"), "search.trace.json", {Tr::tr("Posthoc trace (*.trace.json)")},
                     [&session, &job, search = searchResults(session.model()).path](const QString& path) {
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
        .enabledIf([&session] {
            const PathResult* path = searchResults(session.model()).path.get();
            return path != nullptr && !path->record && !path->gaveUp;
        });
    commands.add(copyMenu, "copyKamaCoder", Tr::tr("As KamaCoder input"), [&session] {
        copyForJudge(
            session, writeKamaCoder(session.model().scenario()), kKamaCoderSide,
            Tr::tr(
                "KamaCoder's input needs a knight, a target, no walls or terrain, and both pieces within 1000×1000."));
    });
}

} // namespace knightline::ui
