#include "ui/files/text_saver.h"

#include "ui/platform/abilities.h"
#include "ui/platform/files.h"
#include "ui/text/words.h"

namespace knightline::ui {

void TextSaver::save(bool asksForName, const Request& request) {
    const bool hasFile = !file_.path().isEmpty();
    if (hasFile && !asksForName)
        return write(file_.path(), file_, request);
    askForFileToWrite(&files_.window(), request.title, hasFile ? file_.path() : request.suggestion, {request.filter},
                      [this, request](const QString& path) {
                          if (!files_.refusesToReplace(path))
                              write(path, file_, request);
                      });
}

void TextSaver::write(const QString& path, const KnownFile& expected, const Request& request) {
    struct Written {
        KnownFile file;
        QStringList warnings;
    };
    Session& session = files_.session();
    job_.start(
        [make = request.make, path, expected](const Progress&) -> std::optional<Written> {
            if (expected.hasChangedAt(path))
                return std::nullopt;
            const Text text = make();
            writeAtomically(path, text.bytes);
            return Written{{path, text.bytes}, text.warnings};
        },
        [this, &session, path, request](const std::optional<Written>& written) {
            if (!written)
                return askToReplaceChanged(
                    &files_.window(), path, [this, path, request] { write(path, {}, request); },
                    [this, request] { save(true, request); });
            file_ = written->file;
            const QString news = wroteText(path);
            written->warnings.isEmpty()
                ? session.announce(news, About::Saving)
                : session.warn((QStringList(news) + written->warnings).join('\n'), About::Saving);
            if (abilities().knowsThatItSaved)
                request.saved();
        },
        [&session](const std::exception_ptr& error) { session.fail(describe(error), About::Saving); });
}

} // namespace knightline::ui
