#include "ui/teaching/slide_words.h"

#include "ui/controls/paragraph.h"
#include "ui/text/words.h"

namespace knightline::ui {
namespace {

class SlideTitle : public SessionPanel {
public:
    SlideTitle(Classroom& classroom, const Commands& commands)
        : SessionPanel(classroom.session(), Follows::Model), classroom_(classroom) {
        QFrame* buttons = framed(row({toolButton(commands["retreat"]), toolButton(commands["advance"]),
                                      toolButton(commands["present"]), toolButton(commands["leaveLesson"])},
                                     0));
        setLayout(row({{title_, 1}, buttons}));
        layout()->setContentsMargins(4, 0, 0, 0);
        buttons->setVisible(!session().isPresenting());
        connect(&classroom, &Classroom::changed, this, &SlideTitle::refreshIfVisible);
    }

private:
    void refresh() override {
        constexpr qsizetype kLongestTitle = 80;
        if (const Lesson* lesson = classroom_.lesson())
            title_->display(lesson->worded(lesson->title).left(kLongestTitle) + ' ' +
                                QStringLiteral("· %1 / %2")
                                    .arg(classroom_.slideIndex() + 1)
                                    .arg(lesson->slides.size())
                                    .replace(' ', QChar::Nbsp),
                            theme().faintText);
    }

    Classroom& classroom_;
    Paragraph* title_ = new Paragraph("slideTitle", fontOf(smallestText(), true), 1, Qt::AlignVCenter);
};

class SlideText : public SessionPanel {
public:
    explicit SlideText(Classroom& classroom)
        : SessionPanel(classroom.session(), Follows::Model), classroom_(classroom) {
        setLayout(column({text_, question_, answer_}, 0));
        layout()->setContentsMargins(4, 0, 2, 0);
        connect(&classroom, &Classroom::changed, this, &SlideText::refreshIfVisible);
    }

private:
    void refresh() override {
        const Lesson* lesson = classroom_.lesson();
        if (lesson == nullptr || session().isReplaying())
            return;
        const int size = isCompact() ? smallestText() : scaled(session().isPresenting() ? 15 : 16);
        text_->setType(fontOf(size));
        question_->setType(fontOf(size, true));
        answer_->setType(fontOf(size, true));
        layout()->setSpacing(isCompact() ? 0 : size / 3);

        const Slide& slide = classroom_.slide();
        const auto show = [&](Paragraph* paragraph, const QString& text, bool wanted, const QColor& colour) {
            paragraph->display(wanted ? withNumbers(lesson->worded(text), session(), slide.step) : QString(), colour);
            paragraph->setVisible(!paragraph->shown().isEmpty());
        };
        const bool revealed = !model().view.hideAnswers && !slide.answer.isEmpty();
        show(text_, slide.text, true, theme().text);
        show(question_, slide.question, !session().isQuizzing() && !(revealed && isCompact()), theme().accent);
        show(answer_, slide.answer, !session().isQuizzing() && revealed, theme().good);
    }

    Classroom& classroom_;
    Paragraph* text_ = new Paragraph("slideText", font());
    Paragraph* question_ = new Paragraph("slideQuestion", font());
    Paragraph* answer_ = new Paragraph("slideAnswer", font());
};

} // namespace

QWidget* makeSlideTitle(Classroom& classroom, const Commands& commands) {
    return new SlideTitle(classroom, commands);
}

SessionPanel* makeSlideText(Classroom& classroom) {
    return new SlideText(classroom);
}

} // namespace knightline::ui
