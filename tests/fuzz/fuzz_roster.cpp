// The roster reader, and the names of a download's files.
#include "ui/marking/parcels.h"
#include "ui/marking/roster.h"

#include <cstdlib>

using namespace knightline::ui;

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    std::vector<HandedFile> files;
    for (const QString& line : QString::fromUtf8(bytes, static_cast<qsizetype>(size)).split('\n'))
        files.push_back({("class.zip/" + line).split('/'), "text"});
    QStringList notes;
    parcelsOf(files, notes);
    try {
        const std::vector<RosterLine> roster = readRoster({bytes, size});
        if (roster.empty() || std::ranges::any_of(roster, [](const RosterLine& line) {
                return line.name.isEmpty() && line.number.isEmpty();
            }))
            std::abort();
    } catch (const std::runtime_error&) {
        return 0;
    }
    return 0;
}
