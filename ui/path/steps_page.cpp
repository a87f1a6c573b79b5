// The expansions that a student's program has printed.
#include "ui/check/panels.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/controls/text_box.h"
#include "ui/judge/step_wording.h"
#include "ui/path/checking.h"
#include "ui/path/model.h"
#include "ui/path/panels.h"
#include "ui/path/summaries.h"
#include "ui/path/words.h"
#include "ui/platform/speech.h"
#include "ui/session/caption.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

class StepsPage : public SessionPanel {
public:
    explicit StepsPage(Checker& checker)
        : SessionPanel(checker.session(), Follows::Model), checker_(checker),
          log_(
              makeTextBox(checker, Checker::Tab::Steps, "stepLog",
                          Tr::tr("Or paste what your A* printed: an expanded square a line, perhaps with g= and f=."))),
          form_(new Scroller(makeSettingsForm(session(), Racer::Left, true))) {
        settings_->setCheckable(true);
        QWidget* buttons = framed(row({byHand_, Item::space(), settings_}, 4));
        buttons->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column_ = new RankedColumn(
            {verdict_, reason_, rules_, buttons, log_, form_}, [this, buttons]() -> std::vector<Ranked> {
                return {{verdict_},
                        {reason_},
                        {rules_, 1},
                        {buttons},
                        {settings_->isChecked() ? form_ : log_, 0,
                         settings_->isChecked() ? Ranked::Height::Scrolls : Ranked::Height::Grows}};
            });
        setLayout(column({column_}));
    }

private:
    void refresh() override {
        const check::StepsReport* report = followedSteps(model());
        const Answer verdict = report != nullptr ? stepsAnswer(model())
                               : model().error
                                   ? Answer{Tr::tr("The steps cannot be checked"), statusText(model())}
                                   : Answer{{},
                                            model().steps || checker_.textOf(Checker::Tab::Steps).isEmpty()
                                                ? QString()
                                                : Tr::tr("Steps are checked on the board of the shortest path.")};
        verdict_->display(verdict.headline, verdict.colour);
        reason_->display(verdict.detail);
        rules_->display(Tr::tr("Judged as %1, with the start at %2.")
                            .arg(summaryOf(model().setup->settings, model().scenario().board.piece()),
                                 squareText(model().scenario().knight)),
                        theme().faintText);

        column_->rearrange();
        showReading();
        if (const QString news = verdict_->shown() + ". " + reason_->shown();
            report != nullptr && std::exchange(spoken_, news) != news)
            speak(*this, news);
    }

    void showReading() {
        const std::shared_ptr<const PathResult> path =
            followedSteps(model()) != nullptr ? searchResults(model()).path : nullptr;
        if (!path)
            return log_->setNotes(nullptr);
        log_->setNotes([path, notation = model().notation()](int line) -> TextBox::Note {
            const CheckedLog& log = *path->followed;
            const bool isFault = log.report.logged && log.report.logged->line == line;
            return {(isFault ? "✗ " : "") + readingText(log, line, notation),
                    isFault ? theme().bad : theme().faintText};
        });
    }

    Checker& checker_;
    TextBox* log_;
    QWidget* form_;
    RankedColumn* column_;
    QString spoken_;
    Paragraph* verdict_ = new Paragraph("stepsVerdict", fontOf(scaled(20), true), 1);
    Paragraph* reason_ = new Paragraph("stepsReason", fontOf(scaled(15)), 2);
    Paragraph* rules_ = new Paragraph("stepsRules", fontOf(smallestText()));
    QPushButton* byHand_ = pushButton("byHand", Tr::tr("Click steps"), [this] { checker_.askForStepsByHand(); });
    QPushButton* settings_ = pushButton("stepSettings", Tr::tr("Settings"), [this] { refresh(); });
};

} // namespace

QWidget* makeStepsPage(Checker& checker) {
    return new StepsPage(checker);
}

} // namespace knightline::ui
