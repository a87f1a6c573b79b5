#pragma once

#include "ui/check/check_input.h"
#include "ui/check/code_run.h"
#include "ui/check/typed_text.h"
#include "ui/commands/preferences.h"
#include "ui/files/files.h"
#include "ui/judge/checked.h"
#include "ui/judge/checking.h"
#include "ui/judge/hand_ins.h"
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
    /// A lesson and a task go in front of it. A presentation shows it only for one program.
    bool isShown() const;
    /// The pasted code or one file, and not answers or steps.
    bool showsOneProgram() const;
    /// Whether it is on show, and has nothing for the board yet.
    bool needsNoBoard() const;
    CodeRun& codeRun() { return codeRun_; }
    Tab tab() const { return tab_; }
    void open(Tab tab);
    /// It ends an errand.
    void close();

    /// Work on other code than the user's own, which stays as it is meanwhile.
    struct Errand {
        QString title;
        QString wayBack; ///< The words of the button that ends it.
        const check::JudgeProblem* problem;
        HandIn program;
        std::optional<Checked> result{}; ///< If it has been checked already.
        std::function<void(const HandIn&)> edited{};
        std::function<void()> ended{};
    };
    void beginErrand(Errand errand);
    const std::optional<Errand>& errand() const { return errand_; }
    TypedText& ownCode() const { return *code_; }
    TypedText& errandsCode() const { return *errandsCode_; }

    /// The code, the answers or the steps. Each problem has answers of its own.
    TypedText& typed(Tab tab) const;
    const QString& textOf(Tab tab) const { return typed(tab).text(); }
    /// It goes before pasted code, and is read anew at each check.
    QString file() const { return errand_ ? QString() : path_; }
    void setFile(const QString& path);
    /// The file, or else the code.
    HandIn program() const;
    /// As chosen, or else as the code looks.
    const SourceLanguage& language() const { return language_ != nullptr ? *language_ : *likelyLanguage_; }
    void setLanguage(const SourceLanguage& language);
    /// The one whose method the pasted code defines, or else the chosen one, or else that of the window's mode.
    const check::JudgeProblem& problem() const;
    void chooseProblem(const check::JudgeProblem& problem);

    RunnerOptions runnerOptions() const;
    void setRunnerOptions(const RunnerOptions& options);

    bool canCheck() const;

    void check();
    bool isRunning() const { return (tab_ == Tab::Answers ? answersJob_ : programJob_).isRunning(); }
    void copyTests();
    /// In place of those that are there, or after them.
    void pasteAnswers(bool adds);
    /// Whether these are the answers to another run of the tests, and not more of those that are there.
    bool replacesAnswers(const QString& pasted) const;

    /// Of the last check in the tab that is open.
    const CheckInput& checkedInput() const { return lastCheck().input; }
    CheckInput currentInput() const;
    /// Whether the code, the file, the answers or the problem has changed since they were checked.
    bool areResultsOutdated() const;
    /// Null if there is none yet.
    const Checked* result() const { return lastCheck().result ? &*lastCheck().result : nullptr; }
    /// For a button: it also brings the board to the front.
    void showCaseOnBoard(bool withMistake);
    void askForStepsByHand() { Q_EMIT stepsByHandWanted(); }

Q_SIGNALS:
    void changed();
    /// Where there is no room for both, the board should take the place of the panel.
    void boardWanted();
    void stepsByHandWanted();

private:
    struct LastCheck {
        CheckInput input{};
        std::optional<Checked> result{};
    };
    struct Answers {
        explicit Answers(Files& files) : typed(std::make_unique<TypedText>(files)) {}

        std::unique_ptr<TypedText> typed;
        LastCheck last;
    };

    void follow(TypedText& text, Tab tab);
    void readCode();
    const LastCheck& lastCheck() const { return tab_ == Tab::Answers ? answers_.at(&problem()).last : ofProgram_; }
    void forgetProgramsCheck();
    void dropErrand();
    void showResult();

    void checkAnswers();
    void checkProgram();
    /// From a job. It does nothing if another check has begun by then.
    void post(int check, std::function<void()> change);
    void showCase(bool withMistake);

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

    WorkPart placePart();

    QWidget& window_;
    Session& session_;
    Files& files_;
    Preferences& preferences_;
    bool isOpen_ = false;
    Tab tab_ = Tab::Program;
    std::unique_ptr<TypedText> code_;
    std::unique_ptr<TypedText> errandsCode_;
    std::unique_ptr<TypedText> steps_;
    std::map<const check::JudgeProblem*, Answers> answers_;
    QString path_;
    std::optional<Errand> errand_;
    const check::JudgeProblem* chosenProblem_ = nullptr;
    const SourceLanguage* language_ = nullptr; ///< As chosen.
    const SourceLanguage* likelyLanguage_ = &pythonLanguage();
    const check::JudgeProblem* problemOfCode_ = nullptr;
    bool wantsSandbox_ = true;

    bool isRestoring_ = false;
    LastCheck ofProgram_;
    int checks_ = 0;
    QTimer fileWatch_;
    Job answersJob_;
    Job programJob_;
    CodeRun codeRun_;
};

/// A longer text is no program, and is not parsed on the window's thread to find out.
inline constexpr qsizetype kLongestPastedCode = 200'000;

QByteArray workKeyOf(Checker::Tab tab, const check::JudgeProblem& problem);

const SubjectChecking& checkingFor(const check::Report& report);
/// The one in which a student's own steps can be followed.
const Subject& subjectWithSteps();

} // namespace knightline::ui
