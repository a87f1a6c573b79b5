// A slide's words, with their formulas.
#include "ui/text/slide_markup.h"

#include <cstdlib>

using namespace knightline::ui;

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    const QString text = QString::fromUtf8(bytes, static_cast<qsizetype>(size));
    prepareMarkdown(upToListItem(text, listItemsIn(text) / 2));
    prepareMarkdown(text);
    if (prepareMarkdown(withDollarsEscaped(text)).hasFormulas || changedOutsideFormulas(text, std::identity()) != text)
        std::abort();
    return 0;
}
