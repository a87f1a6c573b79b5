#pragma once

#include "core/check/examine.h"
#include "core/watch/sighting.h"

#include <QString>

class QWidget;

namespace knightline::ui {

class Checker;
class Session;
struct Watched;

struct ViewModel;
struct ViewState;

/// What a subject adds to checking a solution.
struct SubjectChecking {

    const char* showMistakeTitle; ///< Of the button; not yet translated.
    /// Whether the board can show the mistaken method at work.
    bool (*canShowMistake)(const check::Report&);
    /// Arranges the view of the report's case: with the right answer, or with the mistake. The user's settings stay.
    void (*arrange)(ViewState&, const check::Report&, bool withMistake);

    // Watching a program.

    /// Shows what the program did, on the position of that run alone. Without a run, nothing is shown yet.
    void (*showRun)(ViewState&, const std::shared_ptr<const Watched>&);
    void (*hideRun)(ViewState&);
    bool (*showsRecord)(const ViewModel&);
    QWidget* (*makeRunPanel)(Session&);
    /// These two are called only while a run is on show. Lines count from 1.
    std::vector<int> (*linesOfStep)(const ViewModel&, int step);
    int (*stepOfWrong)(const ViewModel&, const watch::FirstWrong&);

    // For a subject in which a student's own steps can be followed.
    QWidget* (*makeStepsPage)(Checker&) = nullptr;
};

} // namespace knightline::ui
