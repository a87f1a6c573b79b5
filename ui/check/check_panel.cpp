// The tabs, and the pages for a program and for its answers.
#include "ui/check/panels.h"
#include "ui/check/subject_checking.h"
#include "ui/controls/choice_box.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/controls/text_box.h"
#include "ui/judge/wording.h"
#include "ui/platform/abilities.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

using Tab = Checker::Tab;

void askForProgram(Checker& checker, QWidget* window) {
    askForFileToOpen(window, Tr::tr("Choose a program"),
                     {Tr::tr("Source files (%1)").arg(sourceFilePatterns().join(' ')), Tr::tr("All files (*)")},
                     [&checker](const QString& path) { checker.setFile(path); });
}

QList<std::pair<const check::JudgeProblem*, QString>> problemEntries() {
    QList<std::pair<const check::JudgeProblem*, QString>> entries;
    for (const check::JudgeProblem* problem : check::judgeProblems())
        entries.append({problem, titleOf(*problem)});
    return entries;
}

QList<std::pair<const SourceLanguage*, QString>> languageEntries() {
    QList<std::pair<const SourceLanguage*, QString>> entries;
    for (const SourceLanguage* language : sourceLanguages())
        entries.append({language, language->name});
    return entries;
}

class CheckPanel : public SessionPanel {
public:
    CheckPanel(Checker& checker, const Commands& commands)
        : SessionPanel(checker.session(), Follows::Model), checker_(checker), code_(makeCodePage(checker)),
          answers_(makeTextBox(checker, Tab::Answers, "answers", Tr::tr("Paste what it printed here."))),
          report_(new Scroller(makeReportCard(checker))), steps_(subjectWithSteps().checking->makeStepsPage(checker)) {
        setObjectName("checkPanel");
        setProperty("role", "card");
        QToolButton* go = toolButton(commands["runCheck"], Qt::ToolButtonTextOnly);
        run_ = toolButton(commands["runCode"], Qt::ToolButtonTextOnly);
        for (QToolButton* button : {run_, go}) {
            button->setProperty("role", "primary");
            if (isPhoneLook())
                button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            button->setFont(fontOf(session().isPresenting() ? smallestText() : scaled(14), true));
        }
        restate_->setCheckable(true);
        language_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        problem_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        buttons_ = framed((isPhoneLook() ? column : row)(
            {{row({choose_, forget_, language_, restate_, copy_, paste_, pasteMore_, Item::space()}, 4), 1},
             row({run_, go}, 4)},
            4));
        buttons_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column_ = new RankedColumn(
            {about_, buttons_, statement_, code_, answers_, report_, steps_}, [this] { return parts(); }, 6);
        close_ = toolButton(commands["closeCheck"]);
        close_->setIconSize({scaled(15), scaled(15)});
        tabs_ = framed(
            row({{buttonStrip({commands["programTab"], commands["answersTab"], commands["stepsTab"]}, "tabs"), 1},
                 close_}));
        setLayout(column({errand_, tabs_, {column_, 1}}, 4));
        connect(&checker.codeRun(), &CodeRun::changed, this, &CheckPanel::refreshIfVisible);
        layout()->setContentsMargins(8, 4, 8, 8);
        connect(&checker, &Checker::changed, this, &CheckPanel::refreshIfVisible);
    }

private:
    bool hasNoProgram() const { return checker_.file().isEmpty() && checker_.textOf(Tab::Program).isEmpty(); }

    std::vector<Ranked> parts() const {
        using Height = Ranked::Height;
        if (checker_.tab() == Tab::Steps)
            return {{steps_, 0, Height::Grows}};
        const bool hasResult = checker_.result() != nullptr;
        const bool isWatching = checker_.codeRun().isOn();
        std::vector<Ranked> wanted{{buttons_}};
        if (!isWatching && !session().isPresenting() &&
            !(hasResult && checker_.showsOneProgram() && !checker_.areResultsOutdated() &&
              checker_.result()->report.verdict != check::Verdict::BadOutput))
            wanted.insert(wanted.begin(), {about_, hasResult ? 1 : 0});
        if (checker_.tab() == Tab::Program && !session().isPresenting() && (hasNoProgram() || restate_->isChecked()))
            wanted.push_back({statement_, 0, Height::Scrolls});
        if (hasResult && !isWatching && (isCompact() || !checker_.showsOneProgram()))
            wanted.push_back({report_, 0, Height::Scrolls});
        wanted.push_back({checker_.tab() == Tab::Answers ? answers_ : code_, 0, Height::Grows});
        return wanted;
    }

    QString hint() const {
        if (checker_.tab() == Tab::Answers)
            return Tr::tr("Copy the tests, run your program on them anywhere, and paste its answers.");
        if (!abilities().findsTools)
            return Tr::tr("The code runs in this page, and is sent nowhere.");
        return (checker_.runnerOptions().whyUnconfined().isEmpty()
                    ? Tr::tr("Knightline runs %1 on this computer, in a sandbox.")
                    : Tr::tr("Knightline runs %1 on this computer, with your rights and no sandbox."))
            .arg(checker_.file().isEmpty() ? Tr::tr("the code") : QFileInfo(checker_.file()).fileName());
    }

    void refresh() override {
        const bool isProgram = checker_.tab() == Tab::Program;
        hint_->display(hint(), theme().faintText);
        const std::optional<Checker::Errand>& errand = checker_.errand();
        errand_->setVisible(errand.has_value());
        errandTitle_->display(errand ? errand->title : QString());
        wayBack_->setText(errand ? errand->wayBack : QString());
        close_->setVisible(!errand);
        problem_->setValue(&checker_.problem());
        problem_->setEnabled(!errand);
        tabs_->setVisible(!errand && !session().isPresenting() && !checker_.codeRun().isOn());
        run_->setVisible(checker_.showsOneProgram());
        choose_->setVisible(isProgram && !session().isPresenting());
        forget_->setVisible(isProgram && !checker_.file().isEmpty());

        language_->setVisible(isProgram && checker_.file().isEmpty() && !checker_.textOf(Tab::Program).isEmpty());
        language_->setValue(&checker_.language());
        restate_->setVisible(isProgram && !hasNoProgram() && !session().isPresenting());
        copy_->setVisible(!isProgram);
        paste_->setVisible(!isProgram);
        pasteMore_->setVisible(checker_.result() != nullptr && checker_.result()->isRightSoFar);
        column_->rearrange();
    }

    Checker& checker_;
    QWidget* code_;
    QWidget* answers_;
    QWidget* report_;
    QWidget* steps_;
    QWidget* statement_ = new Scroller(makeStatementCard(checker_));
    QWidget* buttons_;
    QWidget* tabs_;
    QToolButton* run_;
    QToolButton* close_;
    RankedColumn* column_;
    Paragraph* hint_ = new Paragraph("checkHint", fontOf(smallestText()), 1, Qt::AlignVCenter);
    QPushButton* choose_ = pushButton("chooseProgram", Tr::tr("File…"), [this] { askForProgram(checker_, this); });
    QPushButton* forget_ = pushButton("pasteInstead", Tr::tr("Paste code"), [this] { checker_.setFile({}); });
    ChoiceBox<const check::JudgeProblem*>* problem_ = new ChoiceBox<const check::JudgeProblem*>(
        "problem", Tr::tr("Problem"), problemEntries(),
        [this](const check::JudgeProblem* problem) { checker_.chooseProblem(*problem); });
    QPushButton* restate_ = pushButton("showStatement", Tr::tr("Problem"), [this] { column_->rearrange(); });
    QWidget* about_ = framed(row({problem_, {hint_, 1}}));
    Paragraph* errandTitle_ = new Paragraph("errandTitle", fontOf(scaled(15), true), 1, Qt::AlignVCenter);
    QPushButton* wayBack_ = pushButton("endErrand", {}, [this] { checker_.close(); });
    QWidget* errand_ = framed(row({{errandTitle_, 1}, wayBack_}));
    QPushButton* copy_ = pushButton("copyTests", Tr::tr("Copy the tests"), [this] { checker_.copyTests(); });
    QPushButton* paste_ = pushButton("pasteAnswers", Tr::tr("Paste"), [this] { checker_.pasteAnswers(false); });
    QPushButton* pasteMore_ =
        pushButton("pasteMoreAnswers", Tr::tr("Paste more"), [this] { checker_.pasteAnswers(true); });
    ChoiceBox<const SourceLanguage*>* language_ = new ChoiceBox<const SourceLanguage*>(
        "sourceLanguage", Tr::tr("Language"), languageEntries(),
        [this](const SourceLanguage* language) { checker_.setLanguage(*language); });
};

} // namespace

TextBox* makeTextBox(Checker& checker, Tab tab, const char* name, const QString& hint) {
    auto* box = new TextBox;
    box->setObjectName(name);
    box->setAccessibleName(hint);
    box->setPlaceholderText(hint);

    if (tab == Tab::Answers)
        box->setReplacesAll([&checker](const QString& pasted) { return checker.replacesAnswers(pasted); });
    const auto follow = [&checker, tab, box, following = std::make_shared<QMetaObject::Connection>()] {
        TypedText& typed = checker.typed(tab);
        if (box->document() == &typed.document())
            return;
        box->useDocument(typed.document());
        box->setProperty("work", workKeyOf(tab, checker.problem()));
        QObject::disconnect(*following);
        *following = QObject::connect(&typed, &TypedText::replaced, box, [tab, box] {
            box->moveCursor(tab == Tab::Steps ? QTextCursor::End : QTextCursor::Start);
        });
    };
    follow();
    QObject::connect(&checker, &Checker::changed, box, follow);
    return box;
}

SessionPanel* makeCheckPanel(Checker& checker, const Commands& commands) {
    return new CheckPanel(checker, commands);
}

} // namespace knightline::ui
