#include "ui/window/phone_bars.h"

#include "ui/controls/paragraph.h"
#include "ui/controls/session_panel.h"
#include "ui/homework/panels.h"
#include "ui/look/look.h"
#include "ui/widgets/layout.h"
#include "ui/window/scrubber.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

namespace knightline::ui {

namespace {

/// Shows those of its parts that apply.
class PhoneBar : public SessionPanel {
public:
    PhoneBar(Classroom& classroom, const Checker& checker, bool isUpright)
        : SessionPanel(classroom.session()), classroom_(classroom), checker_(checker), isUpright_(isUpright) {
        isUpright ? setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed)
                  : setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
        connect(&classroom, &Classroom::changed, this, &PhoneBar::refreshIfVisible);
        connect(&checker, &Checker::changed, this, &PhoneBar::refreshIfVisible);
    }

protected:
    QBoxLayout* line(std::initializer_list<Item> items) const { return (isUpright_ ? row : column)(items, 0); }
    bool isInLesson() const { return classroom_.lesson() != nullptr; }
    bool showsOwnBoard() const { return !isInLesson() && !session().isInTask() && !checker_.needsNoBoard(); }

    template <typename Widget>
    Widget* when(const Commands::Condition& condition, Widget* widget) {
        parts_.emplace_back(widget, condition);
        return widget;
    }

    void refresh() override {
        for (const auto& [widget, condition] : parts_)
            widget->setVisible(condition());
    }

    Classroom& classroom_;
    const Checker& checker_;
    const bool isUpright_;

private:
    std::vector<std::pair<QWidget*, Commands::Condition>> parts_;
};

class PhoneHeader : public PhoneBar {
public:
    PhoneHeader(Homework& homework, const Checker& checker, const Commands& commands, bool isUpright)
        : PhoneBar(homework.classroom(), checker, isUpright), homework_(homework) {
        const auto inLesson = [this] { return isInLesson(); };
        const auto edits = [this] { return showsOwnBoard() && !session().isPresenting(); };
        const auto presents = [this] { return session().isPresenting(); };
        QList<QAction*> modes;
        for (const Subject& subject : subjects())
            modes << commands[commandFor(subject)];
        QBoxLayout* tools = line({});
        for (const char* tool : {"knight", "target", "pawn", "wall", "terrain", "erase"})
            tools->addWidget(toolButton(commands[tool]), 1, Qt::AlignCenter);
        QToolButton* handIn =
            toolButton(commands["handIn"], isUpright ? Qt::ToolButtonTextOnly : Qt::ToolButtonIconOnly);
        handIn->setProperty("role", isUpright ? "primary" : "");
        QBoxLayout* first = line({toolButton(commands["menu"])});
        if (isUpright) {
            tools->addWidget(toolButton(commands["undo"]), 1, Qt::AlignCenter);
            first->addWidget(when(edits, buttonStrip(modes, "switch")), 1);
            first->addWidget(
                when(inLesson, title_ = new Paragraph("slideTitle", fontOf(smallestText(), true), 1, Qt::AlignVCenter)),
                1);
        } else {
            first->addWidget(when(edits, framed(tools)), 1);
        }
        first->addStretch();
        first->addWidget(when([&homework] { return homework.counts(); }, handIn));
        first->addWidget(when(presents, toolButton(commands["escape"])));
        first->addWidget(when([=] { return inLesson() && !presents(); }, toolButton(commands["leaveLesson"])));
        setLayout(isUpright ? column({first, when(edits, framed(tools))}, 0) : first);
        connect(&homework, &Homework::changed, this, &PhoneHeader::refreshIfVisible);
    }

private:
    void refresh() override {
        PhoneBar::refresh();
        if (const Lesson* lesson = classroom_.lesson(); lesson != nullptr && title_ != nullptr)
            title_->display(QStringLiteral("%1/%2 · ").arg(classroom_.slideIndex() + 1).arg(lesson->slides.size()) +
                                (homework_.isOn() && !homework_.asksWho() ? progressText(homework_)
                                                                          : lesson->worded(lesson->title).left(40)),
                            theme().faintText);
    }

    const Homework& homework_;
    Paragraph* title_ = nullptr;
};

class PhoneFooter : public PhoneBar {
public:
    PhoneFooter(Classroom& classroom, const Checker& checker, const Commands& commands, bool isUpright)
        : PhoneBar(classroom, checker, isUpright), play_(toolButton(commands["play"])) {
        const auto steps = [this] { return showsOwnBoard(); };
        const auto inLesson = [this] { return isInLesson(); };
        const auto paging = [&](const char* name, const QString& text) {
            QAction* action = commands[name];
            QPushButton* button = pushButton(name, isUpright ? text : QString(), [action] { action->trigger(); });
            button->setAccessibleName(text);
            button->setIcon(isUpright ? QIcon() : action->icon());
            button->setSizePolicy(QSizePolicy::Preferred, isUpright ? QSizePolicy::Fixed : QSizePolicy::Expanding);
            return when(inLesson, button);
        };
        play_->setProperty("role", "primary");
        QBoxLayout* parts =
            line({{paging("retreat", Tr::tr("Back")), 1},
                  when([this] { return classroom_.canRestore(); }, toolButton(commands["restoreSlide"])),
                  {paging("advance", Tr::tr("Go on")), 2}});
        if (isUpright) {
            auto* scrubber = new Scrubber(session());
            scrubber->setFixedHeight(kFingerSize);
            parts->addWidget(when(steps, scrubber), 1);
        } else {
            parts->addWidget(when(steps, new QWidget), 1);
        }
        for (QToolButton* button : {toolButton(commands["back"]), play_, toolButton(commands["forward"])})
            parts->addWidget(when(steps, button));
        parts->setSpacing(4);
        setLayout(parts);
        connect(&session().playback(), &Playback::playingChanged, this, &PhoneFooter::refreshIfVisible);
    }

private:
    void refresh() override {
        PhoneBar::refresh();
        play_->setIcon(icon(session().playback().isPlaying() ? "pause" : "play", theme().onAccent));
    }

    QToolButton* play_;
};

} // namespace

QWidget* makePhoneHeader(Homework& homework, const Checker& checker, const Commands& commands, bool isUpright) {
    return new PhoneHeader(homework, checker, commands, isUpright);
}

QWidget* makePhoneFooter(Classroom& classroom, const Checker& checker, const Commands& commands, bool isUpright) {
    return new PhoneFooter(classroom, checker, commands, isUpright);
}

} // namespace knightline::ui
