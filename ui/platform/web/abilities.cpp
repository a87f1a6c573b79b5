#include "ui/platform/abilities.h"

namespace knightline::ui {

// A tablet ends a tab that takes much more than half a gigabyte, without a word.
Abilities abilities() {
    return {.ownsWindow = false,
            .reopensFiles = false,
            .runsPrograms = false,
            .mostPawns = 22,
            .mostSquares = std::size_t{2000} * 2000};
}

} // namespace knightline::ui
