#pragma once

#include "core/check/examine.h"

#include <QString>

class QWidget;

namespace knightline::ui {

class Checker;

struct ViewModel;
struct ViewState;

/// What a subject adds to checking a solution.
struct SubjectChecking {

    const char* showMistakeTitle; ///< Of the button; not yet translated.
    /// Whether the board can show the mistaken method at work.
    bool (*canShowMistake)(const check::Report&);
    /// Arranges the view of the report's case: with the right answer, or with the mistake. The user's settings stay.
    void (*arrange)(ViewState&, const check::Report&, bool withMistake);

    // For a subject in which a student's own steps can be followed.
    QWidget* (*makeStepsPage)(Checker&) = nullptr;
    /// The log up to its first step that is not legal. Empty if it has been followed to no such step.
    std::optional<QString> (*legalPartOfLog)(const ViewModel&) = nullptr;
};

} // namespace knightline::ui
