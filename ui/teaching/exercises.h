// What a subject gives a worksheet.
#pragma once

#include "core/support/random.h"
#include "ui/session/view_model.h"
#include "ui/teaching/worksheet_pages.h"
#include "ui/text/words.h"

namespace knightline::ui {

/// One kind of exercise.
struct Exercises {
    std::string_view topic; ///< As --topic has it.
    const char* title;      ///< Not yet translated.
    /// A random position for the exercise of that index on its sheet, if it turns out a good one.
    std::optional<Setup> (*propose)(Random&, std::size_t index);
    /// Throws Failure or Error unless the user's own position makes such an exercise.
    void (*requireSuitable)(const Setup&);
    QStringList (*pieces)(const ViewModel&);
    /// The board and all below it.
    void (*draw)(WorksheetPages&, const ViewModel&);
    /// In a few words, for the table of all answers.
    QString (*answer)(const ViewModel&);
    // For spreading the answers evenly.
    /// How many sorts of answer the exercise of that index can have.
    int (*sortsOfAnswer)(std::size_t index);
    /// Gives a proposed position that sort of answer, from 0, if it has it or needs only other labels.
    std::optional<Setup> (*withAnswer)(Setup, int sort);
};

} // namespace knightline::ui
