#pragma once

#include "ui/judge/source_language.h"

#include <QDateTime>

namespace knightline::ui {

/// What a check was given. Its result is true for as long as that stays the same.
struct CheckInput {
    const check::JudgeProblem* problem = nullptr;
    QString text{}; ///< Pasted code, or answers.
    const SourceLanguage* language = nullptr;
    QDateTime fileTime{};

    friend bool operator==(const CheckInput&, const CheckInput&) = default;
};

} // namespace knightline::ui
