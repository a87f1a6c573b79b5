#pragma once

#include "ui/check/check_input.h"
#include "ui/check/shown_run.h"
#include "ui/judge/local_runner.h"
#include "ui/platform/job.h"

namespace knightline::ui {

class Checker;
class Files;
class Session;

/// Runs the student's program on the position that is on the board, and again after each edit of that.
class CodeRun : public QObject {
    Q_OBJECT

public:
    CodeRun(Checker& checker, Session& session, Files& files);
    ~CodeRun() override;

    bool canRun() const;
    void run();
    /// Runs the case on which the check has failed, and goes to the first step that cannot be right.
    void runFailingCase();
    void goToWrong();
    /// The board shows Knightline's own algorithm again.
    void stop();

    bool isOn() const;
    bool isRunning() const { return job_.isRunning(); }
    /// The code has changed since.
    bool isOutdated() const;
    /// Null until the run on the position on show has ended.
    const Watched* latest() const;
    /// Why there is none, if none is coming.
    const QString& trouble() const { return trouble_; }
    /// Where a file is run, and not the pasted code: its text when it was run.
    const QString& fileText() const { return fileText_; }
    /// Of the code or the file that was run; null for an executable.
    const SourceLanguage* language() const { return language_; }

Q_SIGNALS:
    void changed();

private:
    /// What the transport does once the run is there.
    enum class Then { Play, ShowEnd, ShowWrong };
    struct Program;

    const ShownRun& shown() const;
    void start(const check::JudgeProblem& problem, const check::Cases& cases, Then then);
    void launch(check::Cases cases, Then then);
    void prepare();
    void show(const ShownRun& shown);
    void deliver(const std::shared_ptr<const Watched>& run, Then then);
    void follow();
    QString whyNotACase(const check::JudgeProblem& problem) const;

    Checker& checker_;
    Session& session_;
    Files& files_;
    const check::JudgeProblem* problem_ = nullptr;
    CheckInput input_;
    QString path_;
    RunnerOptions options_;
    QString fileText_;
    const SourceLanguage* language_ = nullptr;
    std::shared_ptr<Program> program_; ///< It stays built while the problem, the input and the options stay the same.
    std::optional<Scenario> position_; ///< The last that was run, or refused.
    QString trouble_;
    bool isArranging_ = false;
    bool wantsWrong_ = false;
    bool wasAskedFor_ = false; ///< The next run follows a key or a button, and not an edit of the board.
    Job job_;
};

} // namespace knightline::ui
