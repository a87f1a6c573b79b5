#include "ui/teaching/teaching_commands.h"

#include "ui/platform/file_dialogs.h"
#include "ui/teaching/lesson_editor.h"
#include "ui/teaching/worksheet_dialog.h"
#include "ui/text/tr.h"

namespace knightline::ui {

void addTeachingCommands(Commands& commands, QMenu* menu, Classroom& classroom, LessonDrafts& drafts, Files& files) {
    QWidget* window = menu->parentWidget()->window();
    Session& session = classroom.session();
    Quiz& quiz = classroom.quiz();
    QObject::connect(&classroom, &Classroom::changed, &commands, &Commands::refresh);
    const auto inLesson = [&classroom] { return classroom.lesson() != nullptr; };
    QString course;
    for (const Lesson& lesson : shippedLessons()) {
        if (std::exchange(course, lesson.course()) != lesson.course())
            menu->addSeparator();
        commands.add(menu, qPrintable(lesson.id), lesson.worded(lesson.title),
                     [&classroom, &lesson] { classroom.start(lesson); });
    }
    menu->addSeparator();
    QMenu* own = menu->addMenu(Tr::tr("My lessons"));
    commands.add(own, "openLesson", Tr::tr("Open a lesson…"), [window, &files] {
        askForFileToOpen(window, Tr::tr("Open a lesson"),
                         {Tr::tr("Knightline lesson (*.lesson)"), Tr::tr("All files (*)")},
                         [&files](const QString& path) { files.open(path); });
    });
    commands.add(own, "addSlide", Tr::tr("Add this view to my lesson"), [&drafts] { drafts.editor().addCurrentView(); })
        .keys({QKeySequence("Ctrl+M")})
        .enabledIf(
            [&quiz, &session] { return !quiz.isRunning() && !session.isPresenting() && notFollowing(session)(); });
    commands.add(own, "editLesson", Tr::tr("Edit this lesson…"), [&drafts] { drafts.editor().editLessonOnShow(); })
        .enabledIf(inLesson);
    commands.add(own, "showDraft", Tr::tr("Go on with my draft"), [&drafts] { drafts.editor(); })
        .enabledIf([&drafts, &session] { return drafts.hasDraft() && !session.isPresenting(); });
    commands.add(own, "newLesson", Tr::tr("Begin another lesson"), [&drafts] { drafts.editor().startAnew(); })
        .enabledIf([&drafts, &session] { return drafts.hasDraft() && !session.isPresenting(); });
    QObject::connect(own, &QMenu::aboutToShow, &commands, &Commands::refresh);
    commands.add(menu, "leaveLesson", Tr::tr("Leave the lesson"), [&classroom] { classroom.leave(); })
        .icon("close")
        .enabledIf(inLesson);
    menu->addSeparator();
    commands.add(menu, "advance", Tr::tr("Next step or slide"), [&classroom] { classroom.advance(); })
        .keys({QKeySequence(Qt::Key_PageDown)})
        .icon("forward");
    commands.add(menu, "retreat", Tr::tr("Previous step or slide"), [&classroom] { classroom.retreat(); })
        .keys({QKeySequence(Qt::Key_PageUp)})
        .icon("back");
    commands.add(menu, "restoreSlide", Tr::tr("Restore the slide"), [&classroom] { classroom.restore(); })
        .keys({QKeySequence("Z")})
        .icon("undo")
        .enabledIf([&classroom] { return classroom.canRestore(); });
    commands
        .add(nullptr, "blank", Tr::tr("Blank the screen"), [&classroom] { classroom.setBlank(!classroom.isBlank()); })
        .keys({QKeySequence("B"), QKeySequence(".")})
        .enabledIf([&session] { return session.isPresenting(); });
    menu->addSeparator();
    commands
        .add(menu, "predict", Tr::tr("Predict the next step"),
             [&quiz] { quiz.isRunning() ? quiz.stop() : quiz.start(); })
        .keys({QKeySequence("Q")})
        .enabledIf(notFollowing(session))
        .checkedIf([&quiz] { return quiz.isRunning(); });
    commands.add(menu, "worksheet", Tr::tr("Make a worksheet…"),
                 [window, &session, &files] { askForWorksheet(window, session, files); });
}

} // namespace knightline::ui
