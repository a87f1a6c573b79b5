// What came of a check.
#include "ui/check/panels.h"
#include "ui/check/subject_checking.h"
#include "ui/controls/copying.h"
#include "ui/controls/paragraph.h"
#include "ui/judge/advice.h"
#include "ui/judge/wording.h"
#include "ui/platform/abilities.h"
#include "ui/platform/speech.h"
#include "ui/text/words.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

QColor colourOf(check::Verdict verdict) {
    return verdict == check::Verdict::Accepted  ? theme().good
           : verdict == check::Verdict::TooSlow ? theme().text
                                                : theme().bad;
}

/// What a method does on this case.
struct MethodColumn {
    explicit MethodColumn(const char* name) : working(new Paragraph(name, fontOf(smallestText()))) {}

    void display(const QString& heading, const QColor& colour, const QString& steps) const {
        title->display(heading, colour);
        working->display(steps);
    }

    Paragraph* title = new Paragraph("methodTitle", fontOf(smallestText(), true));
    Paragraph* working;
    QFrame* frame = framed(column({title, working, Item::space()}, 2), "caption", 6);
};

class ReportCard : public QFrame {
public:
    explicit ReportCard(Checker& checker) : checker_(checker) {
        watch_->setProperty("role", "primary");
        setLayout(column({outdated_, earlier_, row({{verdict_, 1}, watch_}), summary_,
                          row({findTool_, showMistake_, showRight_, copy_, Item::space()}, 4), warning_, mistake_,
                          change_, cure_, row({{yours_.frame, 1}, {right_.frame, 1}}), message_, companions_},
                         4));
        for (QPushButton* button : {findTool_, showMistake_, showRight_, copy_})
            button->setMinimumWidth(1);
        connect(&checker, &Checker::changed, this, &ReportCard::refresh);
        refresh();
    }

private:
    void refresh() {
        const bool isOutdated = checker_.areResultsOutdated();
        outdated_->setVisible(isOutdated);
        earlier_->hide();
        watch_->hide();
        verdict_->setVisible(!isOutdated);
        summary_->setVisible(!isOutdated);
        if (isOutdated)
            return displayOutdated(*checker_.result());
        if (checker_.result() == nullptr)
            return spoken_.clear();
        display(*checker_.result());
        if (const QString news = verdict_->shown() + ". " + summary_->shown() + ' ' + warning_->shown();
            !checker_.isRunning() && std::exchange(spoken_, news) != news)
            speak(*this, news);
    }

    /// The verdict goes. What the user is in the middle of mending stays in sight, marked as the earlier code's.
    void displayOutdated(const Checked& checked) {
        display({});
        spoken_.clear();
        outdated_->display(Tr::tr("Changed since the last check"), theme().faintText);
        const Advice advice = adviceOn(checked.report);
        QStringList lines{advice.text, advice.code, QString::fromStdString(checked.report.account.message)};
        lines.removeAll(QString());
        earlier_->display(Tr::tr("Before the change:") + '\n' + lines.join('\n'), theme().faintText);
        earlier_->setVisible(!lines.isEmpty() && checker_.tab() == Checker::Tab::Program &&
                             checked.report.problem == &checker_.problem());
    }

    void display(const Checked& checked) {
        const check::Report& report = checked.report;
        const Advice advice = adviceOn(report);
        if (checked.isRightSoFar)
            verdict_->display(Tr::tr("Right so far"));
        else
            verdict_->display(verdictOf(checked) + (checked.name.isEmpty() ? "" : " · " + checked.name),
                              colourOf(report.verdict));
        summary_->display(findingsOf(checked));
        warning_->display(checked.memoryWarning, theme().bad);
        mistake_->display(advice.title.isEmpty() ? QString() : Tr::tr("Likely mistake: %1").arg(advice.title));
        change_->display(checked.lacksTool ? wayWithoutTool() : advice.text);
        cure_->display(advice.code, theme().good);
        message_->display(QString::fromStdString(report.account.message));
        watch_->setVisible(checker_.showsOneProgram() && !report.input.empty());
        companions_->display(checked.companions.join(' '), theme().faintText);
        for (Paragraph* part : {warning_, mistake_, change_, cure_, message_, companions_})
            part->setVisible(!part->shown().isEmpty());
        showMethods(report);
        findTool_->setVisible(checked.lacksTool && abilities().findsTools);
        showMistake_->setText(Tr::tr(checkingFor(report).showMistakeTitle));
        showMistake_->setVisible(checkingFor(report).canShowMistake(report));
        showRight_->setVisible(!report.input.empty());
        copy_->setVisible(!report.input.empty());
    }

    QString wayWithoutTool() const {
        if (checker_.errand()) // It has no tab for answers.
            return checker_.errand()->edited ? Tr::tr("You can hand the program in all the same.") : QString();
        return Tr::tr("You can also run the tests elsewhere, and paste the answers.");
    }

    void showMethods(const check::Report& report) {
        const bool isWrong = report.verdict == check::Verdict::Wrong;
        const bool hasMethod = report.diagnosis && report.diagnosis->working;
        if (isWrong)
            right_.display("✓ " + Tr::tr("The right way: %1").arg(*report.expected), theme().good,
                           workingText(report, report.problem->rightWorking(report.input[report.failing])));
        if (hasMethod)
            yours_.display("✗ " + Tr::tr("With this mistake: %1").arg(*report.got), theme().bad,
                           workingText(report, *report.diagnosis->working));
        right_.frame->setVisible(isWrong);
        yours_.frame->setVisible(hasMethod);
    }

    void copyInput() {
        const check::Report& report = checker_.result()->report;
        copyText(QString::fromStdString(inputTextOf(report)), announceCopy(checker_.session()));
    }

    Checker& checker_;
    QString spoken_;
    Paragraph* outdated_ = new Paragraph("checkOutdated", fontOf(scaled(15), true));
    Paragraph* earlier_ = new Paragraph("earlierMessage", codeFont(smallestText()));
    Paragraph* verdict_ = new Paragraph("checkVerdict", fontOf(scaled(20), true));
    Paragraph* summary_ = new Paragraph("checkSummary", fontOf(scaled(15)));
    Paragraph* warning_ = new Paragraph("memoryWarning", fontOf(scaled(15)));
    Paragraph* mistake_ = new Paragraph("mistake", fontOf(scaled(15), true));
    Paragraph* change_ = new Paragraph("change", fontOf(scaled(14)));
    Paragraph* cure_ = new Paragraph("cure", codeFont(smallestText()));
    Paragraph* companions_ = new Paragraph("companions", fontOf(smallestText()));
    Paragraph* message_ = new Paragraph("programMessage", codeFont(smallestText()));
    MethodColumn yours_{"yourWorking"};
    MethodColumn right_{"rightWorking"};
    QPushButton* watch_ =
        pushButton("watchFailure", Tr::tr("Where it went wrong"), [this] { checker_.codeRun().runFailingCase(); });
    QPushButton* findTool_ =
        pushButton("findTool", Tr::tr("Say where it is…"), [this] { askForTools(checker_, this); });
    QPushButton* showMistake_ = pushButton("showMistake", {}, [this] { checker_.showCaseOnBoard(true); });
    QPushButton* showRight_ =
        pushButton("showRight", Tr::tr("Show right"), [this] { checker_.showCaseOnBoard(false); });
    QPushButton* copy_ = pushButton("copyInput", Tr::tr("Copy input"), [this] { copyInput(); });
};

} // namespace

QWidget* makeReportCard(Checker& checker) {
    return new ReportCard(checker);
}

} // namespace knightline::ui
