// knightline: the window, and the exports that need none.
#include "app/window/options.h"
#include "ui/look/look.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>

#include <iostream>

namespace knightline::ui {
namespace {

constexpr int kFailure = 1;
constexpr int kBadInput = 2;

/// Qt aborts when it cannot reach a display. This ends the program first, with a message.
void exitIfFatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type != QtFatalMsg)
        return;
    std::cerr << "knightline: The window cannot be opened, as there is no usable display. "
                 "--export, --worksheet and knightline-cli work without one.\n";
    std::_Exit(kFailure);
}

Options optionsFrom(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return parseOptions(QCoreApplication::arguments());
}

int runWindow(const Options& options) {
    const auto shipped = std::ranges::find(shippedLessons(), options.lesson, &Lesson::id);
    Preferences preferences(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
    MainWindow window(preferences, options.language);
    QApplication::setWindowIcon(applicationIcon());
    if (options.file.isEmpty()) {
        window.session().ownDocument().reset(options.opening.appliedTo(openingExample()));
        window.session().playback().seek(options.opening.step);
    } else {
        window.files().open(options.file, options.opening);
    }
    if (shipped != shippedLessons().end())
        window.classroom().start(*shipped);
    else if (!options.lesson.isEmpty())
        window.files().open(options.lesson);
    window.present(options.present);
    window.show();
    window.offerRecovery();
    return QApplication::exec();
}

int run(int argc, char** argv) {
    QCoreApplication::setApplicationName("knightline");
    const Options options = optionsFrom(argc, argv);
    if (!options.reply.isEmpty()) {
        std::cout << options.reply.toStdString();
        return 0;
    }
    if (!options.lesson.isEmpty() && std::ranges::count(shippedLessons(), options.lesson, &Lesson::id) == 0 &&
        !QFileInfo::exists(options.lesson))
        throw UsageError("'" + options.lesson + "' is neither a lesson's id nor a file. --list-lessons gives the ids.");
#ifdef Q_OS_LINUX
    if (!options.needsWindow())
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const QtMessageHandler usualHandler = qInstallMessageHandler(exitIfFatal);
    int qtArguments = 1;
    const QApplication application(qtArguments, argv);
    qInstallMessageHandler(usualHandler);
    QApplication::setDesktopFileName("knightline");
    if (options.needsWindow())
        return runWindow(options);
    runHeadless(options);
    return 0;
}

} // namespace
} // namespace knightline::ui

int main(int argc, char** argv) {
    using namespace knightline;
    try {
        return ui::run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "knightline: " << error.what() << '\n';
        const auto* refusal = dynamic_cast<const Error*>(&error);
        const bool badInput = refusal != nullptr ? refusal->problem().cause != Cause::OutOfMemory
                                                 : dynamic_cast<const ui::UsageError*>(&error) != nullptr;
        return badInput ? ui::kBadInput : ui::kFailure;
    }
}
