// The main window's menus.
#include "ui/check/panels.h"
#include "ui/files/export_commands.h"
#include "ui/homework/panels.h"
#include "ui/platform/abilities.h"
#include "ui/teaching/teaching_commands.h"
#include "ui/window/about.h"
#include "ui/window/main_window.h"
#include "ui/window/screen.h"
#include "ui/window/slide_export.h"

#include <QtWidgets>

namespace knightline::ui {

void MainWindow::addCommands() {
    Commands& commands = *commands_;
    QMenu* fileMenu = menuBar()->addMenu(Tr::tr("&File"));
    QMenu* editMenu = menuBar()->addMenu(Tr::tr("&Edit"));
    QMenu* boardMenu = menuBar()->addMenu(Tr::tr("&Board"));
    QMenu* viewMenu = menuBar()->addMenu(Tr::tr("&View"));
    boardMenu->setObjectName("boardCommands");
    QMenu* stepMenu = menuBar()->addMenu(Tr::tr("&Step"));
    addTransportCommands(commands, stepMenu, session_);
    QMenu* lessonMenu = menuBar()->addMenu(Tr::tr("&Lessons"));
    addHelpCommands(menuBar()->addMenu(Tr::tr("&Help")));
    addEditCommands(commands, editMenu, session_);
    files_.addCommands(commands, fileMenu, editMenu);
    addBoardCommands(commands, boardMenu, session_);
    addViewCommands(commands, viewMenu, session_);
    for (const Subject& subject : subjects())
        subject.addCommands(commands, viewMenu, stepMenu, session_);
    viewMenu->addSeparator();
    boardArea_ = new BoardArea(session_, commands, viewMenu);
    addLookCommands(viewMenu);
    fileMenu->addSeparator();
    addCheckCommands(commands, fileMenu, checker_);
    addExportCommands(
        commands, fileMenu, editMenu, session_, files_,
        {.board = boardArea_->board(),
         .canvasPart =
             [this] { return boardArea_->canvas() != nullptr ? boardArea_->canvas()->shownPart() : std::nullopt; },
         .isWordsAlone = [this] { return showsWordsAlone(classroom_); },
         .paintWords = [this](QSize size, const auto& use) { paintSlideOnShow(classroom_, size, use); }});
    fileMenu->addSeparator();
    if (abilities().ownsWindow)
        commands.add(fileMenu, "quit", Tr::tr("Quit"), [this] { close(); }).keys({QKeySequence("Ctrl+Q")});
    addTeachingCommands(commands, lessonMenu, classroom_, drafts_, files_, preferences_);
    addHomeworkCommands(lessonMenu->findChild<QMenu*>("homework"));
    addPresenterCommands(lessonMenu);
    addSlideExportCommands(commands, fileMenu->findChild<QMenu*>("exports"), classroom_, files_);
    commands.refresh();
}

void MainWindow::addHomeworkCommands(QMenu* menu) {
    commands_->add(menu, "resumeHomework", Tr::tr("Go on with my homework"), [this] { homework_.resumeLast(); })
        .enabledIf([this] { return homework_.hasLast(); });
    commands_->add(menu, "handIn", Tr::tr("Hand in…"), [this] { askHowToHandIn(homework_, this); })
        .icon("check")
        .enabledIf([this] { return homework_.counts(); });
    commands_->add(menu, "changeStudent", Tr::tr("Change the student"), [this] { homework_.changeStudent(); })
        .enabledIf([this] { return homework_.isOn(); });
    connect(&homework_, &Homework::changed, commands_.get(), &Commands::refresh);
    menu->addSeparator();
    commands_->add(menu, "markClass", Tr::tr("Mark a class…"), [this] { marker_.open(); }).enabledIf([this] {
        return !session_.isPresenting();
    });
}

void MainWindow::addLookCommands(QMenu* menu) {
    const auto addChoice = [this](QMenu* list, const char* name, const QString& text, const Preferences::Choice& choice,
                                  int value) {
        commands_
            ->add(list, name, text,
                  [this, &choice, value] {
                      preferences_.set(choice, value);
                      if (&choice == &Preferences::kLanguage)
                          language_.reset();
                      rebuildSoon();
                  })
            .checkedIf([this, &choice, value] {
                return &choice == &Preferences::kLanguage && language_ ? *language_ == kLanguages[value]
                                                                       : preferences_.get(choice) == value;
            });
    };
    menu->addSeparator();
    QMenu* look = menu->addMenu(Tr::tr("Appearance"));
    QMenu* themes = look->addMenu(Tr::tr("Theme"));
    addChoice(themes, "lightTheme", Tr::tr("Light"), Preferences::kTheme, 0);
    addChoice(themes, "darkTheme", Tr::tr("Dark"), Preferences::kTheme, 1);
    addChoice(themes, "contrastTheme", Tr::tr("High contrast"), Preferences::kTheme, 2);
    QMenu* sizes = look->addMenu(Tr::tr("Text size"));
    for (const int percent : {85, 100, 115, 130, 160})
        addChoice(sizes, qPrintable(QStringLiteral("text%1").arg(percent)), QStringLiteral("%1%").arg(percent),
                  Preferences::kTextPercent, percent);
    QMenu* languages = menu->addMenu(QStringLiteral("Language / 语言"));
    for (int place = 0; const Language& language : kLanguages)
        addChoice(languages, language.command, language == kSystemLanguage ? Tr::tr("As the system") : language.ownName,
                  Preferences::kLanguage, place++);
    commands_
        ->add(look, "reducedMotion", Tr::tr("Reduce motion"),
              [this] {
                  preferences_.set(Preferences::kReducedMotion, 1 - preferences_.get(Preferences::kReducedMotion));
                  session_.playback().setReducedMotion(preferences_.get(Preferences::kReducedMotion) != 0);
              })
        .checkedIf([this] { return preferences_.get(Preferences::kReducedMotion) != 0; });
    commands_->add(menu, "present", Tr::tr("Present"), [this] { present(!session_.isPresenting()); })
        .keys({QKeySequence(Qt::Key_F5), QKeySequence(Qt::Key_F11), QKeySequence("Shift+F5")})
        .icon("present");
}

void MainWindow::addHelpCommands(QMenu* menu) {
    commands_->add(menu, "keys", Tr::tr("Keys"), [this] { showKeys(this, commands_->all()); })
        .keys({QKeySequence("?"), QKeySequence(Qt::Key_F1)});
    commands_->add(menu, "about", Tr::tr("About Knightline"), [this] { showAbout(this); });
    commands_
        ->add(nullptr, "escape", Tr::tr("Leave the replay, the questions or the presentation"), [this] { escape(); })
        .keys({QKeySequence(Qt::Key_Escape)})
        .icon("close");
}

} // namespace knightline::ui
