#pragma once

#include "core/check/examine.h"

class QWidget;

namespace knightline::ui {

class Checker;
class Session;
struct ViewModel;
struct ViewState;

/// What a subject adds to checking a solution.
struct SubjectChecking {
    /// How a failing case is put on the board.
    struct Showing {
        SearchSettings settings;
        std::function<void(ViewState&)> arrange;
    };

    const char* showMistakeTitle; ///< Of the button; not yet translated.
    /// Whether the board can show the mistaken method at work.
    bool (*canShowMistake)(const check::Report&);
    /// With the right answer, or with the mistake. The report has a case.
    Showing (*showing)(const check::Report&, bool withMistake, const Session&);

    // For a subject in which a student's own steps can be followed.
    QWidget* (*makeStepsPage)(Checker&) = nullptr;
    /// Whether the steps have been followed up to one that is not legal.
    bool (*hasIllegalStep)(const ViewModel&) = nullptr;
};

} // namespace knightline::ui
