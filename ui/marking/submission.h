// What one student has handed in, sorted by task.
#pragma once

#include "ui/formats/handin_file.h"
#include "ui/formats/set_tasks.h"
#include "ui/judge/checked.h"
#include "ui/judge/hand_ins.h"
#include "ui/marking/assignment.h"
#include "ui/marking/download.h"
#include "ui/marking/sender.h"
#include "ui/teaching/attempt.h"

namespace knightline::ui {

struct Judgement {
    int task = 0;                     ///< A program may turn out to solve another than it seemed to.
    std::optional<Checked> checked{}; ///< Of a program.
    // Of a task by hand.
    int right = 0;
    int questions = 1;
    QString slip{}; ///< The kind of the first, not yet translated.
    QString feedback{};

    double share() const {
        return checked ? static_cast<double>(checked->report.verdict == check::Verdict::Accepted)
                       : static_cast<double>(right) / questions;
    }
};

/// One piece of work that may count for a task.
struct Candidate {
    int task = 0;
    QString file{};
    std::optional<QString> number{}; ///< That its hand-in was made with; none for a program on its own.
    QStringList replies{};
    HandIn program{};
    bool isGuess = false; ///< Nothing says for sure which task the program is for.
    std::optional<Judgement> judgement{};

    bool isSameWork(const Candidate& other) const {
        return task == other.task && number == other.number && replies == other.replies && program == other.program;
    }
};

struct Submission {
    Sender sender;
    std::vector<HandedFile> files;

    // sortOut() makes these from the files.
    std::vector<HomeworkAnswers> handIns{}; ///< Without their work.
    std::vector<Candidate> candidates{};
    QStringList remarks{};
    bool hasOtherHomework = false;

    /// What has been judged, and is still there, keeps its judgement.
    void sortOut(const Assignment& assignment);
};

} // namespace knightline::ui
