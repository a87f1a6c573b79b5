#pragma once

#include "ui/files/files.h"
#include "ui/judge/hand_ins.h"

namespace knightline::ui {

/// What a student has handed in, and what came of it. Only check() runs a program.
class Checker : public QObject {
    Q_OBJECT

public:
    enum class Tab { Program, Answers, Steps };

    Checker(Session& session, Files& files);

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
    SourceLanguage language() const;
    void setLanguage(SourceLanguage language);

    bool canCheck() const;
    void check();
    bool isRunning() const { return job_.isRunning(); }
    void copyTests();
    /// After those that are there.
    void pasteAnswers();
    void saveMarks();

    /// Grouped by verdict and mistake.
    const std::vector<Checked>& results() const { return results_; }
    /// Null without results.
    const Checked* selected() const { return selected_ < std::ssize(results_) ? &results_[selected_] : nullptr; }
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
    void checkPrograms();
    void addResult(Checked result);
    void addStep(Square square);
    void passOnSteps();

    Session& session_;
    Files& files_;
    bool isOpen_ = false;
    Tab tab_;
    Tab tabOfResults_ = tab_;
    std::array<QString, 3> texts_;
    QStringList paths_;
    std::optional<SourceLanguage> language_;
    bool lastStepWasClicked_ = false;
    std::vector<Checked> results_;
    int selected_ = 0;
    int checks_ = 0;
    Job job_;
};

/// The mistake, or else the verdict.
QString groupOf(const check::Report& report);

} // namespace knightline::ui
