#include "ui/platform/files.h"

#include "core/io/input.h"
#include "ui/platform/abilities.h"
#include "ui/text/tr.h"

namespace knightline::ui {

void writeAtomically(const QString& path, const std::string& bytes) {
    writeAtomically(path, [&bytes](QIODevice& file) { file.write(bytes.data(), std::ssize(bytes)); });
}

std::string readFile(const QString& path) {
    return readBytes(std::filesystem::path(path.toStdU16String()));
}

QString wroteText(const QString& paths) {
    return (abilities().knowsThatItSaved ? Tr::tr("Wrote %1.")
                                         : Tr::tr("%1 was offered as a download, which this site may forbid."))
        .arg(paths);
}

} // namespace knightline::ui
