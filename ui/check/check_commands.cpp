#include "ui/check/panels.h"
#include "ui/look/look.h"
#include "ui/platform/abilities.h"
#include "ui/text/tr.h"

namespace knightline::ui {

void addCheckCommands(Commands& commands, QMenu* menu, Checker& checker) {
    QObject::connect(&checker, &Checker::changed, &commands, &Commands::refresh);
    const auto applies = [&checker] { return !checker.session().isPresenting(); };
    commands
        .add(menu, "check", Tr::tr("My code"),
             [&checker] {
                 checker.isShown()
                     ? checker.close()
                     : checker.open(checker.session().isPresenting() ? Checker::Tab::Program : checker.tab());
             })
        .keys({QKeySequence(Qt::Key_F8)})
        .icon("check")

        .checkedIf([&checker] { return checker.isShown(); });

    commands
        .add(menu, "tools", Tr::tr("Compilers and interpreters…"),
             [&checker] { askForTools(checker, &checker.window()); })
        .enabledIf(applies)
        .visibleIf([] { return abilities().findsTools; });
    commands
        .add(nullptr, "runCode", isPhoneLook() ? Tr::tr("Run") : Tr::tr("Run (F7)"),
             [&checker] { checker.codeRun().run(); })
        .keys({QKeySequence(Qt::Key_F7), QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")})
        .enabledIf([&checker] { return checker.codeRun().canRun(); });
    commands
        .add(nullptr, "runCheck", isPhoneLook() ? Tr::tr("Check") : Tr::tr("Check (F9)"),
             [&checker] { checker.check(); })
        .keys({QKeySequence(Qt::Key_F9)})
        .enabledIf([&checker] { return checker.canCheck(); });
    commands.add(nullptr, "closeCheck", Tr::tr("Close"), [&checker] { checker.close(); }).icon("close");
    for (const auto& [name, title, tab] : {std::tuple{"programTab", Tr::tr("Program"), Checker::Tab::Program},
                                           {"answersTab", Tr::tr("Answers"), Checker::Tab::Answers},
                                           {"stepsTab", Tr::tr("A* steps"), Checker::Tab::Steps}})
        commands.add(nullptr, name, title, [&checker, picked = tab] { checker.open(picked); })
            .enabledIf(applies)

            .checkedIf([&checker, picked = tab] { return checker.tab() == picked; });
}

} // namespace knightline::ui
