#include "ui/window/window_size.h"

#include "ui/look/look.h"

#include <QGuiApplication>
#include <QScreen>

#include <cmath>

namespace knightline::ui {
namespace {

constexpr QSize kUsualWindow(1280, 720);
constexpr QSize kLeastWindow(320, 260);
/// A frame's size is known only once the window is shown. Few are larger than this.
constexpr QSize kLargeFrame(8, 40);

} // namespace

void giveFirstSize(QWidget& window, const QByteArray& savedGeometry) {
    const QSize room = window.screen()->availableSize() - kLargeFrame;
    window.setMinimumSize(kLeastWindow);

    if (!window.restoreGeometry(savedGeometry))
        window.resize(kUsualWindow.boundedTo(room));
}

QScreen* otherScreen(const QScreen* screen) {
    const QList<QScreen*> all = QGuiApplication::screens(); // The primary one first.
    const auto other = std::ranges::find_if(
        all, [screen](const QScreen* each) { return !each->geometry().intersects(screen->geometry()); });
    return other != all.end() ? *other : nullptr;
}

void moveToScreen(QWidget& window, QScreen* screen) {
    window.setScreen(screen);
    window.setGeometry(screen->availableGeometry().adjusted(20, 40, -20, -20));
}

WindowShape shapeOf(QSize window) {
    // A narrow window is upright whatever its height, as a keyboard may cover most of that.
    return window.width() < 540    ? WindowShape::UprightPhone
           : window.height() < 440 ? WindowShape::PhoneOnItsSide
           : window.width() < 620  ? WindowShape::UprightPhone
                                   : WindowShape::Large;
}

double textScaleFor(QSize window, bool presenting, int userPercent) {
    const double chosen = userPercent / 100.0;
    if (shapeOf(window) != WindowShape::Large)
        return std::max(1.0, chosen) * kSmallestTextOnPhone / kSmallestText;
    if (presenting)
        return std::ceil(std::max(window.height(), 520) / 40.0) / kSmallestText * std::clamp(chosen, 1.0, 1.3);
    const auto timesAsLarge = [window](QSizeF other) {
        return std::min(window.width() / other.width(), window.height() / other.height());
    };
    const auto inTenths = [](double scale) { return std::max(1.0, std::floor(scale * 10) / 10); };
    // More slowly than the window, so that a larger one also shows more. Never so large that the bars are cut off.
    return std::min(chosen * inTenths(1 + 0.7 * (timesAsLarge(kUsualWindow) - 1)), inTenths(timesAsLarge({640, 420})));
}

} // namespace knightline::ui
