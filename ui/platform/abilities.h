#pragma once

#include <knightline/board.h>

namespace knightline::ui {

/// What the rest of the window needs to know of the platform.
struct Abilities {
    /// A page has no Quit, and its browser keeps Ctrl+N.
    bool ownsWindow = true;
    /// A page is handed a file's contents, but cannot find the file again.
    bool reopensFiles = true;
    /// A page has its compilers inside, or not at all.
    bool findsTools = true;
    /// In another site's frame, nothing tells whether a download has arrived.
    bool knowsThatItSaved = true;
    /// The largest problems that are solved. Larger ones still open, and can be edited and saved.
    int mostPawns = kMaxPawns;
    std::size_t mostSquares = std::size_t{kMaxBoardSide} * kMaxBoardSide;
};

Abilities abilities();

} // namespace knightline::ui
