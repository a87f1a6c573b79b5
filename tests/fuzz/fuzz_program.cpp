// A student's program, in each language: its tokens, its driver and its probes. No change may move a line.
#include "ui/judge/source_language.h"
#include "ui/judge/wide_long.h"

#include <cstdlib>

using namespace knightline;

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const QString typed = QString::fromUtf8(bytes, static_cast<qsizetype>(size));
    ui::languageOfCode(typed);
    for (const ui::SourceLanguage* language : ui::sourceLanguages()) {
        const ui::SourceText text(typed, language->syntax);
        const qsizetype lines = text.utf8().count('\n');
        language->drivesItself(text.tokens());
        if (language->namedFiles != nullptr)
            language->namedFiles(text.tokens());
        for (const watch::ProbesFor purpose : {watch::ProbesFor::Search, watch::ProbesFor::Table}) {
            const watch::ProbedText probed =
                watch::withProbes(std::string_view(text.utf8().constData(), text.utf8().size()), text.tokens(),
                                  language->syntax, language->probes().spelling, purpose);
            if (std::ranges::count(probed.text, '\n') != lines)
                std::abort();
        }
        if (ui::withWideLongs(text).count('\n') != lines)
            std::abort();
    }
    return 0;
}
