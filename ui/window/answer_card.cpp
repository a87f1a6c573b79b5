#include "ui/window/answer_card.h"

#include "ui/controls/answer.h"
#include "ui/controls/paragraph.h"
#include "ui/look/look.h"
#include "ui/session/caption.h"

namespace knightline::ui {
namespace {

class AnswerCard : public SessionPanel {
public:
    explicit AnswerCard(Session& session) : SessionPanel(session) {
        setProperty("role", "card");
        grid_->setSpacing(0);
        grid_->setColumnStretch(0, 1);
        grid_->addWidget(headline_, 0, 0);
        grid_->addWidget(button_, 0, 1);
        grid_->addWidget(detail_, 1, 0, 1, 2);
        grid_->setContentsMargins(scaled(10), 3, scaled(8), 4);
    }

private:
    void refresh() override {
        const Answer content = currentAnswer();
        headline_->setType(fontOf(scaled(isCompact() ? 20 : 25), true));
        detail_->setVisible(!isCompact());
        // Under the headline, where the two would not share a line.
        const int needed = QFontMetrics(fontOf(scaled(25), true)).horizontalAdvance(content.headline) +
                           button_->fontMetrics().horizontalAdvance(content.offer) + scaled(56);
        const bool isLong = (!isCompact() || isPhoneLook()) && needed > width();
        if (std::exchange(buttonIsBelow_, isLong) != isLong) {
            grid_->removeWidget(button_);
            grid_->addWidget(button_, isLong ? 2 : 0, isLong ? 0 : 1, 1, isLong ? 2 : 1);
        }
        headline_->display(content.headline, content.colour);
        detail_->display(content.detail, content.colour.isValid() ? content.colour : theme().faintText);
        action_ = content.action;
        button_->setText(content.offer);
        button_->setVisible(!content.offer.isEmpty());
    }

    void resizeEvent(QResizeEvent* /*event*/) override { refreshIfVisible(); }

    Answer currentAnswer() const {
        Answer content = model().isSolved() ? model().subject->answer(session()) : pending();
        if (model().interrupted) {
            content.offer = Tr::tr("Resume");
            content.action = &Session::solveAnyway;
        }
        if (session().isReplaying()) {
            content.offer = Tr::tr("Back to the game (Esc)");
            content.action = &Session::endReplay;
        }
        return content;
    }

    Answer pending() const {
        if (const std::optional<Answer> own = model().subject->unsolvedAnswer(model()))
            return *own;
        const QString why = statusText(model());
        if (model().error)
            return {Tr::tr("No answer"), why, theme().bad};
        if (model().status == Status::Cancelled)
            return {Tr::tr("Cancelled"), why, {}, Tr::tr("Solve"), &Session::solveAnyway};
        return {why, {}};
    }

    QGridLayout* grid_ = new QGridLayout(this);
    bool buttonIsBelow_ = false;
    Paragraph* headline_ = new Paragraph("answer", fontOf(scaled(25), true), 1, Qt::AlignVCenter);
    Paragraph* detail_ = new Paragraph("answerDetail", fontOf(smallestText()), 1);
    std::function<void(Session&)> action_;
    QPushButton* button_ = pushButton("answerAction", {}, [this] { std::function{action_}(session()); });
};

} // namespace

SessionPanel* makeAnswerCard(Session& session) {
    return new AnswerCard(session);
}

} // namespace knightline::ui
