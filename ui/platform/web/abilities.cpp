#include "ui/platform/abilities.h"
#include "ui/platform/web/bridge.h"

namespace knightline::ui {

// A tablet ends a tab that takes much more than half a gigabyte, without a word.
Abilities abilities() {
    static const bool isFramed = askBrowser("isFramed") == true;
    return {.ownsWindow = false,
            .reopensFiles = false,
            .findsTools = false,
            .knowsThatItSaved = !isFramed,
            .mostPawns = 22,
            .mostSquares = std::size_t{2000} * 2000};
}

} // namespace knightline::ui
