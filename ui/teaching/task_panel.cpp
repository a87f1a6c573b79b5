#include "ui/teaching/task_panel.h"

#include "ui/controls/paragraph.h"
#include "ui/controls/touch_scrolling.h"
#include "ui/formats/set_tasks.h"
#include "ui/look/look.h"
#include "ui/platform/speech.h"
#include "ui/teaching/reply_box.h"
#include "ui/text/tr.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {

namespace {

using Phase = Practice::Phase;
using Purpose = Practice::Purpose;

std::function<void(const QString&)> refusalsTo(Session& session) {
    return [&session](const QString& why) {
        why.isEmpty() ? session.withdraw(About::Typing) : session.announce(why, About::Typing);
    };
}

class AidTable : public QFrame {
public:
    AidTable() {
        setObjectName("aid");
        setProperty("role", "caption");
        grid_->setVerticalSpacing(0);
        grid_->setContentsMargins(scaled(8), 3, scaled(8), 3);
    }

    void display(const QList<QStringList>& rows) {
        setVisible(!rows.isEmpty());
        if (std::exchange(rows_, rows) == rows)
            return;
        qDeleteAll(findChildren<QLabel*>());
        for (int row = 0; row < rows.size(); ++row) {
            for (int column = 0; column < rows[row].size(); ++column) {
                QLabel* cell = plainLabel(rows[row][column]);
                cell->setFont(fontOf(scaled(14), row == 0 || column == 0));
                grid_->addWidget(cell, row, column, Qt::AlignCenter);
                cell->show();
            }
        }
    }

private:
    QGridLayout* grid_ = new QGridLayout(this);
    QList<QStringList> rows_;
};

class TaskPanel : public SessionPanel {
public:
    explicit TaskPanel(Classroom& classroom)
        : SessionPanel(classroom.session(), Follows::Model), classroom_(classroom), practice_(classroom.practice()) {
        setProperty("role", "card");
        setLayout(column({progress_, question_, aid_, box_, trouble_, verdict_, feedback_, score_,
                          row({stop_, {another_, 1}, {next_, 1}})}));
        isPhoneLook() ? layout()->setContentsMargins(4, 2, 4, 4) : layout()->setContentsMargins(10, 6, 10, 8);
        layout()->setSpacing(isPhoneLook() ? 2 : 6);
        connect(&practice_, &Practice::changed, this, &TaskPanel::refreshIfVisible);
    }

private:
    Purpose purpose() const { return practice_.posing().purpose; }

    QString progressText(const Attempt& attempt) const {
        if (purpose() == Purpose::Review)
            return Tr::tr("The answers of %1").arg(practice_.posing().whose);
        if (purpose() == Purpose::Homework && attempt.replies().isEmpty() && classroom_.lesson() != nullptr)
            return worthText(*classroom_.lesson(), classroom_.slide().task.value_or(Task{}));
        const bool isExtra =
            purpose() == Purpose::Exercise && classroom_.lesson() != nullptr && classroom_.lesson()->isHomework();
        const QString count = attempt.takesTries() || practice_.phase() == Phase::Done
                                  ? QString()
                                  : Tr::tr("Question %1 · right so far: %2")
                                        .arg(attempt.asked() + static_cast<int>(practice_.phase() != Phase::Explained))
                                        .arg(attempt.right());
        return ((isExtra ? Tr::tr("This one does not count.") : QString()) + ' ' + count).trimmed();
    }

    void showMarking() {
        const std::optional<Marking>& marking = practice_.marking();
        const bool isRight = marking && marking->slip == nullptr;
        const bool wasPassed = marking && practice_.attempt()->replies().back().isEmpty();
        verdict_->display(!marking || wasPassed ? QString()
                          : isRight             ? "✓ " + Tr::tr("Correct")
                                                : "✗ " + Tr::tr("Not quite"),
                          isRight ? theme().good : theme().bad);
        // A right reply's words are about the question before.
        feedback_->display(marking && !(isRight && isCompact() && practice_.phase() != Phase::Done) ? marking->feedback
                                                                                                    : QString(),
                           isRight ? theme().faintText : theme().text);
    }

    void showButtons() {
        const Phase phase = practice_.phase();
        const bool isReview = purpose() == Purpose::Review;
        const bool hasNextSlide =
            practice_.belongsToSlide() && classroom_.lesson() != nullptr && classroom_.neighbour(1);
        stop_->setText(isReview ? Tr::tr("Back to the marks") : Tr::tr("Stop"));
        stop_->setVisible(!practice_.belongsToSlide() && (phase != Phase::Done || isReview));
        another_->setVisible(phase == Phase::Done && practice_.belongsToSlide());
        next_->setText(phase == Phase::Explained        ? Tr::tr("Go on")
                       : phase == Phase::Done           ? (hasNextSlide ? Tr::tr("Next") : Tr::tr("Finish"))
                       : isReview                       ? Tr::tr("Their next answer")
                       : purpose() == Purpose::Homework ? Tr::tr("Give this one up")
                                                        : Tr::tr("Show the answer"));
        next_->setVisible(phase == Phase::Explained ||
                          (phase == Phase::Done ? hasNextSlide || (!practice_.belongsToSlide() && !isReview)
                           : isReview           ? !practice_.posing().toGive.isEmpty()
                                                : practice_.mayPass()));
        const char* role = phase == Phase::Asking && !isReview ? "" : "primary";
        if (next_->property("role") != role) {
            next_->setProperty("role", role);
            next_->style()->polish(next_);
        }
        if (window()->testAttribute(Qt::WA_DontShowOnScreen))
            next_->hide();
    }

    void refresh() override {
        const Attempt* attempt = practice_.attempt();
        const Phase phase = practice_.phase();
        const std::optional<Question>& question = practice_.question();
        const bool isOpen = question && phase != Phase::Done;
        progress_->display(attempt != nullptr ? progressText(*attempt) : QString(), theme().faintText);
        question_->display(isOpen && !(isCompact() && phase == Phase::Explained) ? question->text : QString());
        aid_->display(isOpen ? question->aid : QList<QStringList>());
        const bool hadKeyboard = isAncestorOf(QApplication::focusWidget());
        box_->offer(isOpen && phase != Phase::Explained && purpose() != Purpose::Review ? question->form : ReplyForm());
        trouble_->display(practice_.trouble(), theme().bad);
        showMarking();
        if (isPhoneLook() && phase == Phase::Asking && !attempt->takesTries() &&
            !verdict_->shown().isEmpty()) { // Below the keys, it would be out of sight.
            progress_->display(verdict_->shown() + " · " + progress_->shown(), theme().good);
            verdict_->display({});
        }
        score_->display(phase == Phase::Done && !attempt->takesTries()
                            ? Tr::tr("Score: %1 of %2").arg(attempt->right()).arg(attempt->asked())
                        : phase == Phase::Done && !practice_.marking() ? Tr::tr("This task is done.")
                                                                       : QString());
        for (Paragraph* part : {progress_, question_, trouble_, verdict_, feedback_, score_})
            part->setVisible(!part->shown().isEmpty());
        showButtons();
        if (const std::tuple now(phase, attempt != nullptr ? attempt->replies().size() : -1, question_->shown());
            phase != Phase::Waiting && std::exchange(shown_, now) != now)
            turnToNews(hadKeyboard);
    }

    void turnToNews(bool hadKeyboard) {
        if (window()->testAttribute(Qt::WA_DontShowOnScreen))
            return;
        if (practice_.attempt() != nullptr && (!practice_.attempt()->takesTries() || !practice_.marking()))
            box_->clear();
        if (practice_.phase() == Phase::Asking && practice_.question()->form.choices.isEmpty() && box_->isVisible())
            box_->takeKeyboard();
        else if (hadKeyboard && practice_.phase() != Phase::Asking && next_->isVisible())
            next_->setFocus();
        else if (next_->hasFocus())
            next_->clearFocus(); // Or the next Enter would give the question up.
        speak(*window(), QStringList{verdict_->shown(), feedback_->shown(), score_->shown(),
                                     practice_.phase() == Phase::Asking ? question_->shown() : QString()}
                             .join(' ')
                             .trimmed());
    }

    Classroom& classroom_;
    Practice& practice_;
    QElapsedTimer sincePress_;
    std::tuple<Phase, qsizetype, QString> shown_;
    Paragraph* progress_ = new Paragraph("taskProgress", fontOf(smallestText()));
    Paragraph* question_ = new Paragraph("question", fontOf(scaled(15), true));
    AidTable* aid_ = new AidTable;
    ReplyBox* box_ = new ReplyBox([this](const Reply& reply) { practice_.reply(reply); }, refusalsTo(session()));
    Paragraph* trouble_ = new Paragraph("taskTrouble", fontOf(scaled(14)));
    Paragraph* verdict_ = new Paragraph("verdict", fontOf(scaled(18), true));
    Paragraph* feedback_ = new Paragraph("feedback", fontOf(scaled(14)));
    Paragraph* score_ = new Paragraph("score", fontOf(scaled(20), true));
    QPushButton* stop_ = pushButton("stopTask", {}, [this] { practice_.stop(); });
    QPushButton* another_ = pushButton("anotherOne", Tr::tr("Another one"), [this] { practice_.startAnother(); });
    QPushButton* next_ = pushButton("nextQuestion", {}, [this] {
        // The second tap of a double one would give the next question up.
        constexpr int kDoubleTapMilliseconds = 600;
        const bool isSecondTap =
            TouchScrolling::isTouching() && sincePress_.isValid() && !sincePress_.hasExpired(kDoubleTapMilliseconds);
        sincePress_.start();
        if (!isSecondTap)
            practice_.phase() == Phase::Done&& practice_.belongsToSlide() ? classroom_.advance() : practice_.proceed();
    });
};

} // namespace

SessionPanel* makeTaskPanel(Classroom& classroom) {
    return new TaskPanel(classroom);
}

QWidget* makeSlideReply(Classroom& classroom) {
    auto* box =
        new ReplyBox([&classroom](const Reply& reply) { classroom.takeReply(reply); }, refusalsTo(classroom.session()));
    const auto follow = [box, &classroom] { box->offer(classroom.replyForm()); };
    QObject::connect(&classroom, &Classroom::changed, box, follow);
    QObject::connect(&classroom.session(), &Session::changed, box, follow);
    QWidget* frame = framed(column({box}));
    follow();
    return frame;
}

} // namespace knightline::ui
