#pragma once

#include <QByteArray>
#include <QString>
#include <functional>
#include <knightline/error.h>
#include <string>

namespace knightline::ui {

/// One kind of work that the window holds, such as the position or a student's code.
struct WorkPart {
    /// Makes the text that is kept, in the background.
    using Writer = std::function<std::string()>;
    /// Puts what was read into the window.
    using Restorer = std::function<void(bool wasUnsaved)>;

    /// Names it in a backup. A widget whose property "work" has this value gives Save to this part.
    QByteArray key;
    /// Gives null while there is nothing to keep.
    std::function<Writer()> writer;
    /// Runs in the background, and may throw.
    std::function<Restorer(const std::string& text, const Progress&)> read;

    // Left out for what is only a place, such as the open slide. That comes back after a reload, and is never asked
    // about.
    std::function<QString()> name{};
    std::function<bool()> isUnsaved{};
    /// Calls `then`, which may be null, once it is written.
    std::function<void(bool asksForName, const std::function<void()>& then)> save{};

    const char* oldSuffix = nullptr; ///< Of the backup that releases up to 1.1 made for this part alone.
};

} // namespace knightline::ui
