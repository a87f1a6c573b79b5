// What came of a run, and what the subject shows beside it.
#include "ui/check/checker.h"
#include "ui/check/panels.h"
#include "ui/check/subject_checking.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/session_panel.h"
#include "ui/judge/watch_wording.h"
#include "ui/judge/wording.h"
#include "ui/look/look.h"
#include "ui/platform/abilities.h"
#include "ui/platform/speech.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {

namespace {

class RunCard : public SessionPanel {
public:
    explicit RunCard(Checker& checker)
        : SessionPanel(checker.session(), Follows::Model), checker_(checker), run_(checker.codeRun()) {
        goToWrong_->setProperty("role", "primary");
        setLayout(isPhoneLook() ? column({row({{verdict_, 1}, stop_}, 4), findTool_, goToWrong_, summary_, lines_}, 2)
                                : column({row({{verdict_, 1}, findTool_, goToWrong_, stop_}, 4), summary_, lines_}, 2));
        connect(&run_, &CodeRun::changed, this, &RunCard::refreshIfVisible);
        connect(&checker, &Checker::changed, this, &RunCard::refreshIfVisible);
    }

private:
    void refresh() override {
        const Watched* run = run_.isOutdated() ? nullptr : run_.latest();
        if (run != nullptr)
            display(*run);
        else if (run_.isRunning())
            display(Tr::tr("Running…"), {});
        else if (run_.isOutdated())
            display(Tr::tr("Changed since this run"), {});
        else
            display(Tr::tr("Not run"), run_.trouble());
        goToWrong_->setVisible(run != nullptr && run->firstWrong() != nullptr);
        findTool_->setVisible(run != nullptr && run->checked.lacksTool && abilities().findsTools);
        summary_->setVisible(!summary_->shown().isEmpty() && !(isCompact() && goToWrong_->isVisible()));
        lines_->setVisible(!lines_->shown().isEmpty() && !isCompact());
    }

    // While the program runs again, the card keeps its height, so that the board stands still under a dragged piece.
    void display(const QString& state, const QString& why) {
        verdict_->display(state, theme().faintText);
        summary_->display(why.isEmpty() ? " " : why);
        lines_->display(" ");
        spoken_.clear();
    }

    void display(const Watched& run) {
        verdict_->display(run.isRight() ? Tr::tr("Right on this case") : verdictOf(run.checked),
                          run.isRight() ? theme().good : theme().bad);
        QStringList sentences{outcomeText(run), run.whyNotWatched};
        if (run.sighting && !run.isRight() && run.firstWrong() == nullptr)
            sentences << Tr::tr("None of the steps that were seen can be blamed.");
        summary_->display(sentences.join(' ').trimmed());
        lines_->display(run.sighting ? roleLinesText(*run.sighting) : QString(), theme().faintText);
        if (const QString news = verdict_->shown() + ". " + summary_->shown(); std::exchange(spoken_, news) != news)
            speak(*this, news);
    }

    Checker& checker_;
    CodeRun& run_;
    QString spoken_;
    Paragraph* verdict_ =
        new Paragraph("runVerdict", fontOf(scaled(session().isPresenting() ? 15 : 18), true), 1, Qt::AlignVCenter);
    Paragraph* summary_ = new Paragraph("runSummary", fontOf(scaled(14)), 1);
    Paragraph* lines_ = new Paragraph("runLines", fontOf(smallestText()), 1);
    QPushButton* findTool_ =
        pushButton("findTool", Tr::tr("Say where it is…"), [this] { askForTools(checker_, this); });
    QPushButton* goToWrong_ = pushButton("goToWrong", Tr::tr("Where it went wrong"), [this] { run_.goToWrong(); });
    QPushButton* stop_ = pushButton("stopWatching", Tr::tr("Done"), [this] { run_.stop(); });
};

class RunPanels : public SessionPanel {
public:
    explicit RunPanels(Session& session) : SessionPanel(session, Follows::Model) {
        setLayout(column({}, 0));
        for (const Subject& subject : subjects())
            layout()->addWidget(panels_[&subject] = subject.checking->makeRunPanel(session));
    }

private:
    void refresh() override {
        for (const auto& [subject, panel] : panels_)
            panel->setVisible(subject == model().subject);
    }

    std::map<const Subject*, QWidget*> panels_;
};

} // namespace

SessionPanel* makeRunCard(Checker& checker) {
    return new RunCard(checker);
}

QWidget* makeRunPanels(Session& session) {
    return new RunPanels(session);
}

} // namespace knightline::ui
