#pragma once

#include <QString>

namespace knightline::ui {

/// What a message is about. It goes as soon as that changes.
enum class About {
    WhatIsShown, ///< The position and the view, or something that failed to take their place.
    Typing,      ///< What a field holds. It also goes with the position and the view.
    Lesson,
    Saving,
    Exporting,
    Checking,
    Clipboard,
    Storage,
    Nothing, ///< A tip.
};

/// Something to tell the user, without stopping them.
struct Message {
    enum class Kind {
        News,    ///< Goes by itself.
        Refusal, ///< Goes by itself, after longer.
        Warning,
        Failure,
    };

    QString text;
    Kind kind;
    About about;
};

} // namespace knightline::ui
