#pragma once

#include "ui/platform/clipboard.h"
#include "ui/session/session.h"
#include "ui/text/tr.h"

#include <QKeySequence>

namespace knightline::ui {

/// Tells the user how a copy went.
inline Copied announceCopy(Session& session, const QString& news = Tr::tr("Copied.")) {
    return [&session, news](bool succeeded) {
        succeeded ? session.announce(news, About::Clipboard)
                  : session.fail(Tr::tr("The browser did not let the page use the clipboard."), About::Clipboard);
    };
}

/// Tells the user if the clipboard may not be read.
inline void pasteInto(Session& session, const std::function<void(const QMimeData&)>& take) {
    readClipboard([&session, take](const QMimeData* data) {
        session.withdraw(About::Clipboard);
        if (data != nullptr)
            take(*data);
        else
            session.fail(Tr::tr("The browser does not let a menu paste. Press %1 instead.")
                             .arg(QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText)),
                         About::Clipboard);
    });
}

} // namespace knightline::ui
