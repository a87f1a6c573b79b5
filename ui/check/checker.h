#pragma once

#include "ui/commands/preferences.h"
#include "ui/files/files.h"
#include "ui/judge/checking.h"
#include "ui/judge/local_runner.h"

namespace knightline::ui {

/// What a student has handed in, and what came of it. Only check() runs a program.
class Checker : public QObject {
    Q_OBJECT

public:
    enum class Tab { Program, Answers, Steps };

    Checker(QWidget& window, Session& session, Files& files, Preferences& preferences);

    QWidget& window() const { return window_; }
    Session& session() const { return session_; }
    /// A lesson, a quiz and a presentation go in front of it.
    bool isShown() const;
    Tab tab() const { return tab_; }
    void open(Tab tab);
    void close();

    /// The code, the answers or the steps.
    const QString& textOf(Tab tab) const { return texts_[static_cast<std::size_t>(tab)]; }
    void setText(Tab tab, const QString& text);
    /// They go before pasted code, and are read anew at each check.
    const QStringList& files() const { return paths_; }
    void setFiles(const QStringList& paths);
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
    bool isRunning() const { return job_.isRunning(); }
    void copyTests();
    /// After those that are there.
    void pasteAnswers();
    void saveMarks();

    /// Grouped by verdict and mistake.
    const std::vector<Checked>& results() const { return results_; }
    /// What the folders held besides programs.
    const std::vector<Skipped>& skipped() const { return skipped_; }
    /// Whether the results need a table.
    bool isClass() const { return results_.size() > 1 || !skipped_.empty(); }
    /// Null without results. The rows of the skipped files follow those of the results.
    const Checked* selected() const { return selected_ < std::ssize(results_) ? &results_[selected_] : nullptr; }
    int selectedRow() const { return selected_; }
    /// Shows its case on the board.
    void select(int row);
    void showCase(bool withMistake);
    void takeBackStep();

Q_SIGNALS:
    void changed();

private:
    /// Whether what was dropped or pasted is for the checker, and not a position.
    bool take(const QMimeData& data);
    void dropResults();
    void readCode();
    void checkPrograms();
    /// From a job. It does nothing if another check has begun by then.
    void post(int check, std::function<void()> change);
    /// It takes the place of one of that name that was waiting for its memory check.
    void addResult(Checked result);
    void addStep(Square square);
    void passOnSteps();

    QWidget& window_;
    Session& session_;
    Files& files_;
    Preferences& preferences_;
    bool isOpen_ = false;
    Tab tab_;
    Tab tabOfResults_ = tab_;
    std::array<QString, 3> texts_;
    QStringList paths_;
    const SourceLanguage* language_ = nullptr; ///< As chosen.
    const SourceLanguage* likelyLanguage_ = &pythonLanguage();
    const check::JudgeProblem* problemOfCode_ = nullptr;
    bool wantsSandbox_ = true;
    bool lastStepWasClicked_ = false;
    std::vector<Checked> results_;
    std::vector<Skipped> skipped_;
    int selected_ = 0;
    int checks_ = 0;
    Job job_;
};

const SubjectChecking& checkingFor(const check::Report& report);
/// The one in which a student's own steps can be followed.
const Subject& subjectWithSteps();

/// The mistake, or else the verdict.
QString groupOf(const check::Report& report);

} // namespace knightline::ui
