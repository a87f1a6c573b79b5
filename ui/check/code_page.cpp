// The student's code, with what it printed under it.
#include "ui/check/checker.h"
#include "ui/check/panels.h"
#include "ui/check/subject_checking.h"
#include "ui/controls/code_editor.h"
#include "ui/controls/ranked_column.h"
#include "ui/controls/session_panel.h"
#include "ui/judge/responses.h"
#include "ui/look/look.h"
#include "ui/text/words.h"
#include "ui/widgets/layout.h"

#include <QtWidgets>

namespace knightline::ui {

namespace {

constexpr int kLinesWanted = 25;

/// What a starter's two comments say.
std::pair<QString, QString> starterHints(const check::JudgeProblem& problem) {
    if (problem.facts.takesPawns())
        return {Tr::tr("First find the fewest moves between every two pieces."),
                Tr::tr("Then find the value of each position and set of captured pawns.")};
    const QString search = Tr::tr("Search from the start until the target is taken from your queue.");
    if (problem.facts.pieceOnMap)
        return {search, Tr::tr("Return -1 if there is no route. Square (x, y) is")};
    return {search, Tr::tr("Squares run from 1 to 1000.")};
}

QString starterCode(const check::JudgeProblem& problem, const SourceLanguage& language) {
    QFile file(QStringLiteral(":/code/starter-%1.%2")
                   .arg(textOf(problem.facts.id).section('-', 0, 0), language.endings.front()));
    const auto [first, second] = starterHints(problem);
    return file.open(QIODevice::ReadOnly | QIODevice::Text)
               ? QString::fromUtf8(file.readAll()).replace("{first}", first).replace("{second}", second)
               : QString();
}

class CodePage : public SessionPanel {
public:
    explicit CodePage(Checker& checker) : SessionPanel(checker.session()), checker_(checker), run_(checker.codeRun()) {
        code_ = makeEditor(checker.ownCode());
        code_->setProperty("work", workKeyOf(Checker::Tab::Program, checker.problem()));
        errandsCode_ = makeEditor(checker.errandsCode());
        fileText_->setDocumentLayout(new QPlainTextDocumentLayout(fileText_));
        file_ = new CodeEditor(*fileText_);
        file_->setObjectName("fileCode");
        file_->setAccessibleName(Tr::tr("Code"));
        file_->setReadOnly(true);
        for (CodeEditor* each : {code_, errandsCode_, file_}) // The back row cannot scroll.
            each->setLineWrapMode(session().isPresenting() ? QPlainTextEdit::WidgetWidth : QPlainTextEdit::NoWrap);
        output_->setObjectName("programOutput");
        output_->setAccessibleName(Tr::tr("What it printed"));
        output_->setReadOnly(true);
        output_->setFont(codeFont(smallestText()));
        output_->viewport()->installEventFilter(this);
        goToError_->setFont(fontOf(smallestText(), true));
        outputTitle_->setFont(fontOf(smallestText()));
        outputTitle_->setObjectName("outputTitle");
        outputPane_ = framed(row({column({outputTitle_, goToError_, Item::space()}, 2), {output_, 1}}));
        column_ = new RankedColumn({starter_, code_, errandsCode_, file_, outputPane_}, [this] { return parts(); });
        setLayout(column({column_}));
        connect(&checker, &Checker::changed, this, &CodePage::refreshIfVisible);
        connect(&run_, &CodeRun::changed, this, &CodePage::refreshIfVisible);
    }

    ~CodePage() override { delete file_; } // Before its document.

private:
    CodeEditor& editor() const {
        return checker_.errand() ? *errandsCode_ : checker_.file().isEmpty() ? *code_ : *file_;
    }

    static CodeEditor* makeEditor(TypedText& typed) {
        auto* made = new CodeEditor(typed.document());
        made->setObjectName("code");
        made->setAccessibleName(Tr::tr("My code"));
        made->setPlaceholderText(Tr::tr("Paste your code here, or drop its file."));
        connect(&typed, &TypedText::replaced, made, [made] {
            made->moveCursor(QTextCursor::Start);
            made->markError(0);
        });
        return made;
    }

    QWidget* makeStarter() {
        auto* buttons = new QGridLayout;
        buttons->setSpacing(4);
        const int across = isPhoneLook() ? 3 : static_cast<int>(sourceLanguages().size());
        for (const SourceLanguage* language : sourceLanguages()) {
            QPushButton* button = pushButton(
                QByteArray("starter-" + language->endings.front().toUtf8()).constData(), language->name,
                [this, language] {
                    checker_.typed(Checker::Tab::Program).replace(starterCode(checker_.problem(), *language));
                    checker_.setLanguage(*language);
                    editor().setFocus();
                });
            button->setMinimumWidth(1);
            buttons->addWidget(button, buttons->count() / across, buttons->count() % across);
        }
        buttons->setColumnStretch(across, isPhoneLook() ? 0 : 1);
        return framed(
            column({hintLabel("starterHint", Tr::tr("Start with code that has the frame of a solution:")), buttons}, 4),
            "caption", 8);
    }

    std::vector<Ranked> parts() const {
        std::vector<Ranked> wanted;
        if (checker_.file().isEmpty() && checker_.textOf(Checker::Tab::Program).isEmpty())
            wanted.push_back({starter_, 1});
        wanted.push_back({checker_.file().isEmpty() || run_.isOn() ? &editor() : nullptr, 0, Ranked::Height::Grows});
        if (!output_->document()->isEmpty() || editor().errorLine() > 0)
            wanted.push_back({outputPane_});
        return wanted;
    }

    void refresh() override {

        (checker_.errand() ? errandsCode_ : code_)->setSyntax(checker_.language().syntax);
        if (shownFile_ != run_.fileText())
            fileText_->setPlainText(shownFile_ = run_.fileText());
        if (run_.language() != nullptr)
            file_->setSyntax(run_.language()->syntax);
        showOutput();
        lightLines();
    }

    void lightLines() {
        const Watched* run = run_.isOutdated() && checker_.file().isEmpty() ? nullptr : shownRun(model());
        const watch::FirstWrong* wrong = run != nullptr ? wrongAt(model(), step()) : nullptr;
        const bool namesLine = wrong != nullptr && wrong->line > 0;
        editor().light(namesLine        ? std::vector{wrong->line}
                       : run != nullptr ? model().subject->checking->linesOfStep(model(), step())
                                        : std::vector<int>(),
                       namesLine);
    }

    /// A check's message stands in its verdict, and only marks its line here.
    void showOutput() {
        const Watched* run = run_.latest();
        const Checked* checked = run_.isOn() ? (run != nullptr ? &run->checked : nullptr) : checker_.result();
        const bool isOutdated = run_.isOn() ? run_.isOutdated() : checker_.areResultsOutdated();
        const QString output = run != nullptr ? run->output : QString();
        const QString errors = run != nullptr       ? run->errors
                               : checked != nullptr ? QString::fromStdString(checked->report.account.message)
                                                    : QString();
        outputTitle_->setText(isOutdated ? Tr::tr("Earlier output") : Tr::tr("Output"));
        if (const std::tuple now(output, errors, isOutdated, checked != nullptr);
            std::exchange(shownOutput_, now) != now) {
            writeOutput(output, run != nullptr ? errors : QString());
            if (!isOutdated)
                editor().markError(checked != nullptr && checked->report.verdict != check::Verdict::Accepted
                                       ? lineNamedIn(errors)
                                       : 0);
        }
        goToError_->setText(Tr::tr("Go to line %1").arg(editor().errorLine()));
        goToError_->setVisible(editor().errorLine() > 0);
        for (QWidget* part : std::initializer_list<QWidget*>{outputTitle_, output_})
            part->setVisible(!output_->document()->isEmpty());
        fitOutput();
        column_->rearrange();
    }

    void writeOutput(const QString& output, const QString& errors) {
        output_->clear();
        QTextCursor end(output_->document());
        for (const auto& [text, colour] :
             {std::pair{output, theme().text}, {errors, blend(theme().text, theme().bad, 0.75)}}) {
            QTextCharFormat format;
            format.setForeground(colour);
            if (!text.trimmed().isEmpty())
                end.insertText((output_->document()->isEmpty() ? "" : "\n") +
                                   (text.endsWith('\n') ? text.chopped(1) : text),
                               format);
        }
        // A traceback ends with its cause, and a compiler begins with it.
        output_->moveCursor(errors.contains("Traceback") ? QTextCursor::End : QTextCursor::Start);
    }

    /// It takes what the code can spare, and at least two lines.
    void fitOutput() {
        const int line = output_->fontMetrics().lineSpacing() + 1;
        const int frame = 2 * (output_->frameWidth() + qCeil(output_->document()->documentMargin()));
        const int spare = (height() - 2 * frame - scaled(20)) / line - kLinesWanted;
        output_->setFixedHeight(
            frame + line * std::min(std::max(output_->blockCount(), 2), std::max(spare, height() > 14 * line ? 3 : 2)));
    }

    int lineNamedIn(const QString& message) const {
        const SourceLanguage* language =
            checker_.file().isEmpty() ? &checker_.language() : languageOfFile(checker_.file());
        const std::vector<int> lines = language != nullptr ? linesNamedIn(message, *language) : std::vector<int>();
        return lines.empty() ? 0 : lines.front();
    }

    void resizeEvent(QResizeEvent* /*event*/) override { fitOutput(); }

    // A click on a message goes to the line that it names.
    bool eventFilter(QObject* /*output*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease && !output_->textCursor().hasSelection())
            editor().goToLine(lineNamedIn(
                output_->cursorForPosition(static_cast<QMouseEvent*>(event)->position().toPoint()).block().text()));
        return false;
    }

    Checker& checker_;
    CodeRun& run_;
    QString shownFile_;
    std::tuple<QString, QString, bool, bool> shownOutput_;
    QTextDocument* fileText_ = new QTextDocument(this);
    CodeEditor* code_;
    CodeEditor* errandsCode_;
    CodeEditor* file_;

    QWidget* starter_ = makeStarter();
    QLabel* outputTitle_ = plainLabel();
    QPushButton* goToError_ = pushButton("goToError", {}, [this] { editor().goToLine(editor().errorLine()); });
    QPlainTextEdit* output_ = new QPlainTextEdit;
    QWidget* outputPane_;
    RankedColumn* column_;
};

} // namespace

QWidget* makeCodePage(Checker& checker) {
    return new CodePage(checker);
}

} // namespace knightline::ui
