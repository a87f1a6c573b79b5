#include "ui/teaching/teaching_commands.h"

#include "ui/controls/copying.h"
#include "ui/formats/link.h"
#include "ui/platform/file_dialogs.h"
#include "ui/platform/host.h"
#include "ui/teaching/lesson_editor.h"
#include "ui/teaching/worksheet_dialog.h"
#include "ui/text/failure.h"
#include "ui/text/tr.h"
#include "ui/text/words.h"

namespace knightline::ui {

void recordPractice(Classroom& classroom, Preferences& preferences) {
    QObject::connect(&classroom.practice(), &Practice::finished, &classroom, [&classroom, &preferences] {
        const Lesson* lesson = classroom.lesson();
        if (lesson == nullptr || lesson->id.isEmpty() || !classroom.practice().belongsToSlide() ||
            classroom.session().isPresenting())
            return;
        const Attempt& attempt = *classroom.practice().attempt();
        const QString best = preferences.record(lesson->id);
        if (attempt.right() * best.section('/', 1).toInt() >= best.section('/', 0, 0).toInt() * attempt.asked())
            preferences.setRecord(lesson->id, QStringLiteral("%1/%2").arg(attempt.right()).arg(attempt.asked()));
    });
}

void addTeachingCommands(Commands& commands, QMenu* menu, Classroom& classroom, LessonDrafts& drafts, Files& files,
                         const Preferences& preferences) {
    QWidget* window = menu->parentWidget()->window();
    Session& session = classroom.session();
    Practice& practice = classroom.practice();
    QObject::connect(&classroom, &Classroom::changed, &commands, &Commands::refresh);
    const auto inLesson = [&classroom] { return classroom.lesson() != nullptr; };
    auto* homework = new QMenu(Tr::tr("Homework"), menu);
    homework->setObjectName("homework");
    QString course;
    for (const Lesson& lesson : shippedTitles()) {
        const bool isHomework = lesson.id.endsWith("-homework");
        if (!isHomework && std::exchange(course, lesson.course()) != lesson.course())
            menu->addSeparator();
        QAction* action = commands
                              .add(isHomework ? homework : menu, qPrintable(lesson.id), lesson.worded(lesson.title),
                                   [&classroom, &lesson] { classroom.start(*shippedLesson(lesson.id)); })
                              .action();
        QObject::connect(menu, &QMenu::aboutToShow, action, [action, isHomework, &lesson, &preferences] {
            const QString score = preferences.record(lesson.id);
            action->setText(lesson.worded(lesson.title) + (score.isEmpty() || isHomework ? QString() : "\t✓ " + score));
        });
    }
    menu->addSeparator();
    menu->addMenu(homework);
    QMenu* own = menu->addMenu(Tr::tr("My lessons"));
    commands.add(own, "openLesson", Tr::tr("Open a lesson…"), [window, &files] {
        askForFileToOpen(window, Tr::tr("Open a lesson"),
                         {Tr::tr("Knightline lesson (*.lesson)"), Tr::tr("All files (*)")},
                         [&files](const QString& path) { files.open(path); });
    });
    commands.add(own, "addSlide", Tr::tr("Add this view to my lesson"), [&drafts] { drafts.editor().addCurrentView(); })
        .keys({QKeySequence("Ctrl+M")})
        .enabledIf([&session] { return !session.isInTask() && !session.isPresenting() && notFollowing(session)(); });
    commands.add(own, "editLesson", Tr::tr("Edit this lesson…"), [&drafts] { drafts.editor().editLessonOnShow(); })
        .enabledIf(inLesson);
    commands.add(own, "showDraft", Tr::tr("Go on with my draft"), [&drafts] { drafts.editor(); })
        .enabledIf([&drafts, &session] { return drafts.hasDraft() && !session.isPresenting(); });
    commands.add(own, "newLesson", Tr::tr("Begin another lesson"), [&drafts] { drafts.editor().startAnew(); })
        .enabledIf([&drafts, &session] { return drafts.hasDraft() && !session.isPresenting(); });
    commands
        .add(own, "copyLessonLink", Tr::tr("Copy a link to this lesson"),
             [&classroom, &session] {
                 try {
                     copyText(writeLessonLink(Host::pageAddress(), *classroom.lesson()),
                              announceCopy(session, Tr::tr("Copied. Open the link, or paste it into any Knightline.")));
                 } catch (const Failure&) {
                     session.fail(describe(std::current_exception()));
                 }
             })
        .enabledIf(inLesson);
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
             [&practice] {
                 practice.isRunning() ? practice.stop() : practice.startOnWhatIsShown(Practice::Purpose::Round);
             })
        .keys({QKeySequence("Q")})
        .enabledIf([&practice, &session] {
            return notFollowing(session)() && !(practice.isRunning() && practice.belongsToSlide());
        })
        .checkedIf([&practice] { return practice.isRunning() && !practice.belongsToSlide(); });
    QObject::connect(&practice, &Practice::changed, &commands, &Commands::refresh);
    commands.add(menu, "worksheet", Tr::tr("Make a worksheet…"),
                 [window, &session, &files] { askForWorksheet(window, session, files); });
}

} // namespace knightline::ui
