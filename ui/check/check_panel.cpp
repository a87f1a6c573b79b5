// The tabs, and the pages for a program and for its answers.
#include "ui/check/panels.h"
#include "ui/check/subject_checking.h"
#include "ui/controls/choice_box.h"
#include "ui/controls/paragraph.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/controls/text_box.h"

#include <QtWidgets>

namespace knightline::ui {
namespace {

using Tab = Checker::Tab;

void askForPrograms(Checker& checker, QWidget* window) {
    askForFilesToOpen(window, Tr::tr("Choose programs"),
                      {Tr::tr("Source files (%1)").arg(sourceFilePatterns().join(' ')), Tr::tr("All files (*)")},
                      [&checker](const QStringList& paths) { checker.setFiles(paths); });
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
          report_(new Scroller(makeReportCard(checker))), table_(makeClassTable(checker)),
          steps_(subjectWithSteps().checking->makeStepsPage(checker)) {
        setObjectName("checkPanel");
        setProperty("role", "card");
        QToolButton* go = toolButton(commands["runCheck"], Qt::ToolButtonTextOnly);
        run_ = toolButton(commands["runCode"], Qt::ToolButtonTextOnly);
        for (QToolButton* button : {run_, go}) {
            button->setProperty("role", "primary");
            button->setFont(fontOf(session().isPresenting() ? smallestText() : scaled(14), true));
        }
        language_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        buttons_ =
            framed(row({choose_, forget_, marks_, language_, copy_, paste_, pasteMore_, Item::space(), run_, go}, 4));
        buttons_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        column_ = new RankedColumn(
            {hint_, buttons_, code_, answers_, report_, table_, steps_}, [this] { return parts(); }, 6);
        QToolButton* close = toolButton(commands["closeCheck"]);
        close->setIconSize({scaled(15), scaled(15)});
        tabs_ = framed(row(
            {{buttonStrip({commands["programTab"], commands["answersTab"], commands["stepsTab"]}, "tabs"), 1}, close}));
        setLayout(column({tabs_, {column_, 1}}, 4));
        connect(&checker.codeRun(), &CodeRun::changed, this, &CheckPanel::refreshIfVisible);
        layout()->setContentsMargins(8, 4, 8, 8);
        connect(&checker, &Checker::changed, this, &CheckPanel::refreshIfVisible);
    }

private:
    std::vector<Ranked> parts() const {
        using Height = Ranked::Height;
        if (checker_.tab() == Tab::Steps)
            return {{steps_, 0, Height::Grows}};
        const CheckResults& results = checker_.results();
        const bool hasResult = results.selected < std::ssize(results.rows) + std::ssize(results.skipped);
        const bool isWatching = checker_.codeRun().isOn();
        std::vector<Ranked> wanted{{buttons_}};
        if (!isWatching && !(hasResult && checker_.showsOneProgram()) && !session().isPresenting())
            wanted.insert(wanted.begin(), {hint_, hasResult ? 1 : 0});
        if (results.isClass())
            wanted.push_back({table_, 0, Height::Grows, scaled(120)});
        if (hasResult && !isWatching && (isCompact() || !checker_.showsOneProgram()))
            wanted.push_back({report_, 0, Height::Scrolls});
        if (!results.isClass())
            wanted.push_back({checker_.tab() == Tab::Answers ? answers_
                              : checker_.showsOneProgram()   ? code_
                                                             : nullptr,
                              0, Height::Grows});
        return wanted;
    }

    QString hint() const {
        const QString problem = Tr::tr(subjectFor(checker_.problem().facts.mode, subjects()).problem.title);
        if (checker_.tab() == Tab::Answers)
            return (abilities().runsPrograms ? QString() : Tr::tr("A page cannot run programs.") + ' ') +
                   Tr::tr("%1: copy the tests, run your program on them anywhere, and paste its answers.").arg(problem);
        const QStringList& files = checker_.files();
        const QString what = files.size() == 1 ? QFileInfo(files.front()).fileName()
                             : files.isEmpty() ? Tr::tr("your code")
                                               : Tr::tr("%1 files").arg(files.size());
        return (checker_.runnerOptions().whyUnconfined().isEmpty()
                    ? Tr::tr("%1: Knightline runs %2 on this computer, in a sandbox.")
                    : Tr::tr("%1: Knightline runs %2 on this computer, with your rights and no sandbox."))
            .arg(problem, what);
    }

    void refresh() override {
        const bool isProgram = checker_.tab() == Tab::Program;
        hint_->display(hint(), theme().faintText);
        tabs_->setVisible(!session().isPresenting() && !checker_.codeRun().isOn());
        run_->setVisible(checker_.showsOneProgram());
        choose_->setVisible(isProgram && !session().isPresenting());
        forget_->setVisible(isProgram && !checker_.files().isEmpty());
        marks_->setVisible(checker_.results().rows.size() > 1);
        language_->setVisible(isProgram && checker_.files().isEmpty() && !checker_.textOf(Tab::Program).isEmpty());
        language_->setValue(&checker_.language());
        copy_->setVisible(!isProgram);
        paste_->setVisible(!isProgram);
        pasteMore_->setVisible(checker_.selected() != nullptr && checker_.selected()->isRightSoFar);
        column_->rearrange();
    }

    Checker& checker_;
    QWidget* code_;
    QWidget* answers_;
    QWidget* report_;
    QWidget* table_;
    QWidget* steps_;
    QWidget* buttons_;
    QWidget* tabs_;
    QToolButton* run_;
    RankedColumn* column_;
    Paragraph* hint_ = new Paragraph("checkHint", fontOf(smallestText()));
    QPushButton* choose_ = pushButton("choosePrograms", Tr::tr("Files…"), [this] { askForPrograms(checker_, this); });
    QPushButton* forget_ = pushButton("pasteInstead", Tr::tr("Paste code"), [this] { checker_.setFiles({}); });
    QPushButton* marks_ = pushButton("saveMarks", Tr::tr("Save marks…"), [this] { checker_.saveMarks(); });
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
        box->setProperty("work", workKeyOf(tab, check::problemFor(checker.session().setup().mode)));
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

void addCheckCommands(Commands& commands, QMenu* menu, Checker& checker) {
    QObject::connect(&checker, &Checker::changed, &commands, &Commands::refresh);
    const auto applies = [&checker] { return !checker.session().isPresenting(); };
    QAction* toggle =
        commands
            .add(menu, "check", Tr::tr("My code"),
                 [&checker] {
                     checker.isShown() ? checker.close()
                                       : checker.open(checker.session().isPresenting() ? Tab::Program : checker.tab());
                 })
            .keys({QKeySequence(Qt::Key_F8)})
            .icon("check")
            .enabledIf([&checker] { return !checker.session().isPresenting() || abilities().runsPrograms; })
            .checkedIf([&checker] { return checker.isShown(); })
            .action();
    toggle->setIconText(abilities().runsPrograms ? Tr::tr("My code") : Tr::tr("Check"));
    commands
        .add(menu, "tools", Tr::tr("Compilers and interpreters…"),
             [&checker] { askForTools(checker, &checker.window()); })
        .enabledIf(applies)
        .visibleIf([] { return abilities().runsPrograms; });
    commands.add(nullptr, "runCode", Tr::tr("Run (F7)"), [&checker] { checker.codeRun().run(); })
        .keys({QKeySequence(Qt::Key_F7), QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")})
        .enabledIf([&checker] { return checker.codeRun().canRun(); });
    commands.add(nullptr, "runCheck", Tr::tr("Check (F9)"), [&checker] { checker.check(); })
        .keys({QKeySequence(Qt::Key_F9)})
        .enabledIf([&checker] { return checker.canCheck(); });
    commands.add(nullptr, "closeCheck", Tr::tr("Close"), [&checker] { checker.close(); }).icon("close");
    for (const auto& [name, title, tab] : {std::tuple{"programTab", Tr::tr("Program"), Tab::Program},
                                           {"answersTab", Tr::tr("Answers"), Tab::Answers},
                                           {"stepsTab", Tr::tr("A* steps"), Tab::Steps}})
        commands.add(nullptr, name, title, [&checker, picked = tab] { checker.open(picked); })
            .enabledIf(applies)
            .visibleIf([picked = tab] { return picked != Tab::Program || abilities().runsPrograms; })
            .checkedIf([&checker, picked = tab] { return checker.tab() == picked; });
}

} // namespace knightline::ui
