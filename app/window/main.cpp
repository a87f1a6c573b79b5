// knightline: the window, and the exports that need none.
#include "app/window/options.h"
#include "ui/look/look.h"
#include "ui/platform/abilities.h"
#include "ui/platform/application.h"
#include "ui/platform/console/console.h"
#include "ui/window/main_window.h"

#include <QFileInfo>
#include <QStandardPaths>

#include <iostream>

namespace knightline::ui {
namespace {

constexpr int kFailure = 1;
constexpr int kBadInput = 2;

Options optionsFrom(int argc, char** argv) {
    QStringList arguments;
    for (const std::string& argument : Console::arguments(argc, argv))
        arguments << QString::fromStdString(argument);
    return parseOptions(arguments);
}

/// All that lives as long as the event loop.
struct Program {
    explicit Program(const Options& options)
        : application(options.forQt, true),
          preferences(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)),
          window(preferences, options.language) {}

    Application application;
    Preferences preferences;
    MainWindow window;
};

int runWindow(const Options& options) {
    auto program = std::make_shared<Program>(options);
    MainWindow& window = program->window;
    if (abilities().ownsWindow)
        QApplication::setWindowIcon(applicationIcon());
    if (options.file.isEmpty()) {
        window.session().ownDocument().reset(options.flags.appliedTo(openingExample(options.flags.mode)));
        window.session().playback().seek(options.flags.step);
    } else {
        window.files().open(options.file, options.flags);
    }
    if (const Lesson* shipped = shippedLesson(options.lesson))
        window.classroom().start(*shipped);
    else if (!options.lesson.isEmpty())
        window.files().open(options.lesson);
    window.present(options.present);
    window.open();
    window.offerRecovery(!options.file.isEmpty() || !options.lesson.isEmpty() || options.present);
    return runEventLoop(std::move(program));
}

int run(int argc, char** argv) {
    QCoreApplication::setApplicationName("knightline");
    QCoreApplication::setApplicationVersion(KNIGHTLINE_VERSION);
    const Options options = optionsFrom(argc, argv);
    if (!options.reply.isEmpty()) {
        std::cout << options.reply.toStdString();
        return 0;
    }
    if (!options.lesson.isEmpty() && shippedLesson(options.lesson) == nullptr && !QFileInfo::exists(options.lesson))
        throw UsageError("'" + options.lesson + "' is neither a lesson's id nor a file. --list-lessons gives the ids.");
    if (options.needsWindow())
        return runWindow(options);
    const Application application(options.forQt, false);
    runHeadless(options);
    return 0;
}

} // namespace
} // namespace knightline::ui

int main(int argc, char** argv) {
    using namespace knightline;
    const Console console;
    try {
        const int status = ui::run(argc, argv);
        flushStandardOutput();
        return status;
    } catch (const std::exception& error) {
        std::cerr << "knightline: " << error.what() << '\n';
        const auto* refusal = dynamic_cast<const Error*>(&error);
        const bool badInput = refusal != nullptr ? refusal->problem().cause != Cause::OutOfMemory
                                                 : dynamic_cast<const ui::UsageError*>(&error) != nullptr;
        return badInput ? ui::kBadInput : ui::kFailure;
    }
}
