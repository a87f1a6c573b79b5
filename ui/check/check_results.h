#pragma once

#include "ui/judge/checked.h"
#include "ui/judge/hand_ins.h"

#include <QDateTime>

namespace knightline::ui {

/// What a check was given. Its results are true for as long as that stays the same.
struct CheckInput {
    const check::JudgeProblem* problem = nullptr;
    QString text{}; ///< Pasted code, or answers.
    const SourceLanguage* language = nullptr;
    QDateTime fileTime{}; ///< Of a single file.

    friend bool operator==(const CheckInput&, const CheckInput&) = default;
};

/// What came of one check.
struct CheckResults {
    CheckInput input{};
    std::vector<Checked> rows{};    ///< Grouped by verdict and mistake.
    std::vector<Skipped> skipped{}; ///< What the folders held besides programs. Their rows follow the others.
    int selected = 0;
    bool isSaved = false;

    /// Whether they need a table.
    bool isClass() const { return rows.size() > 1 || !skipped.empty(); }
    /// It takes the place of one of that name that was waiting for its memory check.
    void add(Checked result);
};

/// For a backup, without the input.
std::string writeResults(const CheckResults& results);
/// Throws for a text that writeResults() has not made.
CheckResults readResults(const std::string& text);

} // namespace knightline::ui
