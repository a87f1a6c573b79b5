#include "ui/platform/clipboard.h"

#include "ui/platform/web/bridge.h"

namespace knightline::ui {
namespace {

void awaitCopy(const Copied& done) {
    onBrowser("copied", [done](const BrowserValue& succeeded) {
        done(succeeded == true);
        return BrowserValue();
    });
}

} // namespace

void copyText(const QString& text, const Copied& done) {
    awaitCopy(done);
    askBrowser("copyText", {text});
}

// The browser encodes it, without holding up the page.
void copyImage(const QImage& image, const Copied& done) {
    awaitCopy(done);
    const QImage pixels = image.convertToFormat(QImage::Format_RGBA8888);
    askBrowser("copyImage", {pixels.width(), pixels.height()}, {pixels.constBits(), pixels.sizeInBytes()});
}

void readClipboard(const std::function<void(const QMimeData*)>& take) {
    onBrowser("clipboardRead", [take](const BrowserValue& text) {
        QMimeData data;
        data.setText(textOf(text));
        take(text.is_string() ? &data : nullptr);
        return BrowserValue();
    });
    askBrowser("readClipboard");
}

} // namespace knightline::ui
