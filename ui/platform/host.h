#pragma once

#include <QMimeData>
#include <QWidget>

namespace knightline::ui {

/// What surrounds the main window: a desktop, or a browser's tab. The signals are the tab's; a desktop sends the
/// window ordinary events instead.
class Host : public QObject {
    Q_OBJECT

public:
    explicit Host(QWidget& window);

    void show();
    void setFullScreen(bool fullScreen);
    /// The address that the page was opened at, if it has something after its #.
    static QString startingLink();
    /// What a link has before its #.
    static QString pageAddress();
    /// Puts a link in the address bar, where there is one.
    static void showAddress(const QString& link);

Q_SIGNALS:
    /// Text or a file has been pasted or dropped.
    void received(const QMimeData& data);
    /// The page's address has changed, and has something after its #.
    void linkFollowed(const QString& link);
    /// By the browser's doing, or the screen has another size now.
    void fullScreenChanged(bool fullScreen);
    /// The full page has added its rarer Chinese characters.
    void fontsChanged();
    /// The tab may be closed next, with no time for questions. Set `atRisk` to have the browser warn.
    void leaving(bool& atRisk);

private:
    QWidget& window_;
};

/// Runs the event loop and returns the exit status. In the page it returns at once, and the loop goes on; so `program`
/// holds all that the loop needs.
int runEventLoop(std::shared_ptr<void> program);

} // namespace knightline::ui
