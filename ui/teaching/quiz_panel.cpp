#include "ui/teaching/quiz_panel.h"

#include "core/io/text.h"
#include "ui/controls/paragraph.h"
#include "ui/platform/speech.h"
#include "ui/text/words.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

class ValuesForm : public QFrame {
public:
    ValuesForm(Quiz& quiz, BoardWidget& board) : QFrame(&board), quiz_(quiz), board_(board) {
        setProperty("role", "notice");
        setCursor(Qt::ArrowCursor);
        for (const auto& [field, name] : {std::pair{g_, "g"}, {f_, "f"}}) {
            field->setObjectName(name);
            field->setAccessibleName(name);
            field->setFixedWidth(scaled(56));
            connect(field, &QLineEdit::textChanged, this, [&quiz] { quiz.session().withdraw(About::Typing); });
            connect(field, &QLineEdit::returnPressed, this, &ValuesForm::submit);
        }
        setLayout(row(
            {plainLabel("g"), g_, plainLabel("f"), f_, pushButton("submit", Tr::tr("Check"), [this] { submit(); })}));
        layout()->setContentsMargins(8, 5, 8, 5);
        board.installEventFilter(this);
        connect(&board, &BoardWidget::viewportChanged, this, &ValuesForm::place);
        connect(&quiz, &Quiz::changed, this, &ValuesForm::refresh);
        refresh();
    }

private:
    void refresh() {
        const bool asking = quiz_.phase() == Quiz::Phase::AskingValues;
        if (!asking && isAncestorOf(QApplication::focusWidget()))
            board_.setFocus();
        setVisible(asking);
        g_->clear();
        f_->clear();
        place();
        if (asking)
            g_->setFocus();
    }

    /// On the side of the square that is away from the one being expanded.
    void place() {
        const std::vector<Mark>& marks = quiz_.session().model().marks;
        const bool above = !marks.empty() && marks.front().from && marks.front().from->y < quiz_.neighbour().y;
        const QRect square = board_.viewport().rectOf(quiz_.neighbour()).toRect();
        adjustSize();
        const int top = (above && square.top() > height()) || square.bottom() + height() > board_.height()
                            ? square.top() - height()
                            : square.bottom();
        move(std::max(0, std::min(square.center().x() - width() / 2, board_.width() - width())),
             std::max(0, std::min(top, board_.height() - height())));
    }

    bool eventFilter(QObject* /*board*/, QEvent* event) override {
        if (event->type() == QEvent::Resize)
            QTimer::singleShot(0, this, &ValuesForm::place);
        return false;
    }

    void submit() {
        std::array<double, 2> values{};
        for (QLineEdit* field : {g_, f_}) {
            bool isNumber = false;
            values[field == f_ ? 1 : 0] =
                QString::fromStdString(foldText(field->text().toStdString())).replace(',', '.').toDouble(&isNumber);
            if (!isNumber) {
                if (!field->text().isEmpty())
                    quiz_.session().announce(Tr::tr("Type a number, such as 3 or 4.24."), About::Typing);
                field->setFocus();
                return;
            }
        }
        quiz_.answerValues(values[0], values[1]);
    }

    Quiz& quiz_;
    BoardWidget& board_;
    QLineEdit* g_ = new QLineEdit;
    QLineEdit* f_ = new QLineEdit;
};

class QuizPanel : public QFrame {
public:
    explicit QuizPanel(Quiz& quiz) : quiz_(quiz), next_(pushButton("nextQuestion", {}, [&quiz] { quiz.proceed(); })) {
        setProperty("role", "card");
        setLayout(column({progress_, question_, verdict_, feedback_, Item::space(),
                          row({pushButton("stopQuiz", Tr::tr("Stop"), [&quiz] { quiz.stop(); }), {next_, 1}})}));
        layout()->setContentsMargins(10, 6, 10, 6);
        next_->setToolTip(QKeySequence(Qt::Key_PageDown).toString(QKeySequence::NativeText));
        connect(&quiz, &Quiz::changed, this, &QuizPanel::refresh);
        refresh();
    }

private:
    void refresh() {
        const bool scored = quiz_.phase() == Quiz::Phase::Scored;
        const bool answered = quiz_.phase() == Quiz::Phase::Answered;
        const bool right = quiz_.result() == Quiz::Result::Right;
        progress_->display(scored ? Tr::tr("The round is over.")
                                  : Tr::tr("Question %1 · right so far: %2").arg(quiz_.asked()).arg(quiz_.score()),
                           theme().faintText);
        question_->display(scored ? QString() : quiz_.question());
        if (scored)
            verdict_->display(Tr::tr("Score: %1 of %2").arg(quiz_.score()).arg(quiz_.asked()));
        else
            verdict_->display(!answered || quiz_.result() == Quiz::Result::Passed ? QString()
                              : right                                             ? "✓ " + Tr::tr("Correct")
                                                                                  : "✗ " + Tr::tr("Not quite"),
                              right ? theme().good : theme().bad);
        feedback_->display(answered ? quiz_.feedback() : QString());
        next_->setText(scored ? Tr::tr("Finish") : answered ? Tr::tr("Next") : Tr::tr("Show the answer"));
        if (quiz_.isRunning())
            speak(*window(), answered || scored ? verdict_->shown() + ' ' + feedback_->shown() : question_->shown());
    }

    Quiz& quiz_;
    QPushButton* next_;
    Paragraph* progress_ = new Paragraph("quizProgress", fontOf(smallestText()));
    Paragraph* question_ = new Paragraph("question", fontOf(scaled(15), true));
    Paragraph* verdict_ = new Paragraph("verdict", fontOf(scaled(22), true));
    Paragraph* feedback_ = new Paragraph("feedback", fontOf(scaled(14)));
};

} // namespace

QWidget* makeQuizPanel(Quiz& quiz, BoardWidget& board) {
    new ValuesForm(quiz, board);
    return new QuizPanel(quiz);
}

} // namespace knightline::ui
