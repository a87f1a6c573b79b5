#include "ui/session/storage.h"

#include "core/board/generate.h"
#include "ui/session/session.h"
#include "ui/text/words.h"

#include <QSaveFile>

namespace knightline::ui {

void writeAtomically(const QString& path, const std::function<void(QIODevice&)>& write) {
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly)) {
        write(file);
        // commit() alone does not notice a failure to write what is still buffered.
        if (file.flush() && file.commit())
            return;
    }
    throw Failure(Tr::tr("%1 could not be written: %2. Any earlier file of that name is unchanged.")
                      .arg(path, file.errorString()));
}

void writeAtomically(const QString& path, const std::string& bytes) {
    writeAtomically(path, [&bytes](QIODevice& file) { file.write(bytes.data(), std::ssize(bytes)); });
}

std::string readFile(const QString& path) {
    return readBytes(std::filesystem::path(path.toStdU16String()));
}

Setup Opening::appliedTo(Setup setup) const {
    setup.mode = mode.value_or(setup.mode);
    setup.settings = withSettings(setup.settings, settings);
    return setup;
}

Setup setupFrom(const Input& input, std::size_t query, const SearchSettings& settings, const Progress& progress) {
    const Query& pieces = input.queries[query];
    const Mode likelyMode = !pieces.target && !pieces.pawns.empty() ? Mode::Game : Mode::Path;
    return {pieces.knight ? input.scenario(pieces) : randomPosition(input.board, 0, 1, progress),
            input.mode.value_or(likelyMode),
            input.settings.empty() ? settings : withSettings(watchableSettings(), input.settings),
            input.labels.value_or(input.kind == InputKind::Scenario ? Notation::Chess : input.notation)};
}

} // namespace knightline::ui
