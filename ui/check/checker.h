#pragma once

#include "ui/check/check_results.h"
#include "ui/check/code_run.h"
#include "ui/check/typed_text.h"
#include "ui/commands/preferences.h"
#include "ui/files/files.h"
#include "ui/judge/checking.h"
#include "ui/judge/local_runner.h"

namespace knightline::ui {

/// What a student has handed in, and what came of it. Only check() and the CodeRun run a program.
class Checker : public QObject {
    Q_OBJECT

public:
    enum class Tab { Program, Answers, Steps };

    Checker(QWidget& window, Session& session, Files& files, Preferences& preferences);

    QWidget& window() const { return window_; }
    Session& session() const { return session_; }
    /// A lesson and a quiz go in front of it. A presentation shows it only for one program.
    bool isShown() const;
    /// The pasted code or one file, and not a class, answers or steps.
    bool showsOneProgram() const;
    CodeRun& codeRun() { return codeRun_; }
    Tab tab() const { return tab_; }
    void open(Tab tab);
    void close();

    /// The code, the answers or the steps. Each problem has answers of its own.
    TypedText& typed(Tab tab) const;
    const QString& textOf(Tab tab) const { return typed(tab).text(); }
    /// They go before pasted code, and are read anew at each check.
    const QStringList& files() const { return paths_; }
    /// Asks first, if that would drop a class's marks that are not saved.
    void setFiles(const QStringList& paths, const std::function<void()>& then = {});
    /// As chosen, or else as the code looks.
    const SourceLanguage& language() const { return language_ != nullptr ? *language_ : *likelyLanguage_; }
    void setLanguage(const SourceLanguage& language);
    /// The one whose method the pasted code defines, or else that of the window's mode.
    const check::JudgeProblem& problem() const;

    RunnerOptions runnerOptions() const;
    void setRunnerOptions(const RunnerOptions& options);

    bool canCheck() const;
    /// Asks first, if a class would run outside the sandbox.
    void check();
    bool isRunning() const { return (tab_ == Tab::Answers ? answersJob_ : programsJob_).isRunning(); }
    void copyTests();
    /// In place of those that are there, or after them.
    void pasteAnswers(bool adds);
    /// Whether these are the answers to another run of the tests, and not more of those that are there.
    bool replacesAnswers(const QString& pasted) const;
    void saveMarks(const std::function<void()>& then = {});

    /// Of the tab that is open.
    const CheckResults& results() const { return tab_ == Tab::Answers ? answers_.at(&problem()).results : ofPrograms_; }
    CheckInput currentInput() const;
    /// Whether the code, the file, the answers or the problem has changed since they were checked.
    bool areResultsOutdated() const;
    /// Null without results, and for a file that was skipped.
    const Checked* selected() const;
    /// Shows its case on the board.
    void select(int row);
    /// For a button: it also brings the board to the front.
    void showCaseOnBoard(bool withMistake);
    void takeBackStep();

Q_SIGNALS:
    void changed();
    /// Where there is no room for both, the board should take the place of the panel.
    void boardWanted();

private:
    struct Answers {
        explicit Answers(Files& files) : typed(std::make_unique<TypedText>(files)) {}

        std::unique_ptr<TypedText> typed;
        CheckResults results;
    };

    void follow(TypedText& text, Tab tab);
    void readCode();
    bool holdsOneProgram() const;

    void checkAnswers();
    void checkPrograms();
    /// From a job. It does nothing if another check has begun by then.
    void post(int check, std::function<void()> change);
    void showCase(bool withMistake);
    void addStep(Square square);
    void setClickedSteps(const QString& log);
    void passOnSteps();

    // In pasting.cpp.
    /// Whether what was dropped or pasted is for the checker, and not a position.
    bool take(const QMimeData& data);
    void takeCode(const QString& code);
    /// The window's Undo takes it back, as the box may not have the keyboard.
    void replaceByPaste(Tab tab, const QString& text);

    // In kept_work.cpp.
    void addWorkParts();
    WorkPart textPart(TypedText& text, Tab tab, const check::JudgeProblem& problem);
    WorkPart marksPart();
    WorkPart placePart();

    QWidget& window_;
    Session& session_;
    Files& files_;
    Preferences& preferences_;
    bool isOpen_ = false;
    Tab tab_;
    std::unique_ptr<TypedText> code_;
    std::unique_ptr<TypedText> steps_;
    std::map<const check::JudgeProblem*, Answers> answers_;
    QStringList paths_;
    bool isOneFile_ = false;
    const SourceLanguage* language_ = nullptr; ///< As chosen.
    const SourceLanguage* likelyLanguage_ = &pythonLanguage();
    const check::JudgeProblem* problemOfCode_ = nullptr;
    bool wantsSandbox_ = true;
    bool lastStepWasClicked_ = false;
    bool isClicking_ = false;
    bool isRestoring_ = false;
    CheckResults ofPrograms_;
    int checks_ = 0;
    QTimer fileWatch_;
    Job answersJob_;
    Job programsJob_;
    CodeRun codeRun_;
};

/// A longer text is no program, and is not parsed on the window's thread to find out.
inline constexpr qsizetype kLongestPastedCode = 200'000;
/// Among the unsaved work.
inline constexpr const char* kMarksKey = "marks";
QByteArray workKeyOf(Checker::Tab tab, const check::JudgeProblem& problem);

const SubjectChecking& checkingFor(const check::Report& report);
/// The one in which a student's own steps can be followed.
const Subject& subjectWithSteps();

/// The mistake, or else the verdict.
QString groupOf(const check::Report& report);

} // namespace knightline::ui
