#include "ui/homework/panels.h"

#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/judge/wording.h"
#include "ui/look/look.h"
#include "ui/text/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace knightline::ui {

namespace {

QString stateText(const Homework& homework, const SetTask& task) {
    switch (homework.stateOf(task)) {
    case Homework::State::NotBegun: return Tr::tr("not begun");
    case Homework::State::Begun:
        return task.task.problem != nullptr ? Tr::tr("written, but not yet accepted") : Tr::tr("begun");
    case Homework::State::Done: return "✓ " + Tr::tr("done");
    }
    return {};
}

void followHomework(Homework& homework, QWidget* widget, const std::function<void()>& refresh) {
    QObject::connect(&homework, &Homework::changed, widget, refresh);
    refresh();
}

} // namespace

void askHowToHandIn(Homework& homework, QWidget* window) {
    auto* dialog = transient<QDialog>(window, Tr::tr("Hand in"));
    QStringList lines;
    for (const SetTask& task : homework.tasks())
        lines << Tr::tr("%1. %2: %3").arg(QString::number(lines.size() + 1), task.title, stateText(homework, task));
    auto* states = new Paragraph("taskStates", fontOf(scaled(14)));
    states->display(lines.join('\n'));
    QPushButton* save = pushButton("saveHandIn", Tr::tr("Save the file…"), [dialog, &homework] {
        dialog->accept();
        homework.save(true);
    });
    save->setProperty("role", "primary");
    dialog->setLayout(
        column({plainLabel(homework.name() + " · " + homework.number(), true),
                {new Scroller(states), 1},
                hintLabel("handInHint", Tr::tr("Nothing is sent from here. Give the file, or the text, to your course "
                                               "site. You can go on working, and hand in again.")),
                save,
                row({pushButton("copyHandIn", Tr::tr("Copy as text"),
                                [dialog, &homework] {
                                    dialog->accept();
                                    homework.copyAsText();
                                }),
                     pushButton("closeHandIn", Tr::tr("Close"), [dialog] { dialog->reject(); })})},
               8));
    dialog->layout()->setContentsMargins(12, 12, 12, 12);
    dialog->resize(QSize(scaled(440), scaled(340)).boundedTo(window->window()->size()));
    dialog->open();
}

QString progressText(const Homework& homework) {
    const auto done = std::ranges::count(homework.tasks(), Homework::State::Done,
                                         [&homework](const SetTask& task) { return homework.stateOf(task); });
    return homework.counts()
               ? homework.number() + " · " + Tr::tr("%1 of %2 done").arg(done).arg(homework.tasks().size())
               : Tr::tr("You are only trying it. Nothing is kept.");
}

QWidget* makeHomeworkBar(Homework& homework) {
    auto* who = new Paragraph("student", fontOf(smallestText()), 1, Qt::AlignVCenter);
    QPushButton* change = pushButton("changeStudent", {}, [&homework] { homework.changeStudent(); });
    QPushButton* handIn = pushButton("handIn", Tr::tr("Hand in…"), [&homework, who] { askHowToHandIn(homework, who); });
    handIn->setProperty("role", "primary");
    QFrame* bar = framed(row({{who, 1}, change, handIn}), "caption", 3);
    bar->layout()->setContentsMargins(8, 2, 3, 2);
    followHomework(homework, bar, [=, &homework] {
        if (!homework.isOn())
            return;
        who->display((homework.counts() ? homework.name() + " · " : QString()) + progressText(homework));
        change->setText(homework.counts() ? Tr::tr("Change") : Tr::tr("Give my name"));
        handIn->setHidden(!homework.counts());
    });
    return bar;
}

QWidget* makeStudentForm(Homework& homework) {
    auto* fields = new QGridLayout;
    const auto addField = [fields](const char* name, const QString& label) {
        auto* field = new QLineEdit;
        field->setObjectName(name);
        field->setAccessibleName(label);
        field->setMaxLength(kLongestName);
        field->setFont(fontOf(scaled(16)));
        fields->addWidget(plainLabel(label), fields->rowCount(), 0);
        fields->addWidget(field, fields->rowCount() - 1, 1);
        return field;
    };
    QLineEdit* name = addField("studentName", Tr::tr("Name"));
    QLineEdit* number = addField("studentNumber", Tr::tr("Student number"));
    auto* why = new Paragraph("whyNumber", fontOf(smallestText()));
    const auto begin = [=, &homework] {
        // A name without a letter is usually the number, in the wrong field.
        const bool hasName = name->text().contains(QRegularExpression(R"(\p{L})"));
        if (!hasName || plainNumber(number->text()).isEmpty()) {
            why->display(Tr::tr("Type your name in the first field, and your student number in the second."),
                         theme().bad);
            return (hasName ? number : name)->setFocus();
        }
        homework.signIn(name->text(), number->text());
        if (!homework.classroom().slide().task && homework.classroom().slideIndex() == 0)
            homework.classroom().advance();
    };
    for (const QLineEdit* field : {name, number})
        QObject::connect(field, &QLineEdit::returnPressed, field, begin);
    QPushButton* start = pushButton("signIn", Tr::tr("Begin"), begin);
    start->setProperty("role", "primary");
    QFrame* form =
        framed(column({fields, why,
                       row({pushButton("justTry", Tr::tr("Just try it"), [&homework] { homework.tryWithoutName(); }),
                            {start, 1}})}),
               "card", 10);
    followHomework(homework, form, [=, &homework] {
        if (form->isVisible()) // What is being typed stays.
            return;
        name->setText(homework.name());
        number->setText(homework.number());
        why->display(Tr::tr("Your number decides your positions, so type it with care."), theme().faintText);
    });
    return form;
}

QWidget* makeProgramCard(Homework& homework) {
    auto* statement = new Paragraph("taskStatement", fontOf(scaled(15)));
    auto* state = new Paragraph("programState", fontOf(scaled(15), true));
    QPushButton* write = pushButton("writeProgram", {}, [&homework] { homework.writeProgram(); });
    write->setProperty("role", "primary");
    QFrame* card = framed(column({statement, row({write, {state, 1}}, 10)}), "card", 10);
    followHomework(homework, card, [=, &homework] {
        const SetTask* task = homework.programOnShow();
        if (task == nullptr)
            return;
        const Homework::State now = homework.stateOf(*task);
        statement->display(statementOf(*task->task.problem));
        state->display(now == Homework::State::NotBegun ? worthText(*homework.classroom().lesson(), task->task)
                                                        : stateText(homework, *task),
                       now == Homework::State::Done ? theme().good : theme().faintText);
        write->setText(now == Homework::State::NotBegun ? Tr::tr("Write the program") : Tr::tr("Open my program"));
    });
    return card;
}

} // namespace knightline::ui
