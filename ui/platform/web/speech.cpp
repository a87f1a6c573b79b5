#include "ui/platform/speech.h"

#include "ui/platform/web/bridge.h"

namespace knightline::ui {

// Qt passes no announcement on to a browser.
void speak(QWidget& /*source*/, const QString& text) {
    askBrowser("speak", {text});
}

} // namespace knightline::ui
