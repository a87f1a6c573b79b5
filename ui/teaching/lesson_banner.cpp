#include "ui/teaching/lesson_banner.h"

#include "ui/controls/fit_label.h"
#include "ui/controls/layout.h"
#include "ui/text/words.h"

namespace knightline::ui {
namespace {

class LessonBanner : public QFrame {
public:
    LessonBanner(Classroom& classroom, const Commands& commands) : classroom_(classroom) {
        setProperty("role", "banner");
        QFrame* buttons = framed(column({row({toolButton(commands["retreat"]), toolButton(commands["advance"]),
                                              toolButton(commands["present"]), toolButton(commands["leaveLesson"])},
                                             0),
                                         Item::space()}));
        setLayout(row({{column({title_, text_, question_}, 0), 1}, buttons}));
        layout()->setContentsMargins(12, 5, 6, 5);
        buttons->setVisible(!classroom.session().isPresenting());
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(&classroom, &Classroom::changed, this, &LessonBanner::refresh);
        connect(&classroom.session(), &Session::changed, this, &LessonBanner::refresh);
        refresh();
    }

private:
    void refresh() {
        const Lesson* lesson = classroom_.lesson();
        // Without a parent yet, showing would open a window of its own.
        if (lesson == nullptr || parentWidget() != nullptr)
            setVisible(lesson != nullptr);
        const Session& session = classroom_.session();
        if (lesson == nullptr || session.isReplaying())
            return;
        const Slide& slide = classroom_.slide();
        const auto said = [&](const QString& text) { return withNumbers(lesson->worded(text), session, slide.step); };
        const bool revealed = !session.view().hideAnswers && !slide.answer.isEmpty();
        // The answer takes the question's line, and the question moves up beside the title.
        title_->display(QStringLiteral("%1 · %2 / %3")
                                .arg(lesson->worded(lesson->title), QString::number(classroom_.slideIndex() + 1),
                                     QString::number(lesson->slides.size())) +
                            (revealed && !slide.question.isEmpty() ? " · " + said(slide.question) : QString()),
                        theme().faintText);
        text_->display(said(slide.text));
        question_->display(
            session.interaction() == Interaction::Predict ? QString() : said(revealed ? slide.answer : slide.question),
            revealed ? theme().good : theme().accent);
    }

    Classroom& classroom_;
    FitLabel* title_ = new FitLabel("slideTitle", fontOf(scaled(12)), 1.05);
    FitLabel* text_ = new FitLabel("slideText", fontOf(scaled(16)), 2.05);
    FitLabel* question_ = new FitLabel("slideQuestion", fontOf(scaled(16), true), 1.2);
};

} // namespace

QWidget* makeLessonBanner(Classroom& classroom, const Commands& commands) {
    return new LessonBanner(classroom, commands);
}

} // namespace knightline::ui
