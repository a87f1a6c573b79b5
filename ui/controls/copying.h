#pragma once

#include "ui/platform/clipboard.h"
#include "ui/session/session.h"
#include "ui/text/tr.h"

namespace knightline::ui {

/// Tells the user how a copy went.
inline Copied announceCopy(Session& session, const QString& news = Tr::tr("Copied.")) {
    return [&session, news](bool succeeded) {
        succeeded ? Q_EMIT session.announced(news)
                  : Q_EMIT session.failed(Tr::tr("The browser did not let the page use the clipboard."));
    };
}

} // namespace knightline::ui
