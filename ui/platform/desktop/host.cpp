#include "ui/platform/host.h"

#include <QApplication>

namespace knightline::ui {

Host::Host(QWidget& window) : window_(window) {}

void Host::show() {
    window_.show();
}

void Host::setFullScreen(bool fullScreen) {
    window_.setWindowState(window_.windowState().setFlag(Qt::WindowFullScreen, fullScreen));
}

// The name of the packaged page: such a link works beside that file, and pasted into any Knightline.
QString Host::pageAddress() {
    return QStringLiteral("knightline-" KNIGHTLINE_VERSION ".html");
}

QString Host::startingLink() {
    return {};
}

void Host::showAddress(const QString& /*link*/) {}

int runEventLoop(std::shared_ptr<void> program) {
    const int status = QApplication::exec();
    program.reset();
    return status;
}

} // namespace knightline::ui
