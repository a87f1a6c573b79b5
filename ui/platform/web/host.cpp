#include "ui/platform/host.h"

#include "ui/platform/web/bridge.h"
#include "ui/platform/web/inspection.h"

#include <QFontDatabase>
#include <QtWidgets>

namespace knightline::ui {
namespace {

/// Keeps the tab's title in step, and says when the window has first been painted.
class WindowWatcher : public QObject {
public:
    explicit WindowWatcher(QWidget& window) : QObject(&window) { window.installEventFilter(this); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        const auto* window = static_cast<QWidget*>(watched);
        if (event->type() == QEvent::WindowTitleChange || event->type() == QEvent::ModifiedChange)
            askBrowser("setTitle",
                       {window->windowTitle().replace("[*] — ", window->isWindowModified() ? "* — " : " — ")});
        if (event->type() == QEvent::Paint && !std::exchange(painted_, true))
            askBrowser("showWindow", {window->minimumWidth(), window->minimumHeight()});
        return false;
    }

private:
    bool painted_ = false;
};

/// Dragging selected text would start a nested event loop, which hangs a page. So a press first drops the selection.
class TextDragGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::MouseButtonPress)
            return false;
        if (const auto* press = static_cast<QMouseEvent*>(event);
            press->button() != Qt::LeftButton || press->modifiers().testFlag(Qt::ShiftModifier))
            return false;
        if (auto* label = qobject_cast<QLabel*>(watched); label != nullptr && label->hasSelectedText())
            label->setSelection(0, 0);
        if (auto* field = qobject_cast<QPlainTextEdit*>(watched->parent());
            field != nullptr && watched == field->viewport()) {
            QTextCursor cursor = field->textCursor();
            cursor.clearSelection();
            field->setTextCursor(cursor);
        }
        return false;
    }
};

} // namespace

Host::Host(QWidget& window) : window_(window) {
    window.setWindowFlag(Qt::FramelessWindowHint);
    window.setWindowFlag(Qt::WindowStaysOnBottomHint); // A click on it must not bury the lesson editor.
    new WindowWatcher(window);
    qApp->installEventFilter(new TextDragGuard(this));
    connect(qApp, &QGuiApplication::focusObjectChanged, this,
            [] { askBrowser("setTyping", {QInputMethod::queryFocusObject(Qt::ImEnabled, {}).toBool()}); });

    onBrowser("received", [this](const BrowserValue& what) {
        QMimeData data;
        QList<QUrl> files;
        for (const QString& path : textsOf(what.value("paths", BrowserValue::array())))
            files << QUrl::fromLocalFile(path);
        if (!files.isEmpty())
            data.setUrls(files);
        else
            data.setText(textOf(what["text"]));
        if (QApplication::activeModalWidget() == nullptr)
            Q_EMIT received(data);
        return BrowserValue();
    });
    onBrowser("linkFollowed", [this](const BrowserValue& link) {
        Q_EMIT linkFollowed(textOf(link));
        return BrowserValue();
    });
    onBrowser("fullScreenChanged", [this](const BrowserValue& fullScreen) {
        Q_EMIT fullScreenChanged(fullScreen == true);
        return BrowserValue();
    });
    onBrowser("leaving", [this](const BrowserValue&) {
        bool atRisk = false;
        Q_EMIT leaving(atRisk);
        return BrowserValue(atRisk);
    });
    onBrowser("fontArrived", [this](const BrowserValue& path) {
        QFontDatabase::addApplicationFont(textOf(path));
        Q_EMIT fontsChanged();
        return BrowserValue();
    });
    onBrowser("inspect", [](const BrowserValue&) { return inspectWindows(); });
}

// To Qt, the page is the screen.
void Host::show() {
    window_.showFullScreen();
}

QString Host::startingLink() {
    return textOf(askBrowser("link"));
}

void Host::setFullScreen(bool fullScreen) {
    askBrowser("setFullScreen", {fullScreen});
}

QString Host::pageAddress() {
    return textOf(askBrowser("pageAddress"));
}

void Host::showAddress(const QString& link) {
    askBrowser("showAddress", {link});
}

// The browser has the loop. QApplication::exec() would unwind the stack, and with it the window.
int runEventLoop(std::shared_ptr<void> program) {
    [[maybe_unused]] static const auto* const kept = new std::shared_ptr<void>(std::move(program));
    return 0;
}

} // namespace knightline::ui
